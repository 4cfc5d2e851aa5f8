// The games in one file, opened from the disk.
import { copyFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { once } from "node:events";
import { pathToFileURL } from "node:url";
import { PAIRS, clear, linkTo, tabbed } from "../support/decks.js";
import { colourAt, file, picture } from "../support/files.js";
import { expectPaintedAsTold } from "../support/paint.js";
import {
  askEngine,
  button,
  choose,
  faces,
  names,
  openMore,
  pick,
  press,
  result,
  rowsShown,
  start,
  toast,
  winLink,
  winMemory,
} from "../support/play.js";
import { expect, lianlian, test } from "../support/test.js";

function exported(name, words) {
  const path = test.info().outputPath(`${name}.html`);
  const list = test.info().outputPath("Words.txt");
  if (words) writeFileSync(list, tabbed(words));
  lianlian(["export", path, "--one-file", ...(words ? ["--theme", list] : [])]);
  return pathToFileURL(path).href;
}

async function downloadGame(page, within = page) {
  if (within === page) await openMore(page);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(within, "Download as a game").dblclick(),
  ]);
  const path = test.info().outputPath(`${Math.random()}.html`);
  await download.saveAs(path);
  return { name: download.suggestedFilename(), path, url: pathToFileURL(path).href };
}

test("both games, the solver, another language and a reload need no request", async ({ page, context }) => {
  const url = exported("game");
  const requests = [];
  context.on("request", (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
  await context.setOffline(true);
  await page.goto(`${url}#/link`);
  await start(page);
  await expectPaintedAsTold(page);
  await pick(page, (await askEngine(page, "moves")).moves[0]);
  await page.reload();
  await press(page, "Resume");
  await expect(faces(page)).toHaveCount(34);
  await winLink(page);
  await page.goto(`${url}#/memory`);
  await start(page);
  await winMemory(page);

  await page.goto(`${url}#/link/setup`);
  await choose(page, {
    Board: "pasted",
    "Lines may go around the board": false,
    "Your board": "A # # #\nA A . #\n# # . A\nC C . #",
  });
  await press(page, "Play this board");
  await start(page);
  await pick(page, "1,0", "1,1");
  await press(page, "Hint");
  await expect(page.getByRole("alert")).toContainText("can no longer be won");

  await page.goto(`${url}#/memory/opponents`);
  await expect(page.locator("main img").first()).not.toHaveJSProperty("naturalWidth", 0);
  await page.goto(`${url}?lang=ko#/records`);
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  await expect(page.locator('[data-ranking$="/classic"]')).toHaveCount(2);
  expect(requests.filter((request) => !request.startsWith(url))).toEqual([]);
});

test("it hands out no link, and its codes open in a site", async ({ page }) => {
  const url = exported("game");
  await page.goto(`${url}#/friends`);
  await expect(page.locator(".way")).toHaveCount(4);
  await expect(page.getByRole("switch")).toHaveCount(0);
  await page.goto(`${url}#/room`);
  await expect(page.getByRole("alert")).toContainText("has no rooms");
  await expect(page.locator("input")).toHaveCount(0);
  await page.goto(`${url}#/deck/animals`);
  await press(page, "Share");
  await expect(page.getByRole("dialog")).toContainText("no link to give");
  await expect(page.locator("dialog input, .qr")).toHaveCount(0);

  await page.goto(`${url}#/play/link?preset=shisen&seed=7`);
  await page.locator(".panel > button.quiet").click();
  const code = await page.locator("dialog input[readonly]").inputValue();
  expect(code).toMatch(/^#\/play\//);
  await page.goto("#/c");
  await page.locator("main").getByRole("textbox").fill(code);
  await expect(page.getByText("Game 7")).toBeVisible();
});

test("a deck of pictures is downloaded as a game, which can give it on", async ({ page, otherDevice }) => {
  await page.goto("#/themes");
  const pictures = [];
  for (let number = 0; number < 6; number++)
    pictures.push(file(`photo ${number}.png`, await picture(page, number, "png")));
  await page.locator("[type=file]").setInputFiles(pictures);
  await expect(page.locator(".faces img")).toHaveCount(6);
  await choose(page, { Name: "Our family" });
  await press(page, "Save");
  await page.getByRole("link", { name: "Open", exact: true }).click();
  await press(page, "Share");
  const given = await downloadGame(page, page.getByRole("dialog"));
  expect(given.name).toBe("Our family.html");

  const friend = await otherDevice({ offline: true });
  await friend.goto(given.url);
  await expect(friend.getByRole("heading", { name: "Our family" })).toBeVisible();
  expect(await colourAt(friend.locator(".pairs img").first(), 10, 10)).toBe("red");
  expect(readFileSync((await downloadGame(friend)).path).equals(readFileSync(given.path))).toBe(true);
  await press(friend, "Play Link");
  await start(friend);
  expect(new Set(await names(friend))).toEqual(new Set(pictures.map(({ name }) => name.replace(".png", ""))));
  await clear(friend);
  await expect(result(friend, "won")).toBeVisible();
});

test("the page and the program write the same file, and a deck's text stays text in it", async ({ page }) => {
  const words = [
    ["</script><script>console.error(1)</script>", "<!-- %FILES% $& \\"],
    ["<img src=x onerror=alert(1)>", "猫"],
    ...PAIRS,
  ];
  const name = `"><b>%ID% & 词`;
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await page.goto(linkTo(words, name));
  const { path, url } = await downloadGame(page);
  const [list, written] = [`${name}.txt`, "written.html"].map((name) => test.info().outputPath(name));
  writeFileSync(list, tabbed(words));
  lianlian(["export", written, "--one-file", "--theme", list]);
  expect(readFileSync(path).equals(readFileSync(written))).toBe(true);
  expect(statSync(path).size).toBeLessThan(3e6);
  await page.goto(url);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  for (const side of words.slice(0, 2).flat()) await expect(page.locator(".pairs")).toContainText(side);
  expect(downloads).toHaveLength(1);
});

test("two files keep their own saves, and a file that is moved keeps its own", async ({ page, context }) => {
  const urls = [exported("one", PAIRS.slice(0, 12)), exported("two", PAIRS.slice(12, 24))];
  const tabs = [page, await context.newPage()];
  const boards = [];
  for (const [index, tab] of tabs.entries()) {
    await tab.goto(urls[index]);
    await press(tab, "Play Link");
    await start(tab);
    await pick(tab, (await askEngine(tab, "moves", { ring: true })).moves[0]);
    boards.push([await tab.evaluate(rowsShown), await names(tab)]);
  }
  await page.goto("about:blank");
  mkdirSync(test.info().outputPath("moved"));
  copyFileSync(new URL(urls[0]), test.info().outputPath("moved/game (1).html"));
  urls[0] = pathToFileURL(test.info().outputPath("moved/game (1).html")).href;
  for (const [index, tab] of tabs.entries()) {
    await tab.goto(urls[index]);
    await press(tab, "Play Link");
    await press(tab, "Resume");
    expect([await tab.evaluate(rowsShown), await names(tab)]).toEqual(boards[index]);
  }
});

test("on a site that blocks storage and names the wrong encoding, it plays and says that it cannot save", async ({
  browser,
  hold,
}) => {
  const body = readFileSync(new URL(exported("game")), "utf8").replaceAll("\n", "\r\n");
  const headers = {
    "content-type": "text/html; charset=iso-8859-1",
    "content-security-policy": "sandbox allow-scripts",
  };
  const server = createServer((_, response) => response.writeHead(200, headers).end(body));
  await once(server.listen(0, "127.0.0.1"), "listening");
  hold({ stop: () => server.close().closeAllConnections() });
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/files/game.html?download=0#/link`);
  await expect(toast(page)).toContainText("will not be saved");
  await start(page);
  await winLink(page);
  await page.close();
});

test("a file that was cut short says so", async ({ browser }) => {
  const url = exported("game");
  writeFileSync(new URL(url), readFileSync(new URL(url)).subarray(0, 1e6));
  const page = await browser.newPage({ reducedMotion: "reduce" });
  await page.goto(url);
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  await expect(page.getByText("If it was cut short")).toBeVisible();
  await page.close();
});

test("the browser's notice of a late measurement is no crash", async ({ page }) => {
  await page.goto(`${exported("game")}#/link`);
  await press(page, "Start");
  const notice = await page.evaluate(() => {
    const box = document.body.appendChild(document.createElement("hr"));
    new ResizeObserver(() => (box.style.width = "9px")).observe(box);
    return new Promise((resolve) => addEventListener("error", (event) => resolve(event.message)));
  });
  expect(notice).toMatch(/^ResizeObserver loop/);
  await expect(page.locator("#crash")).toHaveCount(0);
});
