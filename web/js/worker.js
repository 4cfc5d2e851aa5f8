// Starts the worker. It is a classic script, since a page that is opened from a file may start no other kind.
import start from "@worker";
import { unpack } from "./packed.js";

// A game in one file puts this before the script.
const { packedModule } = /** @type {{packedModule?: string}} */ (globalThis);
start({ module_or_path: packedModule ? unpack(packedModule) : new URL("worker_bg.wasm", location.href) });
