// A first visit gets what Home and Classic need, and the rest afterwards.
import { askEngine, faces, memorise, pick, press, start } from "../support/play.js";
import { expect, test } from "../support/test.js";
import { PHONE } from "../support/touch.js";

/** In bytes. At 1.6 Mbit/s these leave some 0.8 s of the 3.0 and the 3.5 for round trips, starting and the tap. */
const BUDGET = { "127.0.0.1": 440_000, "lianlian.test": 550_000 };

test.use(PHONE);
// A rare deal needs a function of the rest. This one is none of those that the build has seen.
test.beforeEach(({ page }) => page.addInitScript(() => (crypto.getRandomValues = (bytes) => bytes.fill(200))));

/** Holds the rest back until the function that it gives is called. */
async function holdRest(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const requests = [];
  await page.route("**/rest_bg.wasm", async (route) => {
    requests.push(route.request().resourceType());
    // A request that blocks the page must be answered, or the test would only hang.
    if (requests.at(-1) === "fetch") await released;
    await route.continue();
  });
  return { release, requests };
}

for (const [host, budget] of Object.entries(BUDGET)) {
  test(`both Classic games are played on no more than ${budget} bytes from ${host}`, async ({ page, baseURL }) => {
    const { requests } = await holdRest(page);
    await page.goto(baseURL.replace("127.0.0.1", host));
    await page.locator('.hero[href="#/link"]').tap();
    await start(page);
    await pick(page, (await askEngine(page, "moves")).moves[0]);
    await expect(faces(page)).toHaveCount(34);
    await page.goBack();
    await page.locator('.hero[href="#/memory"]').tap();
    await start(page);
    await pick(page, (await memorise(page))[0]);
    await expect(faces(page)).toHaveCount(2);
    expect(requests).toEqual(["fetch"]);
    const sizes = await page.evaluate(() =>
      performance.getEntries().map(({ encodedBodySize }) => encodedBodySize ?? 0),
    );
    const bytes = sizes.reduce((sum, size) => sum + size);
    expect(bytes).toBeGreaterThan(budget / 2);
    expect(bytes).toBeLessThanOrEqual(budget);
  });
}

test("another screen waits for its code, and the page does not", async ({ page }) => {
  const { release, requests } = await holdRest(page);
  await page.goto("/");
  await page.getByRole("link", { name: "Records" }).tap();
  await expect(page.locator("html")).toHaveAttribute("data-loading");
  release();
  await expect(page.getByRole("heading", { name: "Records" })).toBeVisible();
  expect(requests).toEqual(["fetch"]);
});

test("a button whose code has not come fetches it, and works", async ({ page }) => {
  const { release, requests } = await holdRest(page);
  await page.goto("/");
  await press(page, "Your words");
  await expect(page.locator("textarea")).toBeVisible();
  expect(requests).toEqual(["fetch", "xhr"]);
  release();
});

test.describe("when the line fails after the first part", () => {
  test.use({ expectedFault: /Failed to (load|execute)/ });

  test("Classic plays on, the rest is said to be missing, and a reload finds the game", async ({ page }) => {
    await page.route("**/rest_bg.wasm", (route) => route.abort());
    await start(page, "link");
    await pick(page, (await askEngine(page, "moves")).moves[0]);
    await page.evaluate(() => (location.hash = "#/themes"));
    await expect(page.getByRole("alertdialog")).toContainText("could not be loaded");
    await page.unrouteAll();
    await press(page, "Home screen");
    await page.locator(".resume").tap();
    await press(page, "Resume");
    await expect(faces(page)).toHaveCount(34);
  });
});
