// Every screen holds on a narrow phone, sideways, with text at twice its size, and in every language.
import { LANGUAGES } from "../support/languages.js";
import { choose, visit } from "../support/play.js";
import { expect, test } from "../support/test.js";
import { tour } from "../support/tour.js";

function flaws() {
  const found = [];
  const { clientWidth } = document.documentElement;
  if (document.documentElement.scrollWidth > clientWidth) found.push("scrolls sideways");
  if (document.querySelector(".stage")?.clientHeight < innerHeight / 2)
    found.push("the board has under half the height");
  const walker = document.createTreeWalker(document.querySelector("dialog") ?? document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = walker.nextNode());) {
    const holder = text.parentElement;
    const box = holder.getBoundingClientRect();
    if (
      !text.data.trim() ||
      holder.closest(".unseen, .tile, option, textarea") ||
      !holder.checkVisibility() ||
      box.width <= 1
    )
      continue;
    if (parseFloat(getComputedStyle(holder).fontSize) < 14) found.push(`small: ${text.data}`);
    if (box.left < 0 || box.right > clientWidth + 0.5) found.push(`cut off: ${text.data}`);
    const range = new Range();
    for (const { 0: word, index } of text.data.matchAll(/(?<![\p{L}\d])\p{sc=Latin}{2,14}(?![\p{L}\d])/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) found.push(`broken: ${word}`);
    }
  }
  return found;
}

for (const [width, height, language, size] of [
  [320, 640, "en", "100"],
  [667, 320, "zh", "100"],
  [360, 740, "en", "200"],
  ...LANGUAGES.filter((language) => language !== "en").map((language) => [360, 740, language, "100"]),
]) {
  test(`every screen holds at ${width} × ${height} in ${language}, with text at ${size}%`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.setViewportSize({ width, height });
    await visit(page, "settings");
    await choose(page, { "Text size": size });
    await expect(page.locator("body")).toHaveCSS("font-size", `${0.16 * size}px`);
    const found = [];
    await tour(page, language, async (screen) =>
      found.push(...(await page.evaluate(flaws)).map((flaw) => `${screen}: ${flaw}`)),
    );
    expect(found).toEqual([]);
  });
}
