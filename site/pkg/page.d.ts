/* tslint:disable */
/* eslint-disable */

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly main: (a: number, b: number) => number;
    readonly wasm_bindgen__convert__closures_____invoke__h1025cfe0cb8b354b: (a: number, b: number, c: any, d: any) => void;
    readonly wasm_bindgen__convert__closures_____invoke__h5290f757829d3ad7: (a: number, b: number, c: any) => [number, number];
    readonly wasm_bindgen__convert__closures________invoke__h0165a886d27e7f0a: (a: number, b: number, c: any) => void;
    readonly wasm_bindgen__convert__closures________invoke__h1b76a35fe248d151: (a: number, b: number, c: any) => void;
    readonly wasm_bindgen__convert__closures_____invoke__h0856e18ef9830d04: (a: number, b: number, c: any) => void;
    readonly wasm_bindgen__convert__closures_____invoke__h147f7312fb789189: (a: number, b: number, c: any) => void;
    readonly wasm_bindgen__convert__closures_____invoke__h41ada8852bb4ae02: (a: number, b: number, c: any) => void;
    readonly wasm_bindgen__convert__closures_____invoke__h794a1f4d09db41d5: (a: number, b: number, c: any) => void;
    readonly wasm_bindgen__convert__closures_____invoke__h794a1f4d09db41d5_6: (a: number, b: number, c: any) => void;
    readonly wasm_bindgen__convert__closures_____invoke__h1b0083162867faa0: (a: number, b: number) => void;
    readonly wasm_bindgen__convert__closures_____invoke__hcfc36bb8efd9efb6: (a: number, b: number) => void;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_drop_slice: (a: number, b: number) => void;
    readonly __wbindgen_destroy_closure: (a: number, b: number) => void;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path?: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
