// Reading the board's canvas, since the elements over it do not prove what is seen.
import { expect } from "./test.js";
import { tap } from "./touch.js";

export const LINE = "rgb(255, 201, 77)";
export const REFUSED = "rgb(255, 138, 107)";
export const IVORY = "rgb(255, 251, 240)";

/** The middle of each cell that the canvas covers, scaled down to a few pixels. */
function samples() {
  const SIDE = 10;
  const canvas = document.querySelector(".board canvas");
  const frame = canvas.getBoundingClientRect();
  const ratio = canvas.width / frame.width;
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", { willReadFrequently: true });
  copy.drawImage(canvas, 0, 0);
  return [...document.querySelectorAll("[data-cell]")].flatMap((cell) => {
    const { left, top, right, bottom, width, height } = cell.getBoundingClientRect();
    if (left < frame.left - 1 || top < frame.top - 1 || right > frame.right + 1 || bottom > frame.bottom + 1) return [];
    const [across, down] = [width, height].map((side) => Math.round(side * 0.8 * ratio));
    const [x, y] = [left - frame.left, top - frame.top].map((edge) => Math.round(edge * ratio));
    // A tile sits on whole device pixels, so its own edges say where to look.
    const edge = (...line) =>
      Math.max(0, copy.getImageData(...line).data.findIndex((value, at) => at % 4 === 3 && value === 255) >> 2);
    const corner = [x + edge(x, y + (down >> 1), across, 1), y + edge(x + (across >> 1), y, 1, down)];
    const { data } = copy.getImageData(corner[0] + (across >> 4), corner[1] + (down >> 4), across, down);
    const sums = Array(SIDE * SIDE * 4).fill(0);
    data.forEach((value, index) => {
      const [column, row] = [((index >> 2) % across) / across, Math.floor((index >> 2) / across) / down];
      sums[(Math.floor(row * SIDE) * SIDE + Math.floor(column * SIDE)) * 4 + (index & 3)] += value;
    });
    const look = sums.map((sum) => (sum * SIDE * SIDE) / (across * down));
    return [{ place: cell.dataset.cell, name: cell.ariaLabel.split(/[,،]/)[0], look }];
  });
}

const difference = (a, b) => Math.max(...a.map((value, index) => Math.abs(value - b[index])));
export const isAlike = (a, b) => difference(a, b) < 24;

/**
 * Waits until the canvas shows what the labels say: nothing in an empty cell, and one look for each name, unlike any
 * other. Looks that are `known` from earlier must be the same again. Gives the looks, by name.
 */
export async function expectPaintedAsTold(page, known = new Map()) {
  let looks;
  const faults = async () => {
    looks = new Map(known);
    const cells = await page.evaluate(samples);
    const isWrong = ({ name, look }) => {
      if (look.every((value) => value === 0)) return name !== "Empty";
      if (name === "Empty") return true;
      if (looks.has(name)) return !isAlike(looks.get(name), look);
      const isTaken = [...looks.values()].some((other) => isAlike(other, look));
      looks.set(name, look);
      return isTaken;
    };
    return cells.length
      ? cells.filter(isWrong).map(({ place, name }) => `${name} at ${place}`)
      : ["nothing is painted"];
  };
  await expect.poll(faults).toEqual([]);
  return looks;
}

/** For each pixel of the canvas under a cell, whether it is close to a colour. */
const matches = (page, colour, place) =>
  page.evaluate(
    ([colour, place]) => {
      const canvas = document.querySelector(".board canvas");
      const [frame, cell] = [canvas, document.querySelector(`[data-cell="${place}"]`)].map((element) =>
        element.getBoundingClientRect(),
      );
      const ratio = canvas.width / frame.width;
      const [width, height] = [cell.width, cell.height].map((side) => Math.round(side * ratio));
      const copy = new OffscreenCanvas(width, height).getContext("2d");
      copy.drawImage(canvas, Math.round((frame.left - cell.left) * ratio), Math.round((frame.top - cell.top) * ratio));
      const [{ data }, wanted] = [copy.getImageData(0, 0, width, height), colour.match(/[\d.]+/g).slice(0, 3)];
      const isClose = (at) =>
        data[at + 3] > 127 && wanted.every((value, part) => Math.abs(data[at + part] - value) < 24);
      return Array.from({ length: height }, (_, y) =>
        Array.from({ length: width }, (_, x) => isClose((y * width + x) * 4)),
      );
    },
    [colour, place],
  );

export const pixelsOf = async (page, colour, place) =>
  (await matches(page, colour, place)).flat().filter(Boolean).length;

/** The shorter side of a card, or of a painted tile's face, in CSS pixels. */
export async function tileSide(page) {
  const first = page.locator("[data-face]").first();
  const card = await first.evaluate(({ firstChild: card }) => card && Math.min(card.offsetWidth, card.offsetHeight));
  if (card) return card;
  const rows = await matches(page, IVORY, await first.getAttribute("data-cell"));
  const width = Math.max(...rows.map((row) => row.lastIndexOf(true) - row.indexOf(true) + 1));
  const height = rows.filter((row) => row.includes(true)).length;
  return Math.min(width, height) / (await page.evaluate(() => devicePixelRatio));
}

/** Keeps the canvas's pixels, and gives a point of the screen that is well inside a painted tile, near the middle. */
function findPaintedTile() {
  const canvas = document.querySelector(".board canvas");
  const { width, height } = canvas;
  const copy = new OffscreenCanvas(width, height).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  window.pixelsBefore = copy.getImageData(0, 0, width, height).data;
  const frame = canvas.getBoundingClientRect();
  const ratio = width / frame.width;
  const margin = Math.ceil(4 * ratio);
  const isSolid = (x, y) =>
    copy
      .getImageData(x - margin, y - margin, 2 * margin, 2 * margin)
      .data.every((value, at) => at % 4 < 3 || value === 255);
  for (let y = height >> 1; y < height; y += 2) {
    for (let x = width >> 1; x < width; x += 2) {
      if (isSolid(x, y)) return { x: frame.left + x / ratio, y: frame.top + y / ratio };
    }
  }
  return null;
}

/** How far from a point the furthest pixel is that has changed since; `null` if none has. */
function reachOfChange(point) {
  const canvas = document.querySelector(".board canvas");
  const { width, height } = canvas;
  const copy = new OffscreenCanvas(width, height).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  const frame = canvas.getBoundingClientRect();
  const ratio = width / frame.width;
  let reach = null;
  copy.getImageData(0, 0, width, height).data.forEach((value, at) => {
    if (Math.abs(value - window.pixelsBefore[at]) < 40) return;
    const [x, y] = [frame.left + ((at >> 2) % width) / ratio, frame.top + (at >> 2) / width / ratio];
    reach = Math.max(reach, Math.abs(x - point.x), Math.abs(y - point.y));
  });
  return reach;
}

/** Taps a tile where it is painted, without asking the grid. That very tile must light up. It is then let go. */
export async function expectTapToTakePaintedTile(page) {
  await expectPaintedAsTold(page);
  const point = await page.evaluate(findPaintedTile);
  await tap(page, point);
  const held = page.locator('[aria-selected="true"]');
  const { width, height } = await held.boundingBox();
  await expect.poll(() => page.evaluate(reachOfChange, point)).not.toBeNull();
  expect(await page.evaluate(reachOfChange, point)).toBeLessThan(1.3 * Math.max(width, height));
  await tap(page, point);
  await expect(held).toHaveCount(0);
}
