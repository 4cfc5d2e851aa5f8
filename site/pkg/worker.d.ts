/* tslint:disable */
/* eslint-disable */

export class Zip {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * JSON: `null` for a plain zip of pictures.
     */
    manifest(): string;
    constructor(bytes: Uint8Array | number[]);
    path(index: number): Uint8Array | undefined;
    read(index: number): Uint8Array;
}

export class ZipWriter {
    free(): void;
    [Symbol.dispose](): void;
    add(path: string, bytes: Uint8Array | number[]): void;
    finish(manifest: string): Uint8Array;
    constructor();
}

/**
 * On success: `solvable`, `impossible` or `unknown`, the code of a game on the board, and its faces' names.
 * Otherwise: the kind of fault, and what the page's sentence about it needs.
 * `ring` and `shift` apply to a grid; JSON has its own.
 */
export function readBoard(text: string, ring: boolean, shift: string, zero_is_face: boolean): string[];

/**
 * [`Game::study`] as numbers: the depth proved lost and the depth found winnable, each plus one or 0 for
 * none, then four for each move of the solution.
 */
export function study(code: string): Uint32Array;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_zip_free: (a: number, b: number) => void;
    readonly __wbg_zipwriter_free: (a: number, b: number) => void;
    readonly readBoard: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number];
    readonly study: (a: number, b: number) => [number, number];
    readonly zip_manifest: (a: number) => [number, number, number, number];
    readonly zip_open: (a: number, b: number) => [number, number, number];
    readonly zip_path: (a: number, b: number) => [number, number];
    readonly zip_read: (a: number, b: number) => [number, number, number, number];
    readonly zipwriter_add: (a: number, b: number, c: number, d: number, e: number) => void;
    readonly zipwriter_finish: (a: number, b: number, c: number) => [number, number, number, number];
    readonly zipwriter_new: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __externref_drop_slice: (a: number, b: number) => void;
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
