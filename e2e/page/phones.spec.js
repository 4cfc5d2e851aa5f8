// Letting phones in, from the computer that runs the program.
import { networkInterfaces } from "node:os";
import { linkTo, PAIRS } from "../support/decks.js";
import { choose, press, visit } from "../support/play.js";
import { scanned } from "../support/qr.js";
import { create, join, line, test } from "../support/rooms.js";
import { expect, serve } from "../support/test.js";

const SWITCH = "Let phones on this network join";
const ips = Object.values(networkInterfaces())
  .flat()
  .filter(({ internal, family }) => !internal && family === "IPv4")
  .map(({ address }) => address);

test("the switch lets a phone into a room, and shuts it out again", async ({ device, hold }) => {
  test.skip(!ips.length, "this machine is on no network");
  const server = hold(await serve());
  const [host, phone] = [await device(), await device()];
  const isOpen = () =>
    fetch(`${server.url.replace("127.0.0.1", ips[0])}healthz`).then(
      ({ ok }) => ok,
      () => false,
    );
  await host.goto(`${server.url}#/friends`);
  await expect(host.getByRole("switch", { name: SWITCH })).not.toBeChecked();
  expect(await isOpen()).toBe(false);
  await choose(host, { [SWITCH]: true });
  const site = await scanned(host);
  expect(ips).toContain(new URL(site).hostname);
  expect(await isOpen()).toBe(true);

  await phone.goto(`${site}#/friends`);
  const code = await create(host, server.url);
  expect(await scanned(host)).toBe(`${site}#/r/${code}`);
  await expect(phone.getByRole("switch")).toHaveCount(0);
  await join(phone, code, "Guest", site);
  await expect(line(host, "Guest")).toBeVisible();

  await choose(host, { [SWITCH]: false });
  await expect(phone.getByText("The server does not answer")).toBeVisible();
  await expect(host.getByText("only this computer can reach")).toBeVisible();
  expect(await isOpen()).toBe(false);
  await choose(host, { [SWITCH]: true });
  await expect(phone.getByText("The server does not answer")).toBeHidden();

  await host.goto(server.url + linkTo(PAIRS));
  await press(host, "Share");
  await expect(host.getByLabel("Link to send")).toHaveValue(site + linkTo(PAIRS));
});

test("if no phone comes the causes are named, and another address is remembered", async ({ device }) => {
  const host = await device();
  const addresses = [
    { url: "http://192.168.56.1:8642/", adapter: "vboxnet0" },
    { url: "http://10.4.0.23:8642/", adapter: "Wi-Fi" },
  ];
  const json = { is_on: true, can_switch: true, addresses, has_guest: false };
  await host.route("**/lan", (route) => route.fulfill({ json }));
  await host.clock.install();
  await visit(host, "friends");
  expect(await scanned(host)).toBe(addresses[0].url);
  await expect(host.getByText("A firewall")).toBeHidden();
  await expect(async () => {
    await host.clock.fastForward(2000);
    expect(await host.getByText("A firewall").isVisible()).toBe(true);
  }).toPass({ intervals: [50] });
  await expect(host.locator(".causes")).toContainText(/guest network.*another adapter/);
  await choose(host, { "Try another address of this computer": addresses[1].url });
  json.has_guest = true;
  await expect(host.getByText("A phone has got in")).toBeVisible();

  const code = await create(host);
  await host.reload();
  await expect(host.getByLabel("Link to send")).toHaveValue(`${addresses[1].url}#/r/${code}`);
});

test("a lobby is told when the server is stopped", async ({ device }) => {
  const [server, host] = [await serve(), await device()];
  await create(host, server.url);
  await expect(line(host, "Host")).toBeVisible();
  server.stop();
  await expect(host.getByText("The server has been stopped")).toBeVisible();
});
