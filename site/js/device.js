// Small services of the browser that the page calls from Rust.

const MAX_BACKUP_BYTES = 200 * 2 ** 20;

/**
 * @param {Promise<unknown>} promise
 * @param {(value: unknown, failure?: string) => void} done
 */
export function settle(promise, done) {
  promise.then(done, (error) => done(undefined, String(error?.message ?? error)));
}

/** @type {ResizeObserver | undefined} */
let observer;
/** @type {Element | null} */
let stage = null;

export function afterDrawing() {
  const dialog = document.querySelector("dialog");
  if (dialog) dialog.ariaLabel = dialog.querySelector("h2")?.textContent ?? null;
  if (dialog && !dialog.open) dialog.showModal();
  const shown = document.querySelector(".stage");
  if (shown === stage) return;
  stage = shown;
  observer?.disconnect();
  if (shown) observer?.observe(shown);
}

/**
 * Reports the room for the board, and pinches on a board that pans.
 * @param {(width: number, height: number) => void} resized
 * @param {(factor: number, unused: number) => void} zoomed
 */
export function watchStage(resized, zoomed) {
  observer = new ResizeObserver(([{ contentRect }]) => resized(contentRect.width, contentRect.height));
  /** @type {(event: Event, factor: number, x: number, y: number) => void} */
  const zoom = (event, factor, x, y) => {
    const scroller = /** @type {Element} */ (event.target).closest?.("[data-pans]");
    if (!scroller) return;
    if (event.cancelable) event.preventDefault();
    // The point between the fingers stays where it is.
    const { left, top } = scroller.getBoundingClientRect();
    const [width, fromLeft, fromTop] = [scroller.scrollWidth, scroller.scrollLeft + x - left, scroller.scrollTop + y - top];
    zoomed(factor, 0);
    const grown = scroller.scrollWidth / width;
    scroller.scrollTo(fromLeft * grown - (x - left), fromTop * grown - (y - top));
  };
  let spread = 0;
  addEventListener("touchstart", () => (spread = 0), { passive: true });
  /** @param {TouchEvent} event */
  const pinch = (event) => {
    const [a, b] = event.touches;
    if (!b) return;
    const before = spread;
    spread = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    zoom(event, before ? spread / before : 1, (a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2);
  };
  addEventListener("touchmove", pinch, { passive: false });
  /** @param {WheelEvent} event */
  const wheel = (event) => event.ctrlKey && zoom(event, 2 ** (-event.deltaY / 200), event.clientX, event.clientY);
  addEventListener("wheel", wheel, { passive: false });
}

/** @param {(files: File[]) => void} arrived hears of files dropped or pasted anywhere */
export function watchFiles(arrived) {
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const take = (event, data) => {
    // Cells copied from a spreadsheet come with a picture of themselves.
    const typing = event.target instanceof HTMLTextAreaElement && data?.types.includes("text/plain");
    if (!data?.files.length || typing) return;
    event.preventDefault();
    arrived([...data.files]);
  };
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));
}

/** @param {Event} event */
export function filesOf(event) {
  const input = /** @type {HTMLInputElement} */ (event.target);
  const files = [...(input.files ?? [])];
  // Choosing the same file again should count as a change.
  input.value = "";
  return files;
}

/** @param {File} file */
export async function readText(file) {
  if (file.size > MAX_BACKUP_BYTES) throw new Error("too-large");
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder({ 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8").decode(bytes);
}

/**
 * @param {string} name
 * @param {BlobPart} contents
 */
export function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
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
