// The other two engines. Playwright cannot drive a stock Firefox; Puppeteer can.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { zipSync } from "fflate";
import puppeteer from "puppeteer-core";
import { asFromPhone, picture } from "../support/files.js";
import { host } from "../support/host.js";
import { expectPaintedAsTold } from "../support/paint.js";
import { pairsShown, solution } from "../support/play.js";
import { expect, lianlian, test } from "../support/test.js";
import { launchWebKit } from "../support/webkit.js";

function installed(name) {
  const path = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
  test.skip(!path && !process.env.CI, `${name} is not installed`);
  return path;
}

async function winEachAndImportAPicture(page, baseURL, photo) {
  const visit = async (route) => {
    await page.goto(`${baseURL}?lang=en&${route}#/${route}`);
    await page.evaluate(() => {
      window.errors = [];
      for (const kind of ["error", "unhandledrejection"])
        addEventListener(kind, (event) => window.errors.push(String(event.message ?? event.reason)));
    });
  };
  // WebKit gives this notice when the board is put in the page just as its size is first reported.
  const isFault = (error) => !error.startsWith("ResizeObserver loop");
  const expectNoError = async () => expect((await page.evaluate(() => window.errors)).filter(isFault)).toEqual([]);
  for (const game of ["link", "memory"]) {
    await visit(game);
    await page.waitForSelector(".panel .primary");
    await page.click(".panel .primary");
    await page.waitForSelector("[data-face]");
    if (game === "link") expect((await expectPaintedAsTold(page)).size).toBe(18);
    const moves = await (game === "link" ? solution(page) : pairsShown(page));
    if (game === "memory") await page.click(".tools .primary");
    for (const place of moves.flat()) await page.click(`[data-cell="${place}"]`);
    await page.waitForSelector('[data-result="won"] .badge');
    await expectNoError();
  }
  await visit("themes");
  await page.waitForSelector("[type=file]");
  await page.evaluate(
    (files) => {
      const [input, data] = [document.querySelector("[type=file]"), new DataTransfer()];
      for (const [name, bytes] of files) data.items.add(new File([new Uint8Array(bytes)], name));
      input.files = data.files;
      input.dispatchEvent(new Event("change", { bubbles: true }));
    },
    // The zip goes through the worker, as the photo in it then does.
    [["photos.zip", [...zipSync({ "photo.jpg": photo })]]],
  );
  await page.waitForSelector(".faces img");
  await page.waitForSelector(".primary:enabled");
  await page.click(".primary:enabled");
  await page.waitForSelector(".panel .primary");
  await page.click(".panel .primary");
  await page.waitForSelector('[aria-label^="photo"]');
  await page.click('[aria-label^="photo"]');
  await page.waitForSelector(".loupe img");
  const isUpright = () => {
    const context = document.createElement("canvas").getContext("2d");
    context.drawImage(document.querySelector(".loupe img"), 0, 0, 100, 100);
    const [red, , blue] = context.getImageData(10, 10, 1, 1).data;
    return blue - red > 150;
  };
  await expect.poll(() => page.evaluate(isUpright)).toBe(true);
  await expectNoError();
  await visit("deck/animals/match");
  await page.waitForSelector(".panel .primary");
  await page.click(".panel .primary");
  await page.waitForSelector("[data-face]");
  const clickAll = (places) => places.forEach((place) => document.querySelector(`[data-cell="${place}"]`).click());
  for (let board = 0; board < 3; board++)
    await page.evaluate(clickAll, (await pairsShown(page)).filter((places) => places.length === 2).flat());
  await page.waitForSelector('[data-result="won"]');
  // The answers leave the shared storage once the database has them.
  const isWaiting = () => Object.keys(localStorage).some((key) => key.includes(".answer."));
  await expect.poll(() => page.evaluate(isWaiting)).toBe(false);
  await visit("deck/animals");
  await page.waitForSelector(".stages");
  expect(await page.evaluate(() => document.querySelector('[data-stage="learning"] dd').textContent)).toBe("16");
  if (baseURL.startsWith("file:")) {
    // What was stored in the database is there after a reload.
    await visit("records");
    await page.waitForSelector('[data-ranking="memory/classic"]');
    await page.goto(`${baseURL}?lang=ja#/themes`);
    await page.waitForSelector('[lang="ja"] .themes .actions');
    return;
  }
  await visit("room");
  await page.waitForSelector(".room-entry input");
  await page.evaluate(() => {
    const input = document.querySelector(".room-entry input");
    input.value = "Host";
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });
  await page.click(".room-entry .primary");
  await page.waitForSelector('[data-player="Host"]');
  await expectNoError();
}

function oneFile() {
  const path = test.info().outputPath("game.html");
  lianlian(["export", path, "--one-file"]);
  return pathToFileURL(path).href;
}

test("each game is won and a photo is imported, on a site and from a file, in Firefox", async ({ page, baseURL }) => {
  test.slow();
  const photo = asFromPhone(await picture(page, 1, "jpeg"));
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: installed("firefox-esr") });
  try {
    for (const url of [baseURL, oneFile()]) await winEachAndImportAPicture(await browser.newPage(), url, photo);
  } finally {
    await browser.close();
  }
});

test("each game is won and a photo is imported, on a site and from a file, in WebKit", async ({ page, baseURL }) => {
  test.slow();
  installed("WebKitWebDriver");
  const photo = asFromPhone(await picture(page, 1, "jpeg"));
  const webkit = await launchWebKit();
  try {
    for (const url of [baseURL, oneFile()]) await winEachAndImportAPicture(webkit, url, photo);
  } finally {
    webkit.stop();
  }
});

test("WebKit starts the page though its styles come after its scripts", async () => {
  installed("WebKitWebDriver");
  const folder = test.info().outputPath("site");
  lianlian(["export", folder]);
  const [site, webkit] = [await host(folder, ".css"), await launchWebKit()];
  try {
    await webkit.goto(`${site.url}?lang=en#/link`);
    await webkit.click(".panel .primary");
    await webkit.waitForSelector("[data-face]");
    expect((await expectPaintedAsTold(webkit)).size).toBe(18);
  } finally {
    webkit.stop();
    site.stop();
  }
});

test("in WebKit, a page that is left while it stores a result does not hold up the next", async ({ baseURL }) => {
  installed("WebKitWebDriver");
  const webkit = await launchWebKit();
  try {
    for (const delay of [0, 5, 25]) {
      await webkit.goto(`${baseURL}?lang=en&${delay}#/play/memory?preset=classic&seed=${delay}`);
      await webkit.click(".panel .primary");
      await webkit.waitForSelector("[data-face]");
      const places = (await pairsShown(webkit)).flat();
      await webkit.click(".tools .primary");
      const winAndLeave = ([places, delay]) => {
        for (const place of places) document.querySelector(`[data-cell="${place}"]`).click();
        setTimeout(() => (location.href = "?lang=en#/records"), delay);
      };
      await webkit.evaluate(winAndLeave, [places, delay]);
      const played = () => document.querySelector("[data-ranking] dd")?.textContent ?? "";
      await expect(async () => expect(await webkit.evaluate(played)).not.toBe("")).toPass({ timeout: 30_000 });
    }
  } finally {
    webkit.stop();
  }
});
