// The last step of `cargo xtask web`: minifying for the oldest browsers that are supported, and compressing what would
// take too long at each start of the server.
import { build } from "esbuild";
import { bundle } from "lightningcss";
import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { brotliCompressSync } from "node:zlib";
import { OLDEST } from "./browsers.js";

const browsers = Object.entries(OLDEST);
const targets = Object.fromEntries(browsers.map(([name, version]) => [name, version << 16]));
await writeFile("site/pkg/styles.css", bundle({ filename: "web/styles/index.css", minify: true, targets }).code);
await build({
  entryPoints: ["site/pkg/page.js", "site/pkg/worker.js"],
  target: browsers.map(([name, version]) => name + version),
  minify: true,
  outdir: "site/pkg",
  allowOverwrite: true,
});
// English is in the module.
await rm("site/pkg/locales", { recursive: true, force: true });
for (const file of await readdir("web/locales")) {
  if (file.endsWith(".ftl") && file !== "en.ftl") await cp(`web/locales/${file}`, `site/pkg/locales/${file}`);
}
if (process.argv.includes("--draft")) await rm("site/pkg/page_bg.wasm.br", { force: true });
else await writeFile("site/pkg/page_bg.wasm.br", brotliCompressSync(await readFile("site/pkg/page_bg.wasm")));
