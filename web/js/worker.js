// Starts the worker. It is a classic script, since a page that is opened from a file may start no other kind.
import start from "@worker";
import { bytesOf } from "./bytes.js";

// A game in one file puts this before the script.
const { inlineModule } = /** @type {{inlineModule?: string}} */ (globalThis);
start({ module_or_path: inlineModule ? bytesOf(atob(inlineModule)) : new URL("worker_bg.wasm", location.href) });
