// Measurements, printed for docs/performance.md. They assert what was measured, never how fast.
import { readFileSync, writeFileSync } from "node:fs";
import { file, picture } from "../support/files.js";
import { addResults, recordsIn } from "../support/storage.js";
import { PLAYERS, held } from "../support/quick.js";
import { expect, test } from "../support/test.js";
import { click, percentile, timePicks, timeUntil } from "../support/timing.js";
import { askEngine, button, cell, choose, faces, freePlay, names, press, start, visit } from "../support/play.js";

function watchLongTasks() {
  window.longest = 0;
  new PerformanceObserver((list) =>
    list.getEntries().forEach(({ duration }) => (window.longest = Math.max(window.longest, duration))),
  ).observe({ type: "longtask" });
}
const longestTask = (page) => page.evaluate(() => (window.longest ? `${window.longest} ms` : "under 50 ms"));

/** As someone who taps Start the moment that it shows. */
function tapStart() {
  const look = () => {
    const button = document.querySelector(".panel .primary");
    if (button) setTimeout(() => button.click());
    else requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
}

test("start-up and Records with 100,000 results", async ({ browser, baseURL }) => {
  const [fresh, few, full] = await Promise.all([0, 1, 2].map(() => browser.newPage({ baseURL })));
  for (const page of [fresh, few, full]) {
    await page.addInitScript(timeUntil, [".panel .primary", "playable"]);
    await page.addInitScript(timeUntil, ["[data-ranking]", "recordsShown"]);
    await visit(page, "settings");
  }
  await few.evaluate(addResults, { count: 100, archived: true });
  for (let from = 0; from < 100_000; from += 10_000)
    await full.evaluate(addResults, { from, count: 10_000, archived: true });
  const open = async (page, route, moment) => {
    // Or its reading would slow the other down.
    await page.goto("about:blank");
    await page.goto(`#/${route}`);
    return (await page.waitForFunction((moment) => window[moment], moment, { timeout: 60_000 })).jsonValue();
  };
  const compare = async (pages, route, moment) => {
    const times = pages.map(() => []);
    for (let round = 0; round < 15; round++) {
      for (const [index, page] of pages.entries()) {
        times[index].push(await open(page, route, moment));
        await page.goto("about:blank");
      }
    }
    const [first, second] = times.map((values) => percentile(values, 0.5));
    return `${second.toFixed(0)} ms against ${first.toFixed(0)} ms: ${(second / first).toFixed(2)}`;
  };
  // The page did not write these results, so it has no summary of them yet.
  const allRead = await open(full, "records", "recordsShown");
  await expect.poll(() => full.evaluate(recordsIn, "summary")).toHaveLength(1);
  console.log(`Reading every result: ${(allRead / 1000).toFixed(1)} s`);
  console.log(`Start, against a fresh profile: ${await compare([fresh, full], "link", "playable")}`);
  console.log(`Records, against 100 results: ${await compare([few, full], "records", "recordsShown")}`);
  await open(full, "records", "recordsShown");
  await expect(full.locator('[data-ranking="link/classic"] dd').first()).toHaveText("25,000");
});

// Browsers take Brotli only from https and from their own machine.
for (const [encoding, host, locale] of [
  ["Brotli", "127.0.0.1", "en"],
  ["gzip", "lianlian.test", "en"],
  ["Brotli, in Chinese", "127.0.0.1", "zh-CN"],
]) {
  test(`a first visit, with ${encoding}`, async ({ browser, baseURL }) => {
    const visits = [];
    for (let visit = 0; visit < 5; visit++) {
      const page = await browser.newPage({ serviceWorkers: "allow", locale });
      const device = await page.context().newCDPSession(page);
      await device.send("Network.enable");
      await device.send("Network.emulateNetworkConditions", {
        offline: false,
        latency: 150,
        downloadThroughput: 1.6e6 / 8,
        uploadThroughput: 750e3 / 8,
      });
      await page.addInitScript(timeUntil, [".panel .primary", "playable"]);
      await page.addInitScript(timeUntil, ["[data-face]", "playing"]);
      await page.addInitScript(tapStart);
      await page.goto(`${baseURL.replace("127.0.0.1", host)}#/link`);
      await page.waitForFunction(() => window.playing);
      visits.push(
        await page.evaluate(() => ({
          drawn: performance.getEntriesByName("first-contentful-paint")[0].startTime,
          playable: window.playable,
          playing: window.playing,
          bytes: performance
            .getEntries()
            .reduce(
              (sum, { transferSize, responseEnd }) => sum + (responseEnd <= window.playing ? transferSize : 0),
              0,
            ),
        })),
      );
      await expect(faces(page)).toHaveCount(36);
      await page.close();
    }
    const median = (name) =>
      Math.round(
        percentile(
          visits.map((visit) => visit[name]),
          0.5,
        ),
      );
    console.log(
      `With ${encoding}: something drawn after ${median("drawn")} ms, Start after ${median("playable")} ms, play after ${median("playing")} ms and ${Math.round(median("bytes") / 1000)} KB`,
    );
  });
}

/** Of twenty picks each. */
const ROUNDS = Number(process.env.ROUNDS ?? 6);

for (const [board, shift, viewport] of [
  ["classic", "none", { width: 1440, height: 900 }],
  ["classic", "none", { width: 390, height: 720 }],
  ["shisen", "down", { width: 1440, height: 900 }],
  ["shisen-huge", "down", { width: 1440, height: 900 }],
]) {
  test(`picks on ${board}, at ${viewport.width} px`, async ({ page, browser }) => {
    const FRAME = 1000 / 60;
    // In a window of its own, since a tab in the background gets few frames.
    const empty = await browser.newPage();
    await empty.setContent(`<body onpointerup="this.textContent++">0</body><style>body { height: 90vh }</style>`);
    for (const tab of [page, empty]) await tab.setViewportSize(viewport);
    await visit(page, "");
    const [device, other] = await Promise.all([page, empty].map((tab) => tab.context().newCDPSession(tab)));
    for (const tab of [page, empty]) await tab.evaluate(timePicks);
    const game = [];
    // The two take turns, so that both meet the machine in the same moods. Slowing a page keeps a core busy.
    for (let round = 0; round < ROUNDS; round++) {
      await start(page, `play/link?preset=${board}&shift=${shift}&seed=${round}`);
      const tiles = await faces(page).count();
      const moves = (await askEngine(page, "solve", { ring: board !== "classic", shift })).moves.slice(0, 10);
      const points = [];
      for (const place of moves.flat()) points.push(await cell(page, place).boundingBox());
      await page.evaluate(() => (window.delays = []));
      await device.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      for (const [index, point] of points.entries()) {
        await click(page, point);
        if (index % 2) await page.waitForTimeout(300);
      }
      await device.send("Emulation.setCPUThrottlingRate", { rate: 1 });
      await expect(faces(page)).toHaveCount(tiles - 20);
      game.push(...(await page.evaluate(() => window.delays)));
      await other.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      for (const point of points) await click(empty, { x: point.x, y: Math.min(point.y, 0.8 * viewport.height) });
      await other.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    }
    const nothing = await empty.evaluate(() => window.delays);
    await empty.close();
    const figures = (delays) =>
      `median ${percentile(delays, 0.5).toFixed(0)} ms, p95 ${percentile(delays, 0.95).toFixed(0)} ms`;
    const ratio = percentile(game, 0.95) / Math.max(percentile(nothing, 0.95), FRAME);
    console.log(
      `Pick to paint, CPU slowed fourfold: ${figures(game)}; an empty page: ${figures(nothing)}; ratio ${ratio.toFixed(2)}`,
    );
  });
}

test("hints and shuffles on 30 × 16", async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await freePlay(page, "link", { Board: "shisen-huge", "After a move, tiles": "down" });
  await page.evaluate(watchLongTasks);
  for (let round = 0; round < 5; round++) {
    await press(page, "Hint");
    await page.locator("[data-pointed], [role=alert]").first().waitFor();
    await press(page, "Shuffle");
    for (const place of (await askEngine(page, "moves", { ring: true })).moves[0]) await cell(page, place).click();
  }
  console.log(`Longest task through hints and shuffles: ${await longestTask(page)}`);
});

for (const [game, playOne] of Object.entries(PLAYERS)) {
  test(`memory over 200 games of ${game}`, async ({ page }) => {
    await page.addInitScript(() => {
      const instantiate = WebAssembly.instantiateStreaming;
      WebAssembly.instantiateStreaming = (...args) => instantiate(...args).then((made) => (window.wasm = made));
    });
    await start(page, game);
    for (let games = 50; games <= 200; games += 50) {
      for (let played = 0; played < 50; played++) await page.evaluate(playOne);
      await page.waitForTimeout(3000);
      const { usedSize, nodes } = await held(page);
      const wasm = await page.evaluate(() => window.wasm.instance.exports.memory.buffer.byteLength);
      console.log(
        `After ${games} games of ${game}: ${(usedSize / 1e6).toFixed(2)} MB of JavaScript, ${(wasm / 1e6).toFixed(2)} MB of WebAssembly, ${nodes} nodes`,
      );
    }
    await visit(page, "records");
    await expect(page.locator(`[data-ranking="${game}/classic"]`)).toContainText("200");
  });
}

test("thirty 12-megapixel photos", async ({ page }, info) => {
  await visit(page, "themes");
  const paths = Array.from({ length: 30 }, (_, number) => info.outputPath(`${number}.jpg`));
  for (const [number, path] of paths.entries())
    writeFileSync(path, await picture(page, number, "jpeg", 4000, 3000, true));
  await page.reload();
  await page.locator("[type=file]").waitFor({ state: "attached" });
  await page.evaluate(watchLongTasks);
  const began = Date.now();
  await page.locator("[type=file]").setInputFiles(paths);
  await choose(page, { Name: "Holiday" });
  await button(page, "Play Link").click({ timeout: 120_000 });
  await start(page);
  expect(new Set(await names(page)).size).toBe(18);
  const size = (readFileSync(paths[0]).length / 1e6).toFixed(1);
  console.log(
    `Thirty photos of ${size} MB, from picking to playing: ${((Date.now() - began) / 1000).toFixed(1)} s; longest task ${await longestTask(page)}`,
  );
});

test("the editor with 5,000 cards", async ({ page }) => {
  const timed = async (work) => {
    const began = performance.now();
    await work();
    return Math.round(performance.now() - began);
  };
  const drawn = () => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  const measure = async (count) => {
    const list = Array.from({ length: count }, (_, number) => `word ${number}\t词语${number}`).join("\n");
    await visit(page, "themes");
    const read = await timed(async () => {
      await page.locator("[type=file]").setInputFiles(file("list.txt", list));
      await page.locator(".understood").waitFor();
    });
    await press(page, "Add to the deck");
    await page.locator(".pairs").waitFor();
    await page.getByLabel("Name").focus();
    const keys = [];
    for (const key of "a deck with a name of some length")
      keys.push(await timed(() => page.keyboard.type(key).then(drawn)));
    const played = await timed(() => press(page, "Play Link").then(() => button(page, "Start").waitFor()));
    return { read, key: percentile(keys, 0.5), played };
  };
  await measure(60);
  const [short, long] = [await measure(60), await measure(5000)];
  await expect(page.getByText(/0 of 5,?000 cards/)).toBeVisible();
  for (const step of ["read", "key", "played"])
    console.log(`${step}: ${long[step]} ms with 5,000 cards, ${short[step]} ms with 60`);
});
