import { XzReadableStream } from "xz-decompress";
import { bytesOf } from "./bytes.js";

/**
 * The files that `src/one_file.rs` packed, by their paths.
 * @param {string} text
 */
export async function unpack(text) {
  const packed = /** @type {ReadableStream<Uint8Array>} */ (new Response(bytesOf(atob(text))).body);
  const bytes = new Uint8Array(await new Response(new XzReadableStream(packed)).arrayBuffer());
  let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  /** @type {Record<string, Uint8Array<ArrayBuffer>>} */
  const files = {};
  for (const [path, length] of index) {
    files[path] = bytes.slice(at, at + length);
    at += length;
  }
  return files;
}
