// The files of the release that the page came with. A site fetches them, and a game in one file unpacks them.

/**
 * @typedef {object} Release
 * @property {(path: string) => Promise<Uint8Array>} readFile
 * @property {(path: string) => string} pictureUrl
 * @property {() => Promise<string>} workerUrl fails if the worker could not start
 * @property {() => Promise<void>} onFirstScreen resolves if ever a newer release takes over
 */

/** @type {Release} */
let release;

/** @param {Release} given */
export function setRelease(given) {
  release = given;
}

/** @type {Release["readFile"]} */
export const readFile = (path) => release.readFile(path);
/** @type {Release["pictureUrl"]} */
export const pictureUrl = (path) => release.pictureUrl(path);
/** @type {Release["workerUrl"]} */
export const workerUrl = () => release.workerUrl();
/** @type {Release["onFirstScreen"]} */
export const onFirstScreen = () => release.onFirstScreen();
