import { expect, test } from "../support/test.js";
import { button, cell, choose, faces, freePlay, holdClock, memorise, pairsShown, pick, press, result, start, visit, winMemory } from "../support/play.js";

const current = (page) => page.locator(".bar [aria-current=true]");
const hidden = (page) => page.$$eval("[data-cell]:not([data-face])", (cells) => cells.map((cell) => cell.dataset.cell));
test.beforeEach(({ page }) => holdClock(page));

/** Turns cards in order until two miss. */
async function miss(page) {
  const before = await current(page).textContent();
  do await pick(page, (await hidden(page)).slice(0, 2));
  while ((await current(page).textContent()).replace(/\d+$/, "") === before.replace(/\d+$/, ""));
}

test("a two-flip miss stays up for the chosen delay or until the next pick, and the game can be paused", async ({ page }) => {
  await visit(page, "settings");
  await choose(page, { "A miss stays up for": "2000" });
  await freePlay(page, "memory", { Size: "10x6", Preview: "ready", Cards: "numbers" });
  const [a, b, c] = await memorise(page);
  await pick(page, a[0], b[0]);
  await page.clock.runFor(1900);
  await expect(faces(page)).toHaveCount(2);
  await page.clock.runFor(200);
  await expect(faces(page)).toHaveCount(0);
  await page.evaluate((places) => places.forEach((place) => document.querySelector(`[data-cell="${place}"]`).click()), [a[0], b[0], c[0], c[0], c[1], a[0]]);
  await expect(faces(page)).toHaveCount(3);
  await press(page, "Pause");
  await page.clock.fastForward(50_000);
  await press(page, "Resume");
  await expect(page.getByRole("timer")).toHaveText("Time 2 s");
});

test("sums match their results, and records are kept apart by size, rule and preview", async ({ page }) => {
  await start(page, "play/memory?size=3x2&cards=sums-1&preview=ready");
  for (const pair of await pairsShown(page)) {
    const shown = await Promise.all(pair.map((place) => cell(page, place).textContent()));
    const [one, other] = shown.map((text) => text.split(" + ").reduce((sum, term) => sum + Number(term), 0));
    expect([one, shown.filter((text) => text.includes("+")).length]).toEqual([other, 1]);
  }
  await winMemory(page);
  for (const options of [{ Size: "3x2", Rule: "rolling", Preview: "ready" }, { Preview: "5" }, { Size: "4x2" }]) {
    await freePlay(page, "memory", options);
    await winMemory(page);
  }
  await visit(page, "records");
  await expect(page.locator("[data-ranking]")).toHaveCount(4);
});

test("the review tells forgetting from luck, and charts recent games", async ({ page }) => {
  await freePlay(page, "memory", { Size: "3x2", Preview: "ready" });
  await winMemory(page);
  await page.clock.runFor(1000);
  await press(page, "Play again");
  const pairs = await memorise(page);
  await pick(page, pairs[0][0], pairs[1][0], ...pairs);
  await expect(result(page, "won")).toContainText(/Picks8Forgot1Bad luck0.*need 6 picks/);
  await expect(page.getByRole("img", { name: "100% 75%" })).toBeVisible();
});

test("Together starts in one tap, shows whose turn it is, and takes names as text", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Together" }).click();
  await expect(page.getByRole("gridcell")).toHaveCount(12);
  await expect(page.getByRole("timer")).toHaveCount(0);
  await press(page, "Players");
  await choose(page, { "How many": "3", "Player 2": "<b>小</b>", Size: "6x6" });
  await press(page, "New game");
  await miss(page);
  await expect(current(page)).toContainText("<b>小</b>");
  await expect(page.locator("main")).toHaveAttribute("data-seat", "1");
  await expect(page.locator(".turn")).toHaveText("<b>小</b>'s turn");

  await press(page, "Players");
  await choose(page, { "How many": "4", "Player 2": "Not kept" });
  await press(page, "Close");
  await press(page, "Players");
  await expect(page.getByLabel("Player 2")).toHaveValue("<b>小</b>");
  await choose(page, { "Player 2": "Kept" });
  await press(page, "Done");
  await expect(page.locator(".turn")).toHaveText("Kept's turn");
});

test("the computer's turn ignores fast picks, survives a reload, and the game ends", async ({ page }) => {
  await visit(page, "memory/opponents");
  await choose(page, { Opponent: "perfect", Size: "6x4" });
  await press(page, "Play");
  await start(page);
  await miss(page);
  await page.clock.runFor(1100);
  const showing = await faces(page).count();
  await pick(page, (await hidden(page)).slice(0, 5));
  await page.reload();
  await press(page, "Resume");
  await expect(current(page)).toContainText("Computer");
  await expect(faces(page)).toHaveCount(showing);
  for (let turn = 0; !(await page.locator("[data-result]").count()); turn++) {
    expect(turn).toBeLessThan(300);
    const places = await hidden(page);
    if ((await current(page).textContent()).includes("You")) await pick(page, places[(turn * 7) % places.length]);
    await page.clock.runFor(1100);
  }
  await expect(button(page, "Play again")).toBeVisible();
});

test("the daily game's preview is timed, unless time limits are off", async ({ page }) => {
  await start(page, "memory/daily");
  const pairs = await pairsShown(page);
  await page.clock.runFor(10_100);
  await expect(faces(page)).toHaveCount(0);
  await pick(page, ...pairs);
  await expect(result(page, "won")).toContainText("streak: 1");

  await visit(page, "settings");
  await choose(page, { "No time limits (a timed game then counts as played with help)": true });
  await start(page, "memory/daily");
  await page.clock.fastForward(100_000);
  expect(await pairsShown(page)).toEqual(pairs);
  await start(page, "link");
  await page.clock.fastForward(100_000);
  await expect(page.getByRole("timer")).toContainText("1:40");
});
