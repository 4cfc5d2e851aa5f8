// Small services of the browser that the page calls from Rust.

/**
 * @param {Promise<unknown>} promise
 * @param {(value: unknown, failure?: string) => void} done
 */
export function settle(promise, done) {
  promise.then(done, (error) => done(undefined, String(error?.message ?? error)));
}

/** @param {string} selector a field, whose text stays selected if copying is refused */
export async function copy(selector) {
  const field = /** @type {HTMLTextAreaElement} */ (document.querySelector(selector));
  field.select();
  // Plain http has no clipboard API.
  return document.execCommand("copy") || navigator.clipboard.writeText(field.value).then(() => true);
}

/** The page's address, unless it only works on this machine or network. */
export function shareableAddress() {
  const local = /^(127|10|0|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$|^[^.]*$|\.(localhost|local|lan|home\.arpa|internal)$/;
  return local.test(location.hostname) ? undefined : location.origin + location.pathname;
}

export const persist = async () => (await navigator.storage?.persist?.()) ?? false;

/** Days since 1970 on the player's own calendar. */
export function localDays() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
}

export const randomWord = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** @param {string} language */
export function setLanguage(language) {
  document.documentElement.lang = language;
}

export const askedLanguage = () => new URLSearchParams(location.search).get("lang")?.match(/^(en|zh)/)?.[0];

export function forgetAskedLanguage() {
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(null, "", address);
}
