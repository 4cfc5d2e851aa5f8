// Playing each other in a room, each on a device of their own.
import { writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { PAIRS, LIST, tabbed } from "../support/decks.js";
import { picture } from "../support/files.js";
import { host as staticHost } from "../support/host.js";
import {
  button,
  cell,
  choose,
  faces,
  names,
  pick,
  press,
  result,
  rowsShown,
  solution,
  visit,
} from "../support/play.js";
import { scanned } from "../support/qr.js";
import { create, flaky, join, line, startRound, test, tilesLeft } from "../support/rooms.js";
import { expect, lianlian, serve } from "../support/test.js";
import { tap } from "../support/touch.js";

const changeGame = (page) => page.getByText("Change the game").click();

test("a race: one deal, live progress, a podium, a tally and a rematch, on plain http", async ({
  page,
  device,
  server,
}) => {
  const [site, name] = [server.url.replace("127.0.0.1", "lianlian.test"), "<b>小明"];
  const code = await create(page, site);
  await expect(button(page, "Start round")).toBeDisabled();
  const guest = await join(await device(), code, name, site);
  await expect(line(page, name)).toContainText(name);
  await expect(button(guest, "Start round")).toHaveCount(0);
  await startRound(page, page, guest);
  const rows = await page.evaluate(rowsShown);
  expect(await guest.evaluate(rowsShown)).toEqual(rows);
  await expect(page.getByRole("button", { name: /Hint|Undo|Shuffle/ })).toHaveCount(0);

  const [first, ...rest] = await solution(guest);
  await tap(guest, ...first.map((place) => cell(guest, place)));
  await expect(line(page, name)).toHaveAttribute("data-pairs", "1");
  const late = await join(await device(), code, "Late", site);
  await expect(late.getByText("You are watching")).toBeVisible();
  await pick(guest, ...rest);
  await expect(result(guest, "won")).toContainText("Your place: 1");
  await expect(line(late, name)).toHaveAttribute("data-place", "1");
  await expect(line(late, "Host")).not.toHaveAttribute("data-place");
  for (const place of [first, ...rest].flat()) await cell(page, place).press("Enter");
  await expect(line(guest, "Host")).toHaveAttribute("data-place", "2");
  await expect(page.getByRole("heading", { name: `${name} wins round 1!` })).toBeVisible();
  await expect(late.locator(".roster li").first()).toContainText("1 point");

  await startRound(page, page, late);
  expect(await late.evaluate(rowsShown)).not.toEqual(rows);
  await expect(late.locator("[data-player]")).toHaveCount(3);
});

test("a reload, Back and a dead link keep the seat and the board; without the server a racer finishes alone", async ({
  device,
  hold,
}) => {
  const own = hold(await serve());
  const link = hold(await flaky(own.url));
  const [host, guest] = [await device(), await device({ serviceWorkers: "allow" })];
  await join(guest, await create(host, own.url), "Guest", link.url);
  await guest.evaluate(() => navigator.serviceWorker.ready);
  await startRound(host, guest);
  const moves = await solution(guest);
  await pick(guest, moves.shift());
  await guest.reload();
  await tilesLeft(guest, 34);
  await guest.getByRole("link", { name: "Back" }).click();
  await guest.getByRole("link", { name: "Back to room" }).click();
  await expect(line(guest, "Guest")).not.toHaveAttribute("data-away");

  link.set("dead");
  await pick(guest, ...moves.splice(0, 3));
  await tilesLeft(guest, 28);
  await expect(guest.getByText("Reconnecting")).toBeVisible({ timeout: 30_000 });
  link.set("cut");
  await guest.reload();
  await pick(guest, moves.shift());
  await expect(line(host, "Guest")).toHaveAttribute("data-pairs", "1");
  link.set("up");
  await expect(line(host, "Guest")).toHaveAttribute("data-pairs", "5");

  own.crash();
  await pick(guest, ...moves);
  await expect(guest.getByText("You finished in")).toBeVisible();
  await expect(guest.getByText("Your result is kept")).toBeVisible();
  await guest.goto(`${link.url}#/records`);
  await expect(guest.locator('[data-ranking="link/room"]')).toBeVisible();
});

test("a table shows each flip everywhere and skips a player who has gone; the room outlives its host", async ({
  device,
}) => {
  const [host, second, third] = [await device(), await device(), await device()];
  const code = await create(host);
  await join(second, code, "Second");
  await expect(line(host, "Second")).toBeVisible();
  await join(third, code, "Third");
  await expect(line(host, "Third")).toBeVisible();
  await changeGame(host);
  await choose(host, { Game: "table" });
  await choose(host, { Board: "3x2" });
  await startRound(host, host, second, third);
  await pick(second, "1,1");
  await pick(host, "0,0");
  await expect(cell(third, "0,0")).toHaveAttribute("data-face", await cell(host, "0,0").getAttribute("data-face"));
  await tilesLeft(second, 1);
  await host.close();
  await expect(second.getByText("Your turn")).toBeVisible({ timeout: 30_000 });
  await expect(third.getByText("Second's turn")).toBeVisible();
  await pick(second, "1,2");
  await expect(cell(third, "1,2")).toHaveAttribute("data-face");
  await expect(cell(third, "0,0")).not.toHaveAttribute("data-face");
});

test("a watching host's words reach the class, who miss one of them; the host removes and locks", async ({
  page,
  device,
}) => {
  await visit(page, "themes/edit");
  await choose(page, { Name: "Unit 3", [LIST]: tabbed(PAIRS.slice(0, 6)) });
  await press(page, "Save");
  await expect(page.getByRole("heading", { name: "Decks" })).toBeVisible();
  const code = await create(page, "", "Teacher");
  await page.getByRole("switch", { name: "I only watch" }).click();
  await changeGame(page);
  await press(page, "Unit 3");
  const [one, two] = [await join(await device(), code, "One"), await join(await device(), code, "Two")];
  await expect(page.locator("[data-player]")).toHaveCount(2);
  await expect(one.getByText("Unit 3")).toBeVisible();
  await startRound(page, one, two);
  expect((await names(one)).length).toBe(12);
  for (const pupil of [one, two]) {
    for (const word of ["apple", "香蕉"]) await pupil.getByRole("gridcell", { name: word }).tap();
  }
  await expect(faces(page)).toHaveCount(0);
  await press(page, "End round");
  await press(page, "End it now");
  await expect(page.locator(".pair")).toHaveText(["apple苹果2 players"]);

  await page.getByRole("switch", { name: "Lock the room" }).click();
  await press(page, "Remove Two");
  await press(page, "Remove");
  await expect(two.getByRole("alert")).toContainText("removed you");
  await expect((await join(await device(), code, "Three")).getByRole("alert")).toContainText("locked");
});

test("a host's photos reach a player who joins later", async ({ page, device }, info) => {
  await visit(page, "themes");
  const paths = [0, 1, 2].map((number) => info.outputPath(`${number}.jpg`));
  for (const [number, path] of paths.entries())
    writeFileSync(path, await picture(page, number, "jpeg", 800, 600, true));
  await page.locator("[type=file]").setInputFiles(paths);
  await expect(page.locator(".faces .tile")).toHaveCount(3);
  await choose(page, { Name: "Holiday" });
  await press(page, "Save");
  await expect(page.getByRole("heading", { name: "Decks" })).toBeVisible();
  const code = await create(page);
  await changeGame(page);
  await press(page, "Holiday");
  await choose(page, { Game: "memory" });
  const guest = await join(await device(), code, "Guest");
  await startRound(page, guest);
  await pick(guest, "0,0");
  await expect(cell(guest, "0,0").locator("img")).toHaveJSProperty("naturalWidth", 256);
});

test("with --lan, the QR code holds an address for other devices", async ({ page, hold }) => {
  const ips = Object.values(networkInterfaces())
    .flat()
    .filter(({ internal, family }) => !internal && family === "IPv4");
  test.skip(!ips.length, "this machine is on no network");
  const lan = hold(await serve("--lan"));
  const code = await create(page, lan.url);
  const url = new URL(await scanned(page));
  expect(ips.map(({ address }) => address)).toContain(url.hostname);
  expect([url.port, url.hash]).toEqual([new URL(lan.url).port, `#/r/${code}`]);
});

test("a static site uses a server that allows it, and otherwise offers a race by link", async ({
  device,
  hold,
}, info) => {
  const [folder, page] = [info.outputPath("site"), await device()];
  const site = hold(await staticHost(folder));
  const [allowing, refusing] = [hold(await serve("--allow-origin", site.url)), hold(await serve())];
  lianlian(["export", folder, "--rooms", allowing.url]);
  const code = await create(page, site.url);
  await join(await device(), code, "Guest", allowing.url);
  await expect(line(page, "Guest")).toBeVisible();

  lianlian(["export", folder, "--rooms", refusing.url]);
  await page.goto(`${site.url}?refused#/room`);
  await press(page, "Create room");
  await expect(page.getByRole("alert")).toContainText("did not answer");
  lianlian(["export", folder]);
  await page.goto(`${site.url}?none#/room`);
  await expect(page.getByRole("alert")).toContainText("has no rooms");
  await page.getByRole("link", { name: "Open this game" }).click();
  await expect(page).toHaveURL(/play\/link\?preset=classic&seed=\d+/);
  await expect(button(page, "Start")).toBeVisible();
});

test("a code is typed, a wrong one is named, and a page of another version is told to reload", async ({ device }) => {
  const [host, guest] = [await device(), await device()];
  const code = await create(host);
  await join(guest, "000001", "Guest");
  await expect(guest.getByRole("alert")).toContainText("No room has this code");
  await choose(guest, { "Room code": `${code.slice(0, 3)} ${code.slice(3)}` });
  await press(guest, "Go");
  await guest.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      send.call(this, text.replace(/"version":\d+/, '"version":0'));
    };
  });
  await expect(guest.locator("h1")).toContainText(code.slice(3));
  await press(guest, "Join");
  await press(guest, "Reload");
  await expect(button(guest, "Reload")).toHaveCount(0);
  await button(guest, "Join").dblclick();
  await expect(host.locator("[data-player]")).toHaveCount(2);
  await press(host, "Leave");
  await press(host, "Leave the room");
  await expect(button(guest, "Start round")).toBeVisible();
});
