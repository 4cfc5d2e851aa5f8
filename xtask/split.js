// Splits the page's module, with Binaryen's `wasm-split`, by what a first visit is seen to run.
import { chromium } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { readFile, readdir, writeFile } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import { DEVICES, deal, visit } from "./first-visit.js";

export const FIRST = "site/pkg/page_bg.wasm";
export const REST = "site/pkg/rest_bg.wasm";

/** No request leaves the browser: each is answered from `site/`. */
const SITE = "http://localhost/";
const FEATURES = "bulk-memory reference-types multivalue sign-ext nontrapping-float-to-int mutable-globals".split(" ");
const DEALS = 20;
/** Whether these run depends on addresses and timing, so the first part keeps any that it may call. */
const RUN_BY_CHANCE =
  /^(hashbrown|dlmalloc|alloc::(raw_vec|collections::vec_deque)|js_sys::futures|core::ptr::drop_in_place<.*closure)/;
const EMPTY_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);

/** @param {string[]} words */
function wasmSplit(...words) {
  const features = FEATURES.map((name) => `--enable-${name}`);
  execFileSync(process.env.WASM_SPLIT ?? "wasm-split", [...features, ...words], { stdio: "inherit" });
}

/** With all the code in the first part. @param {string} whole */
export async function leaveWhole(whole) {
  await writeFile(FIRST, await readFile(whole));
  await writeFile(REST, EMPTY_MODULE);
}

/** The page's scripts must have been bundled. @param {string} whole */
export async function split(whole) {
  wasmSplit("--instrument", whole, "-o", FIRST);
  await writeFile(REST, EMPTY_MODULE);
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  const profiles = [];
  try {
    for (let run = 0; run < DEVICES.length + DEALS; run++) {
      profiles.push(`${whole}.${run}.profile`);
      await writeFile(profiles[run], await profile(browser, run));
    }
  } finally {
    await browser.close();
  }
  wasmSplit("--merge-profiles", ...profiles, "-o", `${whole}.profile`);
  // Beside the first part it lists the function that each stub stands for.
  const first = `${whole}.first`;
  const kept = [];
  for (;;) {
    await writeFile(`${whole}.kept`, kept.join("\n"));
    const choice = [`--profile=${whole}.profile`, ...(kept.length ? [`--keep-funcs=@${whole}.kept`] : [])];
    wasmSplit(whole, ...choice, "--export-prefix=%", "--placeholdermap", "-o1", first, "-o2", REST);
    const stubs = (await readFile(`${first}.placeholders`, "utf8"))
      .split("\n")
      .map((line) => line.replace(/^\d+:/, ""));
    const more = stubs.filter((name) => RUN_BY_CHANCE.test(name) && !kept.includes(name));
    if (!more.length) break;
    kept.push(...more);
  }
  await writeFile(FIRST, await readFile(first));
}

/** @type {(browser: import("@playwright/test").Browser, run: number) => Promise<Buffer>} */
async function profile(browser, run) {
  const languages = (await readdir("web/locales")).filter((name) => name.endsWith(".ftl"));
  const device = DEVICES[run] ?? { locale: languages[run % languages.length].replace(".ftl", "") };
  const page = await browser.newPage({ ...device, serviceWorkers: "block" });
  page.on("pageerror", (error) => console.error(error));
  const markup = await readFile("site/index.html", "utf8");
  const body = markup.replaceAll("%RELEASE%", "site").replace(/%[A-Z_]+%/g, "");
  await page.route("**", async (route) => {
    const path = new URL(route.request().url()).pathname.slice(1);
    // On a slow line the pictures may come after the first screen, or after Start.
    if (run % 4 === 3 && path.startsWith("site/art")) await setTimeout(1000);
    return route.fulfill(path.startsWith("site/") ? { path } : { body, contentType: "text/html" });
  });
  await page.addInitScript((seed) => {
    // The same deals each time, so that the same source gives much the same parts.
    crypto.getRandomValues = (bytes) => bytes.fill(seed);
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...values) => (window.made = await instantiate(...values));
  }, run + 1);
  await (run < DEVICES.length ? visit(page, SITE, run) : deal(page, SITE));
  const bytes = await page.evaluate(() => {
    const { memory, __write_profile: write } = window.made.instance.exports;
    const size = write(0, 0);
    const start = memory.grow(Math.ceil(size / 65536)) * 65536;
    write(start, size);
    return [...new Uint8Array(memory.buffer, start, size)];
  });
  await page.close();
  return Buffer.from(bytes);
}

/** Releases of Binaryen name these differently, so the two parts are joined here to see. */
export async function findStubs() {
  const [first, rest] = await Promise.all([FIRST, REST].map(async (path) => WebAssembly.compile(await readFile(path))));
  const stub = WebAssembly.Module.imports(first).find(({ module }) => module.startsWith("placeholder"));
  const anyFunction = new Proxy({}, { get: () => () => {} });
  const { exports } = await WebAssembly.instantiate(first, new Proxy({}, { get: () => anyFunction }));
  const place = Number(stub.name);
  const tables = Object.entries(exports).filter(
    ([, table]) => table instanceof WebAssembly.Table && table.length > place,
  );
  const before = tables.map(([, table]) => table.get(place));
  await WebAssembly.instantiate(rest, { primary: exports });
  const [table] = tables.find(([, table], index) => table.get(place) !== before[index]);
  return { module: stub.module, table };
}
