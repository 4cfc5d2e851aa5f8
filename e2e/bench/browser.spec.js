// Measurements, printed for docs/performance.md. They assert what was measured, never how fast.
import { readFileSync, writeFileSync } from "node:fs";
import { file, picture } from "../support/files.js";
import { addResults } from "../support/storage.js";
import { expect, test } from "../support/test.js";
import { askEngine, button, cell, choose, faces, freePlay, names, press, start, visit } from "../support/play.js";

const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

function watchLongTasks() {
  window.longest = 0;
  new PerformanceObserver((list) =>
    list.getEntries().forEach(({ duration }) => (window.longest = Math.max(window.longest, duration))),
  ).observe({ type: "longtask" });
}
const longestTask = (page) => page.evaluate(() => (window.longest ? `${window.longest} ms` : "under 50 ms"));

function timeStart() {
  const note = () => (window.playable = performance.now());
  const look = () => (document.querySelector(".panel .primary") ? setTimeout(note) : requestAnimationFrame(look));
  requestAnimationFrame(look);
}

test("start-up with 100,000 results", async ({ browser, baseURL }) => {
  const [fresh, full] = await Promise.all([0, 1].map(() => browser.newPage({ baseURL })));
  for (const page of [fresh, full]) {
    await page.addInitScript(timeStart);
    await visit(page, "settings");
  }
  for (let from = 0; from < 100_000; from += 10_000)
    await full.evaluate(addResults, { from, count: 10_000, archived: true });
  const times = new Map([fresh, full].map((page) => [page, []]));
  for (let round = 0; round < 15; round++) {
    for (const page of times.keys()) {
      await page.goto("#/link");
      await page.reload();
      times.get(page).push(await (await page.waitForFunction(() => window.playable)).jsonValue());
      // Or its reading would slow the other down.
      await page.goto("about:blank");
    }
  }
  const [none, many] = [...times.values()].map((values) => percentile(values, 0.5));
  await visit(full, "link");
  await visit(full, "records");
  await expect(full.locator('[data-ranking="link/classic"] dd').first()).toHaveText("25,000", { timeout: 60_000 });
  const allRead = await full.evaluate(() => (performance.now() / 1000).toFixed(1));
  console.log(
    `Start after ${many.toFixed(0)} ms against ${none.toFixed(0)} ms: ${(many / none).toFixed(2)}; Records after ${allRead} s`,
  );
});

// Browsers take Brotli only from https and from their own machine.
for (const [encoding, host] of [
  ["Brotli", "127.0.0.1"],
  ["gzip", "lianlian.test"],
]) {
  test(`a first visit, with ${encoding}`, async ({ browser, baseURL }) => {
    const visits = [];
    for (let visit = 0; visit < 5; visit++) {
      const page = await browser.newPage({ serviceWorkers: "allow" });
      const device = await page.context().newCDPSession(page);
      await device.send("Network.enable");
      await device.send("Network.emulateNetworkConditions", {
        offline: false,
        latency: 150,
        downloadThroughput: 1.6e6 / 8,
        uploadThroughput: 750e3 / 8,
      });
      await page.addInitScript(timeStart);
      await page.goto(`${baseURL.replace("127.0.0.1", host)}#/link`);
      await page.waitForFunction(() => window.playable);
      visits.push(
        await page.evaluate(() => ({
          drawn: performance.getEntriesByName("first-contentful-paint")[0].startTime,
          playable: window.playable,
          bytes: performance
            .getEntries()
            .reduce(
              (sum, { transferSize, responseEnd }) => sum + (responseEnd <= window.playable ? transferSize : 0),
              0,
            ),
        })),
      );
      await start(page);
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
      `With ${encoding}: something drawn after ${median("drawn")} ms, Start after ${median("playable")} ms and ${Math.round(median("bytes") / 1000)} KB`,
    );
  });
}

function timePicks() {
  window.delays = [];
  // A message posted from a frame callback is handled once that frame has been painted.
  addEventListener(
    "pointerup",
    ({ timeStamp }) =>
      requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => window.delays.push(performance.now() - timeStamp);
        channel.port2.postMessage(null);
      }),
    true,
  );
}

async function click(page, { x, y }) {
  await page.mouse.move(x + 15, y + 15);
  await page.waitForTimeout(400);
  await page.mouse.down();
  await page.waitForTimeout(70);
  await page.mouse.up();
}

test("picks on 30 × 16 with shifts", async ({ page, browser }) => {
  const FRAME = 1000 / 60;
  // In a window of its own, since a tab in the background gets few frames.
  const empty = await browser.newPage();
  await empty.setContent(`<body onpointerup="this.textContent++">0</body><style>body { height: 90vh }</style>`);
  for (const tab of [page, empty]) await tab.setViewportSize({ width: 1440, height: 900 });
  await freePlay(page, "link", { Board: "shisen-huge", "After a move, tiles": "down" });
  const [device, other] = await Promise.all([page, empty].map((tab) => tab.context().newCDPSession(tab)));
  for (const tab of [page, empty]) await tab.evaluate(timePicks);
  // The two take turns, so that both meet the machine in the same moods. Slowing a page keeps a core busy.
  for (let round = 0; round < 6; round++) {
    const points = [];
    await device.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    for (let move = 0; move < 10; move++) {
      const moves = (await askEngine(page, "moves", { ring: true })).moves;
      for (const place of moves[((round * 10 + move) * 7) % moves.length]) {
        points.push(await cell(page, place).boundingBox());
        await click(page, points.at(-1));
      }
      await page.waitForTimeout(300);
    }
    await device.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    await other.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    for (const point of points) await click(empty, { x: point.x, y: Math.min(point.y, 700) });
    await other.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  }
  await expect(faces(page)).toHaveCount(360);
  const [game, nothing] = await Promise.all([page, empty].map((tab) => tab.evaluate(() => window.delays)));
  const figures = (delays) =>
    `median ${percentile(delays, 0.5).toFixed(0)} ms, p95 ${percentile(delays, 0.95).toFixed(0)} ms`;
  const ratio = percentile(game, 0.95) / Math.max(percentile(nothing, 0.95), FRAME);
  console.log(
    `Pick to paint, CPU slowed fourfold: ${figures(game)}; an empty page: ${figures(nothing)}; ratio ${ratio.toFixed(2)}`,
  );
});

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

test("memory over 200 games", async ({ page, context }) => {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...args) => instantiate(...args).then((made) => (window.wasm = made));
  });
  await start(page, "link");
  const device = await context.newCDPSession(page);
  for (let games = 50; games <= 200; games += 50) {
    for (let game = 0; game < 50; game++) {
      await page.evaluate(async () => {
        while (!document.querySelector("[data-result]")) {
          document.querySelectorAll(".tool")[2].click();
          document.querySelectorAll("[data-pointed]").forEach((cell) => cell.click());
          await new Promise((resolve) => setTimeout(resolve));
        }
        document.querySelector("[data-result] .primary").click();
      });
    }
    await page.waitForTimeout(3000);
    await device.send("HeapProfiler.collectGarbage");
    const [{ usedSize }, { nodes }] = [
      await device.send("Runtime.getHeapUsage"),
      await device.send("Memory.getDOMCounters"),
    ];
    const wasm = await page.evaluate(() => window.wasm.instance.exports.memory.buffer.byteLength);
    console.log(
      `After ${games} games: ${(usedSize / 1e6).toFixed(1)} MB of JavaScript, ${(wasm / 1e6).toFixed(1)} MB of WebAssembly, ${nodes} nodes`,
    );
  }
  await expect(faces(page)).toHaveCount(36);
});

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
