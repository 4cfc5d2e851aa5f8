// The last step of `cargo xtask web`: making `site/pkg` of what wasm-bindgen wrote, for the oldest browsers that are
// supported, and compressing what would take too long at each start of the server.
import { build, transform } from "esbuild";
import { bundle } from "lightningcss";
import { appendFile, cp, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { brotliCompressSync } from "node:zlib";
import { OLDEST } from "./browsers.js";
import { template } from "./one-file.js";
import { FIRST, REST, findStubs, leaveWhole, split } from "./split.js";

/** Where wasm-bindgen wrote. */
const bindings = process.argv[2];
const isDraft = process.argv.includes("--draft");
const browsers = Object.entries(OLDEST);
const target = browsers.map(([name, version]) => name + version);

/** @type {(entry: string, format: "esm" | "iife", stubs: object) => Promise<string>} */
async function script(entry, format, stubs) {
  const { outputFiles } = await build({
    entryPoints: [`web/js/${entry}`],
    alias: { "@js": "./web/js", "@page": `${bindings}/page.js`, "@worker": `${bindings}/worker.js` },
    define: { IS_DRAFT: String(isDraft), STUBS: JSON.stringify(stubs) },
    bundle: true,
    format,
    target,
    minify: true,
    write: false,
  });
  return outputFiles[0].text;
}

await rm("site/pkg", { recursive: true, force: true });
await mkdir("site/pkg");
const targets = Object.fromEntries(browsers.map(([name, version]) => [name, version << 16]));
const [styles, restStyles] = ["index", "rest"].map((name) =>
  String(bundle({ filename: `web/styles/${name}.css`, minify: true, targets }).code),
);
await writeFile("site/pkg/styles.css", styles);
await writeFile("site/pkg/rest.css", restStyles);
// English is in the module.
for (const file of await readdir("web/locales")) {
  if (file.endsWith(".ftl") && file !== "en.ftl") await cp(`web/locales/${file}`, `site/pkg/locales/${file}`);
}

// wasm-bindgen's own start has no room for the stubs' imports.
const steps = "export { __wbg_get_imports as getImports, __wbg_finalize_init as finishStart };";
if (!(await readFile(`${bindings}/page.js`, "utf8")).includes(steps)) await appendFile(`${bindings}/page.js`, steps);
let stubs = { module: "", table: "" };
await writeFile("site/pkg/page.js", await script("site.js", "esm", stubs));
if (isDraft) {
  await leaveWhole(`${bindings}/page_bg.wasm`);
} else {
  await split(`${bindings}/page_bg.wasm`);
  stubs = await findStubs();
  await writeFile("site/pkg/page.js", await script("site.js", "esm", stubs));
  const languages = (await readdir("site/pkg/locales")).map((file) => `site/pkg/locales/${file}`);
  for (const path of [FIRST, REST, "site/pkg/page.js", "site/pkg/styles.css", ...languages])
    await writeFile(`${path}.br`, brotliCompressSync(await readFile(path)));
}

await cp(`${bindings}/worker_bg.wasm`, "site/pkg/worker_bg.wasm");
await writeFile("site/pkg/worker.js", await script("worker.js", "iife", stubs));

const [index, icon, boot] = await Promise.all(
  ["index.html", "icons/icon.svg", "js/boot.js"].map((path) => readFile(`site/${path}`, "utf8")),
);
const parts = {
  index,
  icon,
  styles: styles + restStyles,
  boot: (await transform(boot, { target: "es5", minify: true })).code,
  script: await script("one-file.js", "iife", stubs),
};
await writeFile("site/pkg/one-file.template", template(parts));
