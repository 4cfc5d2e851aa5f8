import axe from "axe-core";
import { expect, test } from "../support/test.js";
import { expectPaintedAsTold, pixelsOf } from "../support/paint.js";
import { tour } from "../support/tour.js";
import { cell, faces, pairsShown, pick, press, result, solution, spoken, start, visit } from "../support/play.js";

async function pickByKeys(page, places) {
  for (const place of places.flat()) {
    const [row, col] = place.split(",").map(Number);
    for (const key of ["Control+Home", ...Array(row).fill("ArrowDown"), ...Array(col).fill("ArrowRight"), "Enter"]) await page.keyboard.press(key);
  }
}

test("both games are finished by keyboard alone, and spoken", async ({ page }) => {
  await visit(page, "settings");
  await page.getByLabel("No time limits").check();
  await visit(page, "link");
  await page.getByRole("button", { name: "Start", exact: true }).press("Enter");
  await expect(page.locator("[data-cell][tabindex='0']")).toBeFocused();
  await page.keyboard.press("Control+End");
  await expect(cell(page, "9,9")).toBeFocused();
  await page.keyboard.press("h");
  await expect(spoken(page)).toHaveText(/^Hint: .+, at row \d+, column \d+ and row/);
  const [first, ...rest] = await solution(page);
  await pickByKeys(page, [first]);
  await expect(spoken(page)).toContainText("Pairs left: 17");
  await pickByKeys(page, rest);
  await expect(result(page, "won")).toBeFocused();

  await visit(page, "memory");
  await page.getByRole("button", { name: "Start", exact: true }).press("Enter");
  await faces(page).first().waitFor();
  const pairs = await pairsShown(page);
  await expect(page.getByRole("button", { name: "Ready" })).toBeFocused();
  await page.keyboard.press("Enter");
  const hidden = () => page.$$eval("[data-cell]", (cells) => cells.map((cell) => cell.innerHTML + cell.ariaLabel.split(",")[0]));
  await expect.poll(async () => new Set(await hidden()).size).toBe(1);
  await pickByKeys(page, pairs.slice(0, 1));
  await expect(spoken(page)).toHaveText(/^\d+, row \d, column \d. A pair!/);
  await pickByKeys(page, pairs.slice(1));
  await expect(result(page, "won")).toBeFocused();
});

/** Marks what has the focus, and says whether Tab should go on. */
function noteFocus() {
  const { activeElement: element, body } = document;
  if (element === body) return (window.laps += 1) < 2;
  const hasRing = (part) => part && getComputedStyle(part).outlineStyle !== "none";
  // A board paints its own. A hidden input lends its ring to what stands for it.
  const isShown = element.matches("[data-cell]") || [element, element.parentElement, element.nextElementSibling].some(hasRing);
  window.reached.set(element, isShown);
  return (window.presses += 1) < 400;
}

function offeredControls() {
  const controls = (document.querySelector("dialog") ?? document).querySelectorAll("a[href], button, input, select, textarea, summary");
  const isOffered = (control) => control.checkVisibility({ visibilityProperty: true }) && !control.disabled && !control.closest("[inert]");
  // Arrows move within a grid, or a group of radio buttons.
  const isStop = (control) => (control.role === "gridcell" ? control.tabIndex === 0 : control.type !== "radio" || control.checked);
  return [...controls].filter(isOffered).filter(isStop);
}

/** Nothing if a control came during the walk, as a QR code does: Tab may have passed its place by then. */
function missedByKeyboard([before, after]) {
  if (!after.every((control) => before.includes(control))) return undefined;
  const flaw = (control) => ({ undefined: "not reached", false: "shows no focus" })[window.reached.get(control)];
  return after.filter(flaw).map((control) => `${flaw(control)}: ${control.outerHTML.slice(0, 80)}`);
}

/** Tabs round the screen, and again if it changed meanwhile. Gives what is wrong. */
async function tabRound(page) {
  for (let walk = 0; walk < 5; walk++) {
    const before = await page.evaluateHandle(offeredControls);
    await page.evaluate(() => void Object.assign(window, { reached: new Map(), laps: 0, presses: 0 }));
    do await page.keyboard.press("Tab");
    while (await page.evaluate(noteFocus));
    const flaws = await page.evaluate(missedByKeyboard, [before, await page.evaluateHandle(offeredControls)]);
    if (flaws) return flaws;
  }
  return ["its controls keep changing"];
}

test("on every screen, Tab reaches each control and shows where it is", async ({ page }) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.setViewportSize({ width: 768, height: 1024 });
  const found = [];
  await tour(page, "en", async (screen) => {
    const before = await page.evaluateHandle(() => document.activeElement);
    found.push(...(await tabRound(page)).map((flaw) => `${screen}: ${flaw}`));
    await before.evaluate((element) => element.focus());
  });
  expect(found).toEqual([]);
});

test("reduced motion and forced colours are honoured", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce", forcedColors: "active" });
  await start(page, "link");
  const [first, second] = await solution(page);
  await pick(page, first);
  await expectPaintedAsTold(page);
  await pick(page, second[0]);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  const highlight = await page.evaluate(() => getComputedStyle(Object.assign(document.body.appendChild(document.createElement("i")), { style: "forced-color-adjust: none; color: Highlight" })).color);
  expect(await pixelsOf(page, highlight, second[0])).toBeGreaterThan(100);
  // The ring reaches into the cells beside it.
  const rowOf = (place) => Number(place.split(",")[0]);
  const tiles = await faces(page).evaluateAll((cells) => cells.map(({ dataset }) => dataset.cell));
  const far = tiles.find((place) => Math.abs(rowOf(place) - rowOf(second[0])) > 1);
  expect(await pixelsOf(page, highlight, far)).toBeLessThan(10);
});

test("sound is synthesised, and can be muted", async ({ page }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = () => window.notes++;
    OscillatorNode.prototype.stop = () => {};
  });
  await start(page, "link");
  await expect.poll(() => page.evaluate(() => window.notes)).toBe(3);
  await page.keyboard.press("m");
  await pick(page, (await solution(page))[0]);
  await press(page, "Pause");
  expect(await page.evaluate(() => window.notes)).toBe(3);
});

const EVERY_RULE = { rules: { "target-size": { enabled: true } } };
// The dark scheme changes nothing but colours.
const COLOUR_RULES = { runOnly: ["color-contrast", "link-in-text-block"] };

for (const language of ["en", "zh"]) {
  test(`axe finds nothing on any screen, light or dark: ${language}`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.setViewportSize(language === "en" ? { width: 360, height: 740 } : { width: 1280, height: 800 });
    const found = [];
    const check = async (screen) => {
      if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
      for (const [colorScheme, rules] of [["dark", COLOUR_RULES], ["light", EVERY_RULE]]) {
        await page.emulateMedia({ colorScheme });
        const violations = await page.evaluate(async (rules) => {
          await new Promise(requestAnimationFrame);
          return (await window.axe.run({ ...rules, preload: false, resultTypes: ["violations"] })).violations;
        }, rules);
        found.push(...violations.map(({ id, nodes }) => `${screen}, ${colorScheme}: ${id} at ${nodes[0].target}`));
      }
    };
    await tour(page, language, check);
    expect(found).toEqual([]);
  });
}
