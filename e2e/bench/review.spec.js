// Measurements, printed for docs/performance.md. They assert what was measured, never how fast.
import { file } from "../support/files.js";
import { column } from "../support/match.js";
import { button, cell, press, start, visit } from "../support/play.js";
import { expect, test } from "../support/test.js";
import { click, percentile, timePicks, timeUntil } from "../support/timing.js";

const DAY = 86_400_000;
const sides = (number) => [`word ${number}`, `词语${number}`];

/** Gives the address of the deck's page. */
async function addDeck(page, cards) {
  await visit(page, "themes");
  const list = Array.from({ length: cards }, (_, number) => sides(number).join("\t")).join("\n");
  await page.locator("[type=file]").setInputFiles(file("list.txt", list));
  await page.locator(".understood").waitFor();
  await press(page, "Play Match");
  await button(page, "Start").waitFor();
  return page.url().match(/deck\/[^/]+/)[0];
}

/** Each card was answered every ten days until a month ago, and one answer in five was wrong. */
async function addAnswers(page, deck, cards, each) {
  const today = Math.floor(Date.now() / DAY);
  const answers = (number) =>
    Array.from({ length: each }, (_, turn) => {
      const day = today - 30 - 10 * (each - turn) + (number % 10);
      return [day, day * DAY + number, Number((number + turn * turn) % 5 > 0)];
    });
  const entries = Array.from({ length: cards }, (_, number) => ({ card: sides(number), answers: answers(number) }));
  const backup = { format: "lianlian-save", version: 1, logs: [{ deck: deck.split("/")[1], cards: entries }] };
  await visit(page, "records");
  await page.locator("[type=file]").setInputFiles(file("backup.json", JSON.stringify(backup)));
  await expect(page.getByRole("row", { name: "Answers" })).toContainText(String(cards * each));
  await visit(page, "");
  await page.locator("[data-due]").waitFor();
}

test("Home, Review and a pick with 5,000 cards and 200,000 answers", async ({ browser, baseURL }) => {
  const viewport = { width: 390, height: 720 };
  const [empty, full] = await Promise.all([0, 1].map(() => browser.newPage({ baseURL, viewport })));
  const deck = await addDeck(full, 5000);
  await addAnswers(full, deck, 5000, 40);
  console.log(`Due: ${await full.locator("[data-due]").getAttribute("data-due")}`);
  // Someone who has been here before gets all of the page's code at once, so both have.
  await start(empty, "link");

  await empty.addInitScript(timeUntil, [".home", "home"]);
  await empty.addInitScript(timeUntil, [".nothing-yet", "review"]);
  await full.addInitScript(timeUntil, ["[data-due]", "home"]);
  await full.addInitScript(timeUntil, [".panel .primary", "review"]);
  await full.addInitScript(timeUntil, [".stages", "progress"]);
  const open = async (page, route, moment) => {
    await page.goto("about:blank");
    await page.goto(`#/${route}`);
    const time = await (await page.waitForFunction((moment) => window[moment], moment)).jsonValue();
    await page.goto("about:blank");
    return time;
  };
  const compare = (name, [few, many], share) => {
    const [first, second] = [few, many].map((times) => percentile(times, share));
    console.log(`${name}: ${second.toFixed(0)} ms against ${first.toFixed(0)} ms: ${(second / first).toFixed(2)}`);
  };
  for (const [route, moment] of [
    ["", "home"],
    ["review", "review"],
  ]) {
    const times = [[], []];
    for (let round = 0; round < 15; round++)
      for (const [index, page] of [empty, full].entries()) times[index].push(await open(page, route, moment));
    compare(moment, times, 0.5);
  }
  console.log(`The deck's page, with its progress: ${(await open(full, deck, "progress")).toFixed(0)} ms`);

  const games = [
    [empty, await addDeck(empty, 30)],
    [full, deck],
  ];
  const delays = [[], []];
  for (let round = 0; round < 3; round++) {
    for (const [index, [page, address]] of games.entries()) {
      await visit(page, `${address}/match`);
      await page.locator(".panel .primary").click();
      await page.locator("[data-face]").first().waitFor();
      await page.evaluate(timePicks);
      const device = await page.context().newCDPSession(page);
      await device.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      for (let pair = 0; pair < 9; pair++) {
        const [front] = await column(page, 0);
        const back = (await column(page, 1)).find(({ face }) => face === front.face);
        for (const { place } of [front, back]) await click(page, await cell(page, place).boundingBox());
        await page.waitForTimeout(300);
      }
      await device.send("Emulation.setCPUThrottlingRate", { rate: 1 });
      await expect(page.locator("[data-pairs-left]")).toHaveAttribute("data-pairs-left", String(21 - 9 * round));
      delays[index].push(...(await page.evaluate(() => window.delays)));
      await page.goto("about:blank");
    }
  }
  compare("Pick to paint, CPU slowed fourfold, median", delays, 0.5);
  compare("The same, p95", delays, 0.95);
});
