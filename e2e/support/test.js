// Every test gets a server, and fails on a console error or a request that leaves the page's origin.
import { test as base, expect } from "@playwright/test";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";

export const PROGRAM = process.env.LIANLIAN ?? "target/debug/lianlian";

export const lianlian = (args, input) => execFileSync(PROGRAM, args, { input, encoding: "utf8", stdio: "pipe" });

export async function serve(...args) {
  const child = spawn(PROGRAM, ["serve", "--port", "0", "--no-open", ...args]);
  const [line] = await once(child.stdout, "data");
  return { url: String(line).match(/http\S+/)[0], pid: child.pid, stop: () => child.kill(), crash: () => child.kill("SIGKILL") };
}

/** Adds each error of a profile's pages to `faults`. */
export function noteErrors(context, faults) {
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(String(error.error())));
}

/** Playwright describes only a test's first page, and only in a file, which a CI log lacks. */
export async function describeIfFailed(contexts, { status, expectedStatus }) {
  if (status === expectedStatus) return;
  for (const page of contexts.flatMap((context) => context.pages())) {
    const shown = await page.locator("body").ariaSnapshot({ timeout: 5000 }).catch(String);
    console.log(`${page.url().slice(0, 80)} shows:\n${shown.slice(0, 1000)}`);
  }
}

/** Gives `use` a way to open pages with profiles of their own, and afterwards closes them and checks their consoles. */
export async function useDevices(browser, expectedFault, use, testInfo) {
  const [contexts, faults] = [[], []];
  await use(async (options) => {
    const context = await browser.newContext(options);
    noteErrors(context, faults);
    contexts.push(context);
    return context.newPage();
  });
  await describeIfFailed(contexts, testInfo);
  await Promise.all(contexts.map((context) => context.close()));
  expect(faults.filter((fault) => !expectedFault?.test(fault))).toEqual([]);
}

export const test = base.extend({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await serve();
      await use(server);
      server.stop();
    },
    { scope: "worker" },
  ],
  // `hold(server)` stops it only once the test's pages have closed: a page may load a file at any time.
  // An automatic fixture is set up before the pages, and so ends after them.
  hold: [
    // eslint-disable-next-line no-empty-pattern -- as above
    async ({}, use) => {
      const held = [];
      await use((server) => {
        held.push(server);
        return server;
      });
      held.forEach(({ stop }) => stop());
    },
    { auto: true },
  ],
  baseURL: async ({ server }, use) => {
    await use(server.url);
    // The next tests would get links to another origin, whose storage is apart.
    const lan = await (await fetch(`${server.url}lan`)).json();
    expect(lan.is_on, "a test that lets phones join needs a server of its own").toBe(false);
  },
  // For tests that cut the network on purpose.
  expectedFault: [undefined, { option: true }],
  // `otherDevice(options)` gives a page with a profile of its own.
  otherDevice: ({ browser, expectedFault }, use, testInfo) => useDevices(browser, expectedFault, use, testInfo),
  context: async ({ context, expectedFault }, use, testInfo) => {
    const faults = [];
    noteErrors(context, faults);
    context.on("request", (request) => {
      // A new window's first request has no frame to ask for.
      if (request.isNavigationRequest()) return;
      const from = request.serviceWorker()?.url() ?? request.frame().url();
      const sameOrigin = request.url().startsWith("data:") || new URL(request.url()).origin === new URL(from || "about:blank").origin;
      if (!sameOrigin) faults.push(`left the origin: ${request.url()}`);
    });
    await use(context);
    await describeIfFailed([context], testInfo);
    expect(faults.filter((fault) => !expectedFault?.test(fault))).toEqual([]);
  },
});

export { expect };
