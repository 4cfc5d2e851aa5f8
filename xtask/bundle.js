// The last step of `cargo xtask web`: minifying, and compressing what would take too long at each start of the server.
import { build } from "esbuild";
import { readFile, writeFile } from "node:fs/promises";
import { brotliCompressSync } from "node:zlib";

const shared = { minify: true, outdir: "site/pkg", allowOverwrite: true };
await build({ ...shared, entryPoints: { styles: "web/styles/index.css" }, bundle: true });
await build({ ...shared, entryPoints: ["site/pkg/page.js", "site/pkg/worker.js"] });
await writeFile("site/pkg/page_bg.wasm.br", brotliCompressSync(await readFile("site/pkg/page_bg.wasm")));
