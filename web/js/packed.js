import { inflateSync } from "fflate";
import { bytesOf } from "./bytes.js";

/**
 * A file as `src/one_file.rs` packs it.
 * @param {string} text
 */
export function unpack(text) {
  return /** @type {Uint8Array<ArrayBuffer>} */ (inflateSync(bytesOf(atob(text))));
}
