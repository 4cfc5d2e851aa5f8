// Hands slow work to the worker, which starts when it is first needed.

/** @typedef {typeof import("./worker.js").jobs} Jobs */

/** @type {Worker | undefined} */
let worker;
/** @type {Map<number, {resolve: (value: never) => void, reject: (error: Error) => void}>} */
const pending = new Map();
let asked = 0;

function startWorker() {
  const started = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  started.onmessage = ({ data: { id, value, failure } }) => {
    if (failure) pending.get(id)?.reject(new Error(failure));
    else pending.get(id)?.resolve(/** @type {never} */ (value));
    pending.delete(id);
  };
  started.onerror = () => {
    worker = undefined;
    pending.forEach(({ reject }) => reject(new Error("the worker could not start")));
    pending.clear();
  };
  return started;
}

/**
 * @template {keyof Jobs} Job
 * @param {Job} job
 * @param {Parameters<Jobs[Job]>} args
 * @returns {Promise<Awaited<ReturnType<Jobs[Job]>>>}
 */
export function ask(job, ...args) {
  return new Promise((resolve, reject) => {
    pending.set(++asked, { resolve, reject });
    (worker ??= startWorker()).postMessage({ id: asked, job, args });
  });
}

/** @param {string} code */
export const study = (code) => ask("study", code);

/** @type {(text: string, ring: boolean, shift: string, zeroIsFace: boolean) => Promise<string[]>} */
export const readBoard = (text, ring, shift, zeroIsFace) => ask("readBoard", text.normalize(), ring, shift, zeroIsFace);
