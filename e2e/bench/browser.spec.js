// Measurements, printed for docs/performance.md. They assert what was measured, never how fast.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { picture } from "../support/files.js";
import { expect, lianlian, test } from "../support/test.js";
import { askEngine, button, cell, choose, faces, freePlay, press, start, visit } from "../support/play.js";

const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

function watchLongTasks() {
  window.longest = 0;
  new PerformanceObserver((list) => list.getEntries().forEach(({ duration }) => (window.longest = Math.max(window.longest, duration)))).observe({ type: "longtask" });
}
const longestTask = (page) => page.evaluate(() => (window.longest ? `${window.longest} ms` : "under 50 ms"));

test.describe(() => {
  test.use({ serviceWorkers: "allow" });
  test("a first visit", async ({ page, context }, info) => {
    const device = await context.newCDPSession(page);
    await device.send("Network.enable");
    await device.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 });
    await page.addInitScript(() => new MutationObserver(() => (window.playable ??= document.querySelector(".panel .primary") ? performance.now() : undefined)).observe(document, { childList: true, subtree: true }));
    await start(page, "link");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    lianlian(["export", info.outputPath("site")]);
    const weigh = (urls) => {
      const paths = new Set(urls.filter((url) => url.startsWith("http")).map((url) => new URL(url).pathname.replace(/\/$/, "/index.html")));
      return ([...paths].reduce((sum, path) => sum + gzipSync(readFileSync(info.outputPath("site") + path), { level: 9 }).length, 0) / 1000).toFixed(1);
    };
    const loaded = await page.evaluate(() => [location.href, ...performance.getEntriesByType("resource").map(({ name }) => name)]);
    const cached = await page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url));
    expect(cached.length).toBeGreaterThan(readdirSync("site/js").length);
    console.log(`First load ${weigh(loaded)} KB gzipped; with the precache ${weigh([...loaded, ...cached, new URL("sw.js", loaded[0]).href])} KB`);
    console.log(`Playable after ${Math.round(await page.evaluate(() => window.playable))} ms at 1.6 Mbit/s with 150 ms latency`);
  });
});

test("picks on 30 × 16 with shifts", async ({ page, context }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await freePlay(page, "link", { Board: "shisen-huge", "After a move, tiles": "down" });
  await expect(page.locator("[data-face] .sprite")).toHaveCount(480);
  await page.evaluate(() => {
    window.delays = [];
    // A message posted from a frame callback is handled once that frame has been painted.
    addEventListener("pointerup", ({ timeStamp }) => requestAnimationFrame(() => {
      const channel = new MessageChannel();
      channel.port1.onmessage = () => window.delays.push(performance.now() - timeStamp);
      channel.port2.postMessage(null);
    }), true);
  });
  const device = await context.newCDPSession(page);
  await device.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  for (let move = 0; move < 50; move++) {
    const moves = (await askEngine(page, "moves", { ring: true })).moves;
    for (const place of moves[(move * 7) % moves.length]) {
      const { x, y } = await cell(page, place).boundingBox();
      await page.mouse.move(x + 15, y + 15);
      await page.waitForTimeout(400);
      await page.mouse.down();
      await page.waitForTimeout(70);
      await page.mouse.up();
    }
  }
  await expect(faces(page)).toHaveCount(380);
  const delays = await page.evaluate(() => window.delays);
  console.log(`Pick to paint, CPU slowed fourfold: median ${percentile(delays, 0.5).toFixed(0)} ms, p95 ${percentile(delays, 0.95).toFixed(0)} ms`);

  await device.send("Emulation.setCPUThrottlingRate", { rate: 1 });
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
      await page.evaluate(() => {
        while (!document.querySelector("[data-result]")) {
          document.querySelectorAll(".tool")[2].click();
          document.querySelectorAll("[data-pointed]").forEach((cell) => cell.click());
        }
        document.querySelector("[data-result] .primary").click();
      });
    }
    await page.waitForTimeout(3000);
    await device.send("HeapProfiler.collectGarbage");
    const [{ usedSize }, { nodes }] = [await device.send("Runtime.getHeapUsage"), await device.send("Memory.getDOMCounters")];
    const wasm = await page.evaluate(() => window.wasm.instance.exports.memory.buffer.byteLength);
    console.log(`After ${games} games: ${(usedSize / 1e6).toFixed(1)} MB of JavaScript, ${(wasm / 1e6).toFixed(1)} MB of WebAssembly, ${nodes} nodes`);
  }
  await expect(faces(page)).toHaveCount(36);
});

test("thirty 12-megapixel photos", async ({ page }, info) => {
  await visit(page, "themes");
  const paths = Array.from({ length: 30 }, (_, number) => info.outputPath(`${number}.jpg`));
  for (const [number, path] of paths.entries()) writeFileSync(path, await picture(page, number, "jpeg", 4000, 3000, true));
  await page.reload();
  await page.locator("[type=file]").waitFor({ state: "attached" });
  await page.evaluate(watchLongTasks);
  const began = Date.now();
  await page.locator("[type=file]").setInputFiles(paths);
  await choose(page, { Name: "Holiday" });
  await button(page, "Play Link").click({ timeout: 120_000 });
  await start(page);
  await expect(page.locator("[data-photo]")).toHaveCount(36);
  const size = (readFileSync(paths[0]).length / 1e6).toFixed(1);
  console.log(`Thirty photos of ${size} MB, from picking to playing: ${((Date.now() - began) / 1000).toFixed(1)} s; longest task ${await longestTask(page)}`);
});
