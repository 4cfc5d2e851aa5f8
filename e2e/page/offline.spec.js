import { mkdirSync, writeFileSync } from "node:fs";
import { GIF } from "../support/files.js";
import { host } from "../support/host.js";
import { expect, lianlian, test } from "../support/test.js";
import { expectPaintedAsTold } from "../support/paint.js";
import { button, faces, names, pick, press, rowsShown, solution, start, toast, winLink } from "../support/play.js";

test.use({ serviceWorkers: "allow" });

const kept = (page, path) =>
  expect.poll(() => page.evaluate(async (path) => Boolean(navigator.serviceWorker.controller && (await caches.match(document.querySelector("[rel=icon]").href.replace("icons/icon.svg", path)))), path)).toBe(true);

test("an export works under a sub-path, refills a deleted cache, and has every theme, language and manual with no network", async ({ page, context, hold }, info) => {
  lianlian(["export", info.outputPath("site")]);
  const site = hold(await host(info.outputPath("site")));
  await page.goto(`${site.url}#/link`);
  await kept(page, "art/mahjong.svg");
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("./")))).toBe(true);
  await kept(page, "art/nature.svg");
  await kept(page, "icons/icon-512.png");
  await kept(page, "pkg/locales/ko.ftl");
  site.stop();

  await page.goto(`${site.url}?lang=ko#/link`);
  await expect(button(page, "시작")).toBeVisible();
  await page.goto(`${site.url}?lang=en#/help/teaching`);
  await expect(page.locator(".manual img").last()).toHaveJSProperty("naturalWidth", 540);
  await page.goto(`${site.url}?lang=en#/link/daily`);
  await start(page);
  expect((await names(page)).filter((name) => /^\d+$/.test(name))).toEqual([]);
  await page.goto(`${site.url}?lang=en#/link`);
  await press(page, "Menu");
  await press(page, "Mahjong");
  await press(page, "Close");
  await start(page);
  expect((await names(page)).filter((name) => / (of|wind|dragon)/.test(name))).toHaveLength(36);
  await expectPaintedAsTold(page);
  await winLink(page);
  await page.goto(`${site.url}#/themes`);
  await page.locator("[type=file]").setInputFiles("web/formats/tests/fixtures/theme-v1.zip");
  await expect(page.locator(".faces .tile")).toHaveCount(3);
});

test("a new release is picked up whole, and the game goes on", async ({ page, hold }, info) => {
  const [folder, pictures] = [info.outputPath("site"), info.outputPath("pictures")];
  lianlian(["export", folder]);
  const site = hold(await host(folder));
  await page.goto(`${site.url}#/link/setup`);
  await press(page, "Play");
  await start(page);
  await pick(page, (await solution(page, { ring: true }))[0]);
  const board = await page.evaluate(rowsShown);
  await kept(page, "art/nature.svg");
  const releases = () => page.evaluate(() => [...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/release-\w+/) ?? []))]);
  const [old] = await releases();

  mkdirSync(pictures);
  writeFileSync(`${pictures}/dot.gif`, GIF);
  lianlian(["export", folder, "--theme", pictures]);
  await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await expect(toast(page)).toContainText("new version");
  await page.keyboard.press("t");
  await expect(toast(page)).toContainText(/equal ones.*Reload/);
  // The open page still gets its own release's files, though the host has dropped them.
  expect(await page.evaluate((old) => fetch(`${old}/pkg/worker_bg.wasm`).then(({ ok }) => ok), old)).toBe(true);
  await Promise.all([page.waitForEvent("load"), press(page, "Reload")]);
  await button(page, "Resume").click();
  await expect(faces(page)).toHaveCount(142);
  expect(await page.evaluate(rowsShown)).toEqual(board);
  expect((await releases()).map((release) => release === old)).toEqual([false]);
});
