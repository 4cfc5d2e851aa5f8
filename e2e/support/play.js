// Playing as a person does: by what the page shows, with real clicks.
import { expect, lianlian } from "./test.js";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const cell = (page, place) => page.locator(`[data-cell="${place}"]`);
export const faces = (page) => page.locator("[data-face]");
export const result = (page, kind) => page.locator(`[data-result="${kind}"]`);
export const toast = (page) => page.getByRole("status");
export const spoken = (page) => page.locator("[aria-live]");

/** Start and Resume take effect once the pictures have loaded. */
export async function press(page, name) {
  await button(page, name).click();
  if (["Start", "Resume"].includes(name)) await page.locator(".loading").waitFor({ state: "detached" });
}

/** Opens what lies under More: the first, in a page or a part of it. */
export async function openMore(within) {
  const rare = within.locator(".rare").first();
  if (!(await rare.evaluate((details) => details.open))) await rare.locator("> summary").click();
}

export async function fromMenu(page, name) {
  await press(page, "Menu");
  await press(page, name);
}

/** The places of the cells that are `frozen`, `veiled` or `pointed` at. */
export const marked = (page, mark) => page.$$eval(`[data-${mark}]`, (cells) => cells.map((cell) => cell.dataset.cell));
export const pointed = (page) => marked(page, "pointed");

/** What the tiles or cards in play are called. */
export const names = (page, face = "[data-face]") => page.$$eval(face, (cells) => cells.map((cell) => cell.ariaLabel.split(",")[0]));

function middleOfCell(place) {
  const element = document.querySelector(`[data-cell="${place}"]`);
  element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** The first click waits for the board to be at rest and uncovered. Waiting so for each would take two frames a pick. */
export async function pick(page, ...places) {
  const [first, ...rest] = places.flat();
  await cell(page, first).click();
  for (const place of rest) {
    // A frame has no mouse of its own.
    if (page.mouse) await page.mouse.click(...(await page.evaluate(middleOfCell, place)));
    else await cell(page, place).click();
  }
}

/** Stops the page's clock, so that a test says when time passes. */
export async function holdClock(page, time = "2026-12-25T12:00:00") {
  await page.clock.install({ time: new Date(time) - 3_600_000 });
  await page.clock.pauseAt(new Date(time));
}

export async function visit(page, route) {
  await page.goto(`#/${route}`);
  await page.locator("h1").waitFor({ state: "attached" });
}

export async function start(page, route) {
  if (route !== undefined) await visit(page, route);
  await press(page, "Start");
  await page.locator("[data-cell]").first().waitFor();
}

export async function choose(page, options) {
  for (const [label, value] of Object.entries(options)) {
    const group = page.getByRole("group", { name: label, exact: true, includeHidden: true });
    const control = page.locator("label.field").filter({ has: page.getByText(label, { exact: true }) }).locator("select, input, textarea");
    await group.or(control).first().waitFor({ state: "attached" });
    const closed = page.locator(".rare:not([open])").filter({ has: group.or(control) });
    if (await closed.count()) await closed.locator("> summary").click();
    if (await group.count()) {
      const radio = group.locator(`[value="${value}"]`);
      if (!(await radio.count())) await group.getByRole("button").click();
      await radio.check();
    } else if (typeof value === "boolean") await control.setChecked(value);
    else if (await control.evaluate((element) => element.tagName === "SELECT")) await control.selectOption(value);
    else await control.fill(value);
  }
}

export async function freePlay(page, game, options) {
  await visit(page, `${game}/setup`);
  await choose(page, options);
  await press(page, options["Your board"] ? "Play this board" : "Play");
  await start(page);
}

export const pasted = (page, board, options = {}) =>
  freePlay(page, "link", { Board: "pasted", "Lines may go around the board": false, ...options, "Your board": board });

export function rowsShown() {
  const rows = [];
  for (const element of document.querySelectorAll("[data-cell]")) {
    const [row, col] = element.dataset.cell.split(",");
    (rows[row] ??= [])[col] = "wall" in element.dataset ? -1 : Number(element.dataset.face ?? 0);
  }
  return rows;
}

export const places = ([a, b, c, d]) => [`${a},${b}`, `${c},${d}`];

export async function askEngine(page, command, rules = {}) {
  const rows = await page.evaluate(rowsShown);
  const ice = (await marked(page, "frozen")).map((place) => place.split(",").map(Number));
  const answer = JSON.parse(lianlian([command, "-", "--json"], JSON.stringify({ rows, ice, ring: false, ...rules })));
  return { ...answer, moves: answer.moves.map(places) };
}

export const solution = async (page, rules) => (await askEngine(page, "solve", rules)).moves;

export async function winLink(page, rules) {
  await pick(page, ...(await solution(page, rules)));
  await expect(result(page, "won")).toBeVisible();
}

/** The places of each pair, read off Memory's preview. */
export async function pairsShown(page) {
  const shown = await page.$$eval("[data-face]", (cells) => cells.map(({ dataset }) => [dataset.face, dataset.cell]));
  return [...new Set(shown.map(([face]) => face))].map((face) => shown.filter((card) => card[0] === face).map((card) => card[1]));
}

export async function memorise(page) {
  const pairs = await pairsShown(page);
  await press(page, "Ready");
  return pairs;
}

export async function winMemory(page) {
  await pick(page, ...(await memorise(page)));
  await expect(result(page, "won")).toBeVisible();
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return download.path();
}

export async function hideTab(page) {
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
    document.dispatchEvent(new Event("visibilitychange"));
  });
}
