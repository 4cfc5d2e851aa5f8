// Starts a game in one file, from the files that `src/one_file.rs` packed into it.
import { base64Of } from "./bytes.js";
import { PageModule } from "./module.js";
import { unpack } from "./packed.js";
import { setRelease } from "./release.js";

/** @type {Record<string, string>} */
const TYPES = { svg: "image/svg+xml", png: "image/png", jpg: "image/jpeg", webp: "image/webp" };

/** @type {Map<string, string>} */
const urls = new Map();

/** @type {(path: string, parts: () => BlobPart[], type: string) => string} */
function urlOf(path, parts, type) {
  const url = urls.get(path) ?? URL.createObjectURL(new Blob(parts(), { type }));
  urls.set(path, url);
  return url;
}

async function start() {
  const files = await unpack(document.getElementById("files")?.textContent ?? "");
  const workerScript = () => [
    `self.inlineModule = "${base64Of(files["pkg/worker_bg.wasm"])}";\n`,
    files["pkg/worker.js"],
  ];
  setRelease({
    readFile: async (path) => files[path] ?? Promise.reject(new Error(`${path} is not in this file`)),
    pictureUrl: (path) => urlOf(path, () => [files[path]], TYPES[path.slice(path.lastIndexOf(".") + 1)]),
    workerUrl: async () => urlOf("pkg/worker.js", workerScript, "text/javascript"),
    onFirstScreen: () => new Promise(() => {}),
  });
  const rest = files["pkg/rest_bg.wasm"];
  const module = new PageModule(() => rest);
  const run = await module.loadFirst((imports) => WebAssembly.instantiate(files["pkg/page_bg.wasm"], imports));
  await module.addRest(await WebAssembly.compile(rest));
  run();
}

// `boot.js` notices a failure, and says so.
if (!document.documentElement.hasAttribute("data-stopped")) start().catch(reportError);
