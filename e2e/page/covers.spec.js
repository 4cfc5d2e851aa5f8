// Ice and veils, by touch on a phone, and the Journey's second half.
import { facesUnderVeils, winLevels } from "../support/journey.js";
import {
  cell,
  choose,
  faces,
  freePlay,
  marked,
  pick,
  places,
  press,
  result,
  rowsShown,
  solution,
  spoken,
  start,
  toast,
  visit,
  winLink,
} from "../support/play.js";
import { create, join, startRound, test } from "../support/rooms.js";
import { expect, lianlian } from "../support/test.js";
import { PHONE, tap } from "../support/touch.js";

test.use(PHONE);

const RING = { ring: true };
const tapCells = (page, ...where) => tap(page, ...where.flat().map((place) => cell(page, place)));
const deal = (options) => JSON.parse(lianlian(["deal", "--json", ...options.split(" ")]));

test("a link deals the ice that the program does; it cannot be picked, thaws, and comes back with undo", async ({
  page,
}) => {
  const { rows, ice, solution: moves } = deal("--size 6x8 --faces 12 --ice 8 --seed 3");
  await start(page, "play/link?size=6x8&faces=12&ice=8&seed=3");
  expect(await page.evaluate(rowsShown)).toEqual(rows);
  const frozen = ice.map(String);
  expect(await marked(page, "frozen")).toEqual(frozen);

  await expect(cell(page, frozen[0])).toHaveAccessibleName(/, frozen, row/);
  await tapCells(page, frozen[0], frozen[0]);
  await expect(toast(page)).toContainText("Frozen.");
  await expect(page.locator("[aria-selected=true]")).toHaveCount(0);

  let played = 0;
  while ((await marked(page, "frozen")).length === 8) await tapCells(page, places(moves[played++]));
  await expect(spoken(page)).toContainText("Tiles thawed:");
  const left = await marked(page, "frozen");
  await page.reload();
  await press(page, "Resume");
  await expect.poll(() => marked(page, "frozen")).toEqual(left);
  await press(page, "Undo");
  await expect.poll(() => marked(page, "frozen")).toEqual(frozen);
  await press(page, "Shuffle");
  expect(await marked(page, "frozen")).toEqual(frozen);
  await winLink(page, RING);
});

test("ice with a shift is refused in words", async ({ page }) => {
  await visit(page, "play/link?preset=shisen&ice=4&shift=down");
  await expect(page.getByText("Ice goes only with tiles that do not slide.")).toBeVisible();
});

test("a veiled face is in the page only while it is held, or just missed", async ({ page }) => {
  const { rows, solution: moves } = deal("--size 4x6 --faces 12 --seed 5");
  await start(page, "play/link?size=4x6&faces=12&veils=24&seed=5");
  const markup = () =>
    page.$$eval("[data-cell]", (cells) => cells.map((cell) => cell.outerHTML.replace(/[\d-]+|tabindex="[^"]*"/g, "")));
  expect(new Set(await markup()).size).toBe(1);
  await expect(faces(page)).toHaveCount(0);
  await expect(cell(page, "0,0")).toHaveAccessibleName("Veiled tile, row 1, column 1");

  await tapCells(page, "0,0");
  await expect(cell(page, "0,0")).toHaveAttribute("data-face", String(rows[0][0]));
  const other = `1,${rows[1].findIndex((face) => face !== rows[0][0])}`;
  await tapCells(page, other);
  await expect(cell(page, other)).toHaveAttribute("data-face");
  await expect(faces(page)).toHaveCount(0);

  expect(await facesUnderVeils(page)).toEqual(rows);
  await pick(page, ...moves.map(places));
  await expect(result(page, "won")).toBeVisible();
  await expect(result(page, "won")).not.toContainText("with help");
});

test("free play offers both", async ({ page }) => {
  await freePlay(page, "link", { Board: "shisen-small", Ice: "few", Veils: "many" });
  expect((await marked(page, "frozen")).length).toBe(10);
  expect((await marked(page, "veiled")).length).toBe(21);
});

test("a room deals everyone the same ice and veils", async ({ device }) => {
  const host = await device();
  const guest = await join(await device(), await create(host), "Guest");
  await host.getByText("Change the game").click();
  await choose(host, { Ice: true, Veils: true });
  await startRound(host, host, guest);
  for (const mark of ["frozen", "veiled"]) {
    await expect(host.locator(`[data-${mark}]`)).toHaveCount(4);
    await expect.poll(() => marked(guest, mark)).toEqual(await marked(host, mark));
  }
  const rows = await facesUnderVeils(guest);
  await pick(guest, ...(await solution(guest, { rows })));
  await expect(host.locator('[data-player="Guest"]')).toHaveAttribute("data-place", "1");
});

test("the first level with ice offers its lesson, which leads back to it", async ({ page }) => {
  await winLevels(page, 32);
  await visit(page, "link/journey/33");
  await page.getByRole("link", { name: "A short lesson in ice" }).tap();
  await expect(page.getByText("Lesson: 1 of 2")).toBeVisible();
  await tapCells(page, "0,0", "0,3", "1,0", "1,3");
  await expect(page.getByText("Lesson: 2 of 2")).toBeVisible();
  await tapCells(page, "0,0", "0,3", "1,0", "1,3", "2,0", "2,3");
  await page.getByRole("link", { name: "Play level 33" }).click();
  await start(page);
  await winLink(page, RING);
});

test("the Journey ends, and its rewards can be used in other games", async ({ page }) => {
  await winLevels(page, 63);
  await start(page, "link/journey/64");
  await winLink(page, { ring: true, rows: await facesUnderVeils(page) });
  await expect(result(page, "won")).toContainText("The Journey is complete!");
  await page.getByRole("switch", { name: "Use the card back “Aurora” everywhere" }).check();
  await visit(page, "settings");
  await choose(page, { Table: "4" });
  await visit(page, "memory");
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-back", "7");
  await expect(page.locator("[data-table]").first()).toHaveAttribute("data-table", "4");
});

test("on the largest board, a hint after a careless move marks a pair that links", async ({ page }) => {
  test.slow();
  const { rows } = deal("--size 48x48 --faces 255 --seed 1");
  const legal = JSON.parse(lianlian(["moves", "-", "--json"], JSON.stringify({ rows }))).moves.map(places);
  await start(page, "play/link?size=48x48&faces=255&seed=1");
  await pick(page, legal.at(-1));
  await press(page, "Hint");
  await expect(page.locator("[data-pointed]")).toHaveCount(2, { timeout: 30_000 });
  await expect(page.getByText("Thinking…")).toBeHidden();
  await pick(page, await marked(page, "pointed"));
  await expect(faces(page)).toHaveCount(48 * 48 - 4);
});
