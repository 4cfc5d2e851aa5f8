// Several devices in one room.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { choose, faces, press } from "./play.js";
import { test as base, expect, useDevices } from "./test.js";
import { PHONE } from "./touch.js";

const LOST_CONNECTION = /^WebSocket connection to .* failed|^Failed to load resource: (net::|.* 502 )/;

/** `device()` gives a phone of its own. Only a connection that fails may show in its console. */
export const test = base.extend({
  device: ({ browser }, use, testInfo) => {
    const usePhones = (open) => use((options = PHONE) => open({ reducedMotion: "reduce", ...options }));
    return useDevices(browser, LOST_CONNECTION, usePhones, testInfo);
  },
});

export const line = (page, name) => page.locator(`[data-player="${name}"]`);

/** Gives the room's code. */
export async function create(page, site = "", name = "Host") {
  await page.goto(`${site}#/room`);
  await choose(page, { "Your name": name });
  await press(page, "Create room");
  return page.locator("[data-room]").getAttribute("data-room");
}

export async function join(page, code, name, site = "") {
  await page.goto(`${site}#/r/${code}`);
  await choose(page, { "Your name": name });
  await press(page, "Join");
  return page;
}

/** Fills in the entry form that the page shows, in any language. */
export async function enter(page, name) {
  await page.locator(".room-entry input").fill(name);
  await page.locator(".room-entry input").press("Enter");
  await page.locator(".roster").waitFor();
}

export async function startRound(host, ...players) {
  await press(host, "Start round");
  for (const player of players) await player.locator(".stage:not(:has(.cover)) [data-cell]").first().waitFor();
}

export const tilesLeft = (page, count) => expect(faces(page)).toHaveCount(count);

/** A way to a server that can be cut, or can swallow everything as a dead link does. */
export async function flaky(url) {
  const [sockets, { port }] = [new Set(), new URL(url)];
  let state = "up";
  const relay = createServer((near) => {
    if (state === "cut") return near.destroy();
    const far = connect(port, "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on("data", (data) => state === "up" && to.write(data));
      from.on("close", () => to.destroy()).on("error", () => {});
    }
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const set = (next) => {
    state = next;
    if (next !== "dead") sockets.forEach((socket) => socket.destroy());
  };
  return { url: `http://127.0.0.1:${relay.address().port}/`, set, stop: () => [set("cut"), relay.close()] };
}
