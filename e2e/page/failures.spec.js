// What fails to load is said, and costs nothing.
import { askEngine, faces, holdClock, pasted, pick, press, start, toast } from "../support/play.js";
import { expect, test } from "../support/test.js";

test.use({ expectedFault: /Failed to (load|fetch)/ });

for (const path of ["pkg/page.js", "pkg/page_bg.wasm", "pkg/styles.css"]) {
  test(`without ${path}, the page says what happened`, async ({ page }) => {
    await page.route(`**/${path}`, (route) => route.abort());
    await page.goto("/");
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
  });
}

test("without any script, it says so in time", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.route("**/*.js", (route) => route.abort());
  await page.goto("/");
  await expect(page.getByText("Still loading")).toBeHidden();
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  await expect(page.getByText("Still loading")).toBeVisible();
});

/** A game in which a hint needs the solver, on a page that has not started it. */
async function offTheSolution(page) {
  await pasted(page, "A # # #\nA A . #\n# # . A\nC C . #");
  await pick(page, "1,0", "1,1");
  await page.reload();
  await press(page, "Resume");
}

test("a solver that fails to load is said, charges nothing, and is tried again", async ({ page }) => {
  await offTheSolution(page);
  await page.route("**/worker_bg.wasm", (route) => route.abort(), { times: 1 });
  await press(page, "Hint");
  await expect(toast(page)).toContainText("hints could not be loaded");
  await expect(page.getByText("With help")).toHaveCount(0);
  await press(page, "Hint");
  await expect(page.getByRole("alert")).toContainText("can no longer be won");
});

test("a dead worker is replaced", async ({ page }) => {
  await holdClock(page);
  await offTheSolution(page);
  await page.evaluate(() => {
    const { Worker } = window;
    window.Worker = function (...args) {
      const worker = new Worker(...args);
      worker.terminate();
      Object.assign(window, { Worker, hasDied: true });
      return worker;
    };
  });
  await press(page, "Hint");
  await expect.poll(() => page.evaluate(() => window.hasDied)).toBe(true);
  await expect(toast(page)).toContainText("Thinking…");
  await page.clock.runFor(21_000);
  await expect(toast(page)).toContainText("hints could not be loaded");
  await press(page, "Hint");
  await expect(page.getByRole("alert")).toContainText("can no longer be won");
});

test.describe("after a panic", () => {
  test.use({ expectedFault: /borrowed|unreachable/ });

  /** An event in the middle of drawing finds the model borrowed. */
  function panic() {
    const { setAttribute } = Element.prototype;
    Element.prototype.setAttribute = function (...args) {
      Object.assign(Element.prototype, { setAttribute });
      dispatchEvent(new Event("resize"));
      setAttribute.apply(this, args);
    };
    document.querySelector("[data-face]").click();
  }

  test("the cause is logged, the player is told, and a reload finds the game", async ({ page }) => {
    await start(page, "link");
    await pick(page, (await askEngine(page, "moves")).moves[0]);
    const logged = page.waitForEvent("console", (message) => /panicked at .*\.rs/.test(message.text()));
    await page.evaluate(panic);
    await logged;
    await page.keyboard.press("Escape");
    await expect(page.getByRole("alertdialog")).toContainText(/Something went wrong.*already borrowed/s);
    await press(page, "Reload");
    await press(page, "Resume");
    await expect(faces(page)).toHaveCount(34);
  });

  test("it is said in the page's language, and the home screen is a way out", async ({ page }) => {
    await page.goto("?lang=de#/link");
    await start(page);
    await page.evaluate(panic);
    await press(page, "Zur Startseite");
    await expect(page.locator("main.home")).toBeVisible();
  });
});
