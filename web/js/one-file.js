// Starts a game in one file, from the files that `src/one_file.rs` packed into it.
import { PageModule } from "./module.js";
import { unpack } from "./packed.js";
import { setRelease } from "./release.js";

/** @type {Record<string, string>} */
const TYPES = { svg: "image/svg+xml", png: "image/png", jpg: "image/jpeg", webp: "image/webp" };

/** @type {Record<string, string>} */
const files = JSON.parse(document.getElementById("files")?.textContent ?? "");
/** @type {Map<string, string>} */
const urls = new Map();

/** @type {(path: string, parts: () => BlobPart[], type: string) => string} */
function urlOf(path, parts, type) {
  const url = urls.get(path) ?? URL.createObjectURL(new Blob(parts(), { type }));
  urls.set(path, url);
  return url;
}

const workerScript = () => [`self.packedModule = "${files["pkg/worker_bg.wasm"]}";\n`, unpack(files["pkg/worker.js"])];

setRelease({
  readFile: async (path) => unpack(files[path]),
  pictureUrl: (path) => urlOf(path, () => [unpack(files[path])], TYPES[path.slice(path.lastIndexOf(".") + 1)]),
  workerUrl: async () => urlOf("pkg/worker.js", workerScript, "text/javascript"),
  onFirstScreen: () => new Promise(() => {}),
});

async function start() {
  const readRest = () => unpack(files["pkg/rest_bg.wasm"]);
  const module = new PageModule(readRest);
  const run = await module.loadFirst((imports) => WebAssembly.instantiate(unpack(files["pkg/page_bg.wasm"]), imports));
  await module.addRest(await WebAssembly.compile(readRest()));
  run();
}

// `boot.js` notices a failure, and says so.
if (!document.documentElement.hasAttribute("data-stopped")) start().catch(reportError);
