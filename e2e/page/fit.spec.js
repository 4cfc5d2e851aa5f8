// Every screen holds on a narrow phone, sideways, with text at twice its size, and in every language.
import { LANGUAGES } from "../support/languages.js";
import { choose, visit } from "../support/play.js";
import { expect, test } from "../support/test.js";
import { tour } from "../support/tour.js";

const OTHERS = LANGUAGES.filter((language) => language !== "en");

function flaws() {
  const found = [];
  const frameOf = (element) =>
    element.matches("body, .button, .chip, .tool") || getComputedStyle(element).overflowX !== "visible"
      ? element
      : frameOf(element.parentElement);
  // A word of the scripts that have spaces.
  const words =
    /(?<![\p{L}\p{M}\d])[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Devanagari}]{2,14}(?![\p{L}\p{M}\d])/gu;
  const { clientWidth } = document.documentElement;
  if (document.documentElement.scrollWidth > clientWidth) found.push("scrolls sideways");
  if (document.querySelector(".stage")?.clientHeight < innerHeight / 2)
    found.push("the board has under half the height");
  if (document.querySelector("[data-tip]")?.scrollHeight > document.querySelector("[data-tip]")?.clientHeight + 1)
    found.push("the tip covers the tools");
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
    // A list may have any number of columns, so its table scrolls in a frame.
    const { left, right } = (holder.closest(".scrolls") ?? holder).getBoundingClientRect();
    if (left < 0 || right > clientWidth + 0.5) found.push(`cut off: ${text.data}`);
    const range = new Range();
    range.selectNode(text);
    const frame = frameOf(holder);
    const isClipped = range.getBoundingClientRect().width > frame.getBoundingClientRect().width + 1;
    if (isClipped && !frame.matches(".scrolls")) found.push(`clipped: ${text.data}`);
    for (const { 0: word, index } of text.data.matchAll(words)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) found.push(`broken: ${word}`);
    }
  }
  return found;
}

/** Redraws the screen in another language, with no reload. */
async function switchLanguage(language) {
  const address = new URL(location.href);
  address.searchParams.set("lang", language);
  history.replaceState(history.state, "", address);
  dispatchEvent(new Event("resize"));
  while (document.documentElement.lang !== language) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
}

for (const [width, height, languages, size] of [
  [320, 640, ["en"], "100"],
  [667, 320, ["zh-Hans"], "100"],
  [360, 740, ["en"], "200"],
  [360, 740, OTHERS.slice(0, 5), "100"],
  [360, 740, OTHERS.slice(5, 10), "100"],
  [360, 740, OTHERS.slice(10), "100"],
]) {
  test(`every screen holds at ${width} × ${height} in ${languages}, with text at ${size}%`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.setViewportSize({ width, height });
    await visit(page, "settings");
    await choose(page, { "Text size": size });
    await expect(page.locator("body")).toHaveCSS("font-size", `${0.16 * size}px`);
    const found = [];
    await tour(page, languages.at(-1), async (screen) => {
      for (const language of languages) {
        await page.evaluate(switchLanguage, language);
        found.push(...(await page.evaluate(flaws)).map((flaw) => `${screen}, ${language}: ${flaw}`));
      }
    });
    expect(found).toEqual([]);
  });
}
