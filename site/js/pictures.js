// Turns files and words into a theme's faces. Failures are codes that the page has words for.
import { ask } from "./ask.js";

/** @typedef {import("./database.js").StoredFace & {url?: string, aspect?: number, chinese?: string}} Face */
/** @typedef {{name: string, faces: Face[], skipped: string[]}} Intake names and faults take turns in `skipped` */
/** @typedef {{name: string, label?: string, read?: () => Promise<Blob>}} Item a word if there is nothing to read */

const MAX_BYTES = 100 * 2 ** 20;
const MAX_PIXELS = 260e6;
const MAX_ZIP_BYTES = 2 ** 30;
const MAX_FACES = 255;
const MAX_NAME = 40;
/** Thumbnails that differ by no more than this in any channel are one picture. */
const SAME_WITHIN = 6;
const SVG_SIDE = 640;
const AT_ONCE = 2;

/** @param {import("./database.js").Image} image */
const blobOf = ({ bytes, type }) => new Blob([bytes], { type });

/** @type {(face: import("./database.js").StoredFace) => Face} */
export const shown = (face) => ({ ...face, url: face.tile && URL.createObjectURL(blobOf(face.tile)) });

/** @param {string} name */
const clipped = (name) => [...name.trim()].slice(0, MAX_NAME).join("");

/** @type {(a: Face, b: Face) => boolean} */
function same({ name, thumbnail }, other) {
  if (!thumbnail || !other.thumbnail) return !thumbnail && !other.thumbnail && name === other.name;
  return other.thumbnail.every((value, index) => Math.abs(value - thumbnail[index]) <= SAME_WITHIN);
}

/** @type {(intake: Intake, known: Face[], name: string, face: Face) => void} */
function admit(intake, known, name, face) {
  const all = [...known, ...intake.faces];
  if (all.length >= MAX_FACES) intake.skipped.push(name, "too-many");
  else if (all.some((other) => same(face, other))) intake.skipped.push(name, "duplicate");
  else intake.faces.push(shown(face));
}

/**
 * Loading reads the header alone. As an image, an SVG runs no script and fetches nothing.
 * @type {(file: Blob) => Promise<HTMLImageElement>}
 */
function measure(file) {
  const image = new Image();
  return new Promise((resolve, reject) => {
    Object.assign(image, { onload: () => resolve(image), onerror: reject, src: URL.createObjectURL(file) });
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** Only the page's own thread can draw an SVG. It is fitted whole into a square. @param {HTMLImageElement} image */
function rasterise(image) {
  const canvas = new OffscreenCanvas(SVG_SIDE, SVG_SIDE);
  const [width, height] = [image.naturalWidth || SVG_SIDE, image.naturalHeight || SVG_SIDE];
  const [across, down] = [width, height].map((side) => (side * SVG_SIDE) / Math.max(width, height));
  canvas.getContext("2d")?.drawImage(image, (SVG_SIDE - across) / 2, (SVG_SIDE - down) / 2, across, down);
  return canvas.convertToBlob();
}

/** A file is judged by its contents, never by its name. @param {Blob} file */
async function readPicture(file) {
  if (file.size === 0) throw new Error("empty");
  if (file.size > MAX_BYTES) throw new Error("too-large");
  const head = await file.slice(0, 4096).text();
  const isSvg = /^\s*</.test(head) && head.includes("<svg");
  const unreadable = () => Promise.reject(new Error(/ftyp(hei|hev|mif)/.test(head.slice(0, 16)) ? "heic" : "not-picture"));
  const image = await measure(file.slice(0, file.size, isSvg ? "image/svg+xml" : "")).catch(unreadable);
  if (!isSvg && image.naturalWidth * image.naturalHeight > MAX_PIXELS) throw new Error("too-large");
  return ask("shrink", isSvg ? await rasterise(image).catch(unreadable) : file).catch(unreadable);
}

/** @type {(file: File, intake: Intake, handles: number[]) => Promise<Item[]>} */
async function itemsOf(file, intake, handles) {
  if ((await file.slice(0, 2).text()) !== "PK") return [{ name: file.name, read: async () => file }];
  if (file.size > MAX_ZIP_BYTES) throw new Error("too-large");
  const { handle, manifest, paths } = await ask("openZip", file);
  handles.push(handle);
  intake.name ||= clipped(manifest?.name ?? file.name.replace(/\.zip$/i, ""));
  /** @param {string} path */
  const item = (path) => ({ name: path.replace(/.*\//, ""), read: () => ask("unzip", handle, paths.indexOf(path)) });
  if (manifest) return manifest.faces.map(({ name, picture }) => ({ ...(picture ? item(picture) : { name }), label: name }));
  if (!paths.length) throw new Error("empty");
  return [...paths].sort((a, b) => a.localeCompare(b, undefined, { numeric: true })).map(item);
}

/** @type {(files: File[], known: Face[], progress: (percent: number) => void) => Promise<Intake>} */
export async function readFiles(files, known, progress) {
  /** @type {Intake} */
  const intake = { name: "", faces: [], skipped: [] };
  /** @type {(name: string) => (error: Error) => undefined} */
  const skip = (name) => (error) => void intake.skipped.push(name, error.message);
  /** @type {number[]} */
  const handles = [];
  const items = [];
  for (const file of files) items.push(...((await itemsOf(file, intake, handles).catch(skip(file.name))) ?? []));

  /** @type {(item: Item) => Promise<Face>} */
  const read = async ({ name, label, read }) => {
    if (known.length + intake.faces.length >= MAX_FACES) throw new Error("too-many");
    return { name: clipped(label ?? name.replace(/\.[^.]*$/, "")) || "?", ...(read && (await readPicture(await read()))) };
  };
  for (let done = 0; done < items.length; done += AT_ONCE) {
    const batch = items.slice(done, done + AT_ONCE);
    const faces = await Promise.all(batch.map((item) => read(item).catch(skip(item.name))));
    faces.forEach((face, index) => face && admit(intake, known, batch[index].name, face));
    progress((100 * (done + batch.length)) / items.length);
  }
  await Promise.all(handles.map((handle) => ask("closeZip", handle)));
  return intake;
}

/**
 * Lines and commas part entries; failing those, spaces do; a single run is taken a character at a time.
 * @type {(text: string, known: Face[]) => Intake}
 */
export function readWords(text, known) {
  const whole = text.normalize().trim();
  const separator = [/[\n,;，；、\t]/, /\s/].find((pattern) => pattern.test(whole));
  /** @param {string} run */
  const characters = (run) => [...new Intl.Segmenter().segment(run)].map(({ segment }) => segment);
  const entries = separator ? whole.split(separator) : /^\p{sc=Latin}+$/u.test(whole) ? [whole] : characters(whole);
  /** @type {Intake} */
  const intake = { name: "", faces: [], skipped: [] };
  for (const name of entries.map(clipped).filter(Boolean).slice(0, 4 * MAX_FACES)) admit(intake, known, name, { name });
  return intake;
}

/** @param {Face} face */
export const cropOf = (face) => Int32Array.from(face.crop ?? [50, 50, 100]);

let lastSource = "";

/** @param {Face} face */
export function sourceOf({ source }) {
  URL.revokeObjectURL(lastSource);
  return source && (lastSource = URL.createObjectURL(blobOf(source)));
}

/** @type {(face: Face, name: string, ...crop: number[]) => Promise<Face>} */
export async function recrop(face, name, ...crop) {
  const cut = face.source && { crop, ...(await ask("crop", blobOf(face.source), crop)) };
  return shown({ ...face, name: clipped(name) || face.name, ...cut });
}
