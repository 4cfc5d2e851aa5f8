// Loading, storing and exchanging whole themes.
import { ask } from "./ask.js";
import * as database from "./database.js";
import { keep } from "./offline.js";
import { readFiles, shown } from "./pictures.js";

/** @typedef {import("./pictures.js").Face} Face */

const edition = document.documentElement.dataset.edition || undefined;
export const editionName = () => edition;

/** @param {string} path */
const inRelease = (path) => new URL(`../${path}`, import.meta.url).href;

/** @param {string} path */
async function fetched(path) {
  const response = await fetch(inRelease(path));
  if (!response.ok) throw new Error("damaged");
  return response;
}

/** For tiles of up to 56 px. @type {(url: string, aspect: number) => Promise<string>} */
async function bitmapOf(url, aspect) {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  const height = Math.round(64 * Math.min(3, Math.max(1.5, devicePixelRatio)));
  const canvas = new OffscreenCanvas(Math.round(height * aspect), height);
  canvas.getContext("2d", { willReadFrequently: true })?.drawImage(image, 0, 0, canvas.width, height);
  return URL.createObjectURL(await canvas.convertToBlob());
}

/**
 * Adds a style rule that paints a picture, and returns its name. An SVG, which comes with its aspect,
 * serves until its bitmap is ready.
 * @type {(url: string, aspect?: number) => string}
 */
function spriteOf(url, aspect) {
  const rules = document.styleSheets[0];
  const name = String(rules.cssRules.length);
  const { style } = /** @type {CSSStyleRule} */ (rules.cssRules[rules.insertRule(`[data-sprite="${name}"] {}`, rules.cssRules.length)]);
  const paint = (/** @type {string} */ picture) => (style.backgroundImage = `url("${picture}")`);
  paint(url);
  if (aspect) bitmapOf(url, aspect).then(paint, () => {});
  return name;
}

/** A set is one sheet; each `<svg>` on it becomes a picture of its own. @param {string} id */
async function loadSheet(id) {
  const path = `art/${id}.svg`;
  const sheet = new DOMParser().parseFromString(await (await fetched(path)).text(), "image/svg+xml").documentElement;
  keep(path);
  const shared = sheet.querySelector("defs")?.outerHTML ?? "";
  return [...sheet.querySelectorAll("svg")].map((face) => {
    const { width, height } = face.viewBox.baseVal;
    const markup = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${shared}${face.innerHTML}</svg>`;
    const url = URL.createObjectURL(new Blob([markup], { type: "image/svg+xml" }));
    return { name: face.dataset.en ?? "", chinese: face.dataset.zh, url, aspect: width / height };
  });
}

async function loadEdition() {
  /** @type {{name: string, pictures: string[]}} */
  const { name, pictures } = await (await fetched("edition/theme.json")).json();
  return pictures.map((path, index) => ({ name: `${name} ${index + 1}`, url: inRelease(path) }));
}

/** @param {string} id */
async function own(id) {
  const theme = (await database.readAll()).find((theme) => theme.id === id);
  if (!theme) throw new Error("damaged");
  return theme;
}

/** @type {(id: string) => Promise<Face[]>} */
export async function loadTheme(id) {
  /** @type {Face[]} */
  const faces = id.startsWith("own-") ? (await own(id)).faces.map(shown) : await (id === "edition" ? loadEdition() : loadSheet(id));
  // A picture that is loaded already shows the moment that its card turns.
  const preloaded = (/** @type {string} */ src) => Object.assign(new Image(), { src });
  return faces.map((face) => (face.url ? { ...face, preloaded: preloaded(face.url), sprite: spriteOf(face.url, face.aspect) } : face));
}

export const listThemes = async () => (await database.readAll()).flatMap(({ id, name }) => [id, name]);

/** @type {(id: string, name: string, faces: Face[]) => import("./database.js").Theme} */
function record(id, name, faces) {
  const stored = faces.map(({ name, tile, source, crop, thumbnail }) => ({ name, tile, source, crop, thumbnail }));
  return { id, version: database.VERSION, name, faces: stored };
}

const storageFailed = () => Promise.reject(new Error("storage"));

/** @type {(id: string, name: string, faces: Face[]) => Promise<void>} */
export const saveTheme = (id, name, faces) => database.put(record(id, name, faces)).catch(storageFailed);

export const deleteTheme = database.remove;

/** @param {string} id */
export const exportTheme = async (id) => ask("zip", await own(id));

/** @type {(blob: Blob) => Promise<string>} */
function base64(blob) {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onerror: reject });
    reader.onload = () => resolve(String(reader.result).replace(/^.*?,/, ""));
    reader.readAsDataURL(blob);
  });
}

/** Ids and base64 zips, in turn. */
export async function backUpThemes() {
  const words = [];
  for (const theme of await database.readAll()) words.push(theme.id, await base64(await ask("zip", theme)));
  return words;
}

/** Stores nothing unless every theme reads whole. @param {string[]} words */
export async function restoreThemes(words) {
  const themes = [];
  for (let at = 0; at < words.length; at += 2) {
    const bytes = Uint8Array.from(atob(words[at + 1]), (character) => character.charCodeAt(0));
    const { name, faces, skipped } = await readFiles([new File([bytes], "theme.zip")], [], () => {});
    const fault = skipped.find((why, index) => index % 2 === 1 && why !== "duplicate");
    if (fault || !words[at].startsWith("own-")) throw new Error(fault ?? "damaged");
    themes.push(record(words[at], name, faces));
  }
  if (themes.length) await database.addAll(themes).catch(storageFailed);
}
