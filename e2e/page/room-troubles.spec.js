// A room when storage, the network or the server lets it down.
import { writeFileSync } from "node:fs";
import { LIST, PAIRS, tabbed } from "../support/decks.js";
import { picture } from "../support/files.js";
import { host as staticHost } from "../support/host.js";
import { button, choose, names, pick, press, result, solution, visit } from "../support/play.js";
import { create, flaky, join, line, startRound, test } from "../support/rooms.js";
import { expect, lianlian, serve } from "../support/test.js";

const changeGame = (page) => page.getByText("Change the game").click();

test("a host whose storage is blocked keeps the room through a reload", async ({ device }) => {
  const host = await device();
  await host.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"])
      Object.defineProperty(window, name, { get: () => Reflect.get(null) });
  });
  await join(await device(), await create(host), "Guest");
  await host.reload();
  await expect(button(host, "Start round")).toBeEnabled();
  await host.getByRole("link", { name: "Back" }).click();
  await host.reload();
  await host.getByRole("link", { name: "Back to room" }).click();
  await expect(button(host, "Start round")).toBeEnabled();
});

test("a closed tab and a mistyped code do not cost the host the room", async ({ device }) => {
  const first = await device();
  const code = await create(first);
  const second = await first.context().newPage();
  await first.close();
  await join(second, "000001", "Host");
  await expect(second.getByRole("alert")).toContainText("No room has this code");
  await choose(second, { "Room code": code });
  await press(second, "Go");
  await expect(second.locator("h1")).toContainText(code.slice(3));
  await press(second, "Join");
  await expect(second.getByText("Change the game")).toBeVisible();
});

test("a first socket that drops is tried again, and a removed player gets the name field back", async ({ device }) => {
  const [host, guest] = [await device(), await device()];
  let sockets = 0;
  await guest.routeWebSocket(/rooms/, (socket) => (sockets++ ? socket.connectToServer() : socket.close()));
  await join(guest, await create(host), "Rude");
  await press(host, "Remove Rude");
  await press(host, "Remove");
  await expect(guest.getByRole("alert")).toContainText("removed you");
  await choose(guest, { "Your name": "Polite" });
  await press(guest, "Join");
  await expect(line(host, "Polite")).toBeVisible();
});

test("a reload out of reach keeps the deck, and a finish that comes too late is no win", async ({
  device,
  hold,
  server,
}) => {
  const link = hold(await flaky(server.url));
  const [host, guest] = [await device(), await device({ serviceWorkers: "allow" })];
  await visit(host, "themes/edit");
  await choose(host, { Name: "Unit 3", [LIST]: tabbed(PAIRS.slice(0, 4)) });
  await press(host, "Save");
  await button(host, "Edit").waitFor();
  await join(guest, await create(host), "Guest", link.url);
  await changeGame(host);
  await press(host, "Unit 3");
  await guest.evaluate(() => navigator.serviceWorker.ready);
  await expect(guest.getByText("Unit 3")).toBeVisible();
  await startRound(host, host, guest);
  const words = await names(guest);
  link.set("cut");
  await guest.reload();
  await expect.poll(() => names(guest)).toEqual(words);

  await pick(host, ...(await solution(host, { ring: true })));
  await expect(host.getByRole("heading", { name: "Host wins round 1!" })).toBeVisible({ timeout: 30_000 });
  await pick(guest, ...(await solution(guest, { ring: true })));
  await expect(guest.getByText("You finished in")).toBeVisible();
  await expect(result(guest, "won")).toHaveCount(0);
  link.set("up");
  await expect(result(guest, "lost")).toContainText("The round had ended");
  await guest.goto(`${link.url}#/records`);
  await expect(guest.locator('[data-ranking="link/room"]')).toContainText("0%");
});

test("an edition's pictures reach a player who came by the server's own page", async ({ device, hold }, info) => {
  const [folder, pictures, host] = [info.outputPath("site"), info.outputPath(), await device()];
  for (const number of [1, 14, 56]) writeFileSync(`${pictures}/${number}.png`, await picture(host, number, "png"));
  const site = hold(await staticHost(folder));
  const rooms = hold(await serve("--allow-origin", site.url));
  lianlian(["export", folder, "--rooms", rooms.url, "--theme", pictures]);
  const guest = await join(await device(), await create(host, site.url), "Guest", rooms.url);
  await startRound(host, host, guest);
  expect((await names(guest)).filter((name) => /\D/.test(name))).toHaveLength(6);
  expect(await names(guest)).toEqual(await names(host));
});

test("a table whose server is gone says so", async ({ device, hold }) => {
  const own = hold(await serve());
  const host = await device();
  await join(await device(), await create(host, own.url), "Guest", own.url);
  await changeGame(host);
  await choose(host, { Game: "table" });
  await startRound(host, host);
  own.crash();
  await expect(host.getByRole("heading", { name: "The server does not answer" })).toBeVisible();
  await host.getByRole("link", { name: "Play something else" }).click();
  await expect(host).toHaveURL(/friends/);
});
