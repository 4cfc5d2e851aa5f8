// A server and a browser as a school has them: apart, on a slow network, over plain HTTP at an address that is not loopback.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { PROGRAM, test as base, describeIfFailed, expect, noteErrors } from "./test.js";
import { PHONE } from "./touch.js";

const DELAY = 60;
const SERVER = "10.77.0.1";
const NETWORK_FAULT = /^WebSocket connection to .* failed|^Failed to load resource: net::/;

const ip = (line) => execFileSync("ip", line.split(" "), { stdio: "pipe" });

/**
 * Two namespaces and a cable between them, or nothing where the machine does not allow that. The machine's own
 * namespace is left alone, since every browser there would drop its connections at a change.
 */
function makeNamespaces() {
  const [server, players] = ["server", "players"].map((side) => `lianlian-${side}-${process.pid}`);
  const made = [];
  const remove = () => made.forEach((name) => ip(`netns delete ${name}`));
  try {
    for (const name of [server, players]) {
      ip(`netns add ${name}`);
      made.push(name);
      ip(`-n ${name} link set lo up`);
    }
    ip(`-n ${server} link add cable type veth peer name cable netns ${players}`);
    ip(`-n ${server} address add ${SERVER}/24 dev cable`);
    ip(`-n ${players} address add 10.77.0.2/24 dev cable`);
    for (const name of made) ip(`-n ${name} link set cable up`);
    return { server, players, remove };
  } catch {
    remove();
    return undefined;
  }
}

async function launch(namespace, command, ...args) {
  const child = namespace ? spawn("ip", ["netns", "exec", namespace, command, ...args]) : spawn(command, args);
  const [line] = await once(child.stdout, "data");
  return { child, line: String(line) };
}

function launchBrowser(namespace, launchOptions, script) {
  if (!namespace) return chromium.launch(launchOptions);
  const program = launchOptions.executablePath ?? chromium.executablePath();
  writeFileSync(script, `#!/bin/sh\nexec ip netns exec ${namespace} "${program}" "$@"\n`, { mode: 0o755 });
  return chromium.launch({ ...launchOptions, executablePath: script });
}

export const test = base.extend({
  classroom: async ({ launchOptions }, use, testInfo) => {
    const spaces = makeNamespaces();
    testInfo.annotations.push({ type: "network", description: spaces ? "two namespaces" : "a proxy alone" });
    const server = await launch(spaces?.server, PROGRAM, "serve", "--port", "0", "--no-open");
    const { port } = new URL(server.line.match(/http\S+/)[0]);
    const listensAt = spaces ? SERVER : "127.0.0.1";
    const relay = await launch(spaces?.server, process.execPath, "e2e/support/relay.js", listensAt, port, DELAY);
    const browser = await launchBrowser(spaces?.players, launchOptions, testInfo.outputPath("browser.sh"));
    const url = `http://${spaces ? SERVER : "lianlian.test"}:${relay.line.trim()}/`;
    const faults = [];
    const drop = () => relay.child.stdin.write("\n");
    let address = 2;
    await use({
      url,
      drop,
      /** Every device gets another address, and its connections fall silent. */
      changeNetwork() {
        if (!spaces) return drop();
        ip(`-n ${spaces.players} address delete 10.77.0.${address}/24 dev cable`);
        ip(`-n ${spaces.players} address add 10.77.0.${++address}/24 dev cable`);
      },
      async device(options = PHONE) {
        const context = await browser.newContext({
          baseURL: url,
          locale: "en-US",
          reducedMotion: "reduce",
          ...options,
        });
        context.setDefaultTimeout(testInfo.project.name === "bench" ? 120_000 : 30_000);
        noteErrors(context, faults);
        return context.newPage();
      },
    });
    await describeIfFailed(browser.contexts(), testInfo);
    await browser.close();
    for (const { child } of [relay, server]) child.kill();
    spaces?.remove();
    expect(faults.filter((fault) => !NETWORK_FAULT.test(fault))).toEqual([]);
  },
});
