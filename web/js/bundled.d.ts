// What `xtask/bundle.js` provides.

declare const IS_DRAFT: boolean;
/** What the first part imports its stubs from, and exports their table as. */
declare const STUBS: { module: string; table: string };

/** wasm-bindgen's script for the page. */
declare module "@page" {
  export function getImports(): WebAssembly.Imports;
  /** Runs `main`. */
  export function finishStart(instance: WebAssembly.Instance, module: WebAssembly.Module): unknown;
}

/** wasm-bindgen's script for the worker. */
declare module "@worker" {
  export default function start(options: { module_or_path: BufferSource | URL }): Promise<unknown>;
}
