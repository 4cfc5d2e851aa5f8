// Playwright cannot drive a stock Firefox; Puppeteer can.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import puppeteer from "puppeteer-core";
import { expect, test } from "../support/test.js";
import { expectPaintedAsTold } from "../support/paint.js";
import { pairsShown, solution } from "../support/play.js";

const executablePath = process.env.PATH.split(delimiter).map((folder) => join(folder, "firefox-esr")).find(existsSync);

test("both Classic games are won in Firefox", async ({ baseURL }) => {
  test.skip(!executablePath, "firefox-esr is not installed");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  try {
    for (const game of ["link", "memory"]) {
      const [page, errors] = [await browser.newPage(), []];
      page.on("pageerror", (error) => errors.push(error));
      await page.goto(`${baseURL}?lang=en#/${game}`);
      await page.locator(".panel .primary").click();
      await page.waitForSelector("[data-face]");
      if (game === "link") expect((await expectPaintedAsTold(page)).size).toBe(18);
      const moves = await (game === "link" ? solution(page) : pairsShown(page));
      if (game === "memory") await page.click(".tools .primary");
      for (const place of moves.flat()) await page.click(`[data-cell="${place}"]`);
      expect([await page.$eval("[data-result]", ({ dataset }) => dataset.result), errors]).toEqual(["won", []]);
    }
  } finally {
    await browser.close();
  }
});
