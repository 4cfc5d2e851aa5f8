// A walk through every screen, in any language, for checks that hold for all of them.
import { readFileSync } from "node:fs";
import { mouseStroke } from "./drawing.js";
import { facesUnderVeils, winLevels } from "./journey.js";
import { playMatch, tryFront } from "./match.js";
import { faces, pairsShown, pick, result, solution } from "./play.js";
import { enter } from "./rooms.js";

/** A Friday, when the Daily has no shift. */
export const DAY = "2026-12-25T12:00:00";

const PAGES =
  `unfinished help help/playing help/teaching settings themes friends room r/000001 c/cut d/cut deck/first-words deck/first-words/memory link/setup
  link/free link/calendar link/lesson link/lesson/ice link/relaxed memory/relaxed memory/setup memory/sums memory/opponents
  memory/computer match review play/link?shift=sideways endless draw/cut`.split(/\s+/);

/** Calls `look` with each screen's name. */
export async function tour(page, language, look) {
  const go = async (route) => {
    await page.goto(`?lang=${language}#/${route}`);
    await page.locator("h1").waitFor({ state: "attached" });
  };
  const press = (selector) => page.locator(selector).first().click();
  const begin = async () => {
    await press(".primary");
    await faces(page).first().waitFor();
  };
  const lookInto = async (selector, name) => {
    await press(selector);
    await page.locator("dialog").waitFor();
    await look(name);
    await page.keyboard.press("Escape");
  };

  await page.clock.install({ time: new Date(DAY) });
  await go("");
  await page.locator(".invitation").waitFor();
  await look("first visit");
  await go("link/daily");
  await look("Daily, before");
  await begin();
  const [[first, second], ...others] = await solution(page, { ring: true });
  await pick(page, first);
  await page.locator("[data-tip]").waitFor();
  await look("a tip");
  await pick(page, second, ...others);
  await result(page, "won").waitFor();
  await look("Daily, after");

  await go("records");
  await page.locator("[type=file]").setInputFiles("web/formats/tests/fixtures/save-numbered-v1.json");
  await page.locator(".account").waitFor();
  await look("records");
  for (const route of ["records/link/classic", "", "link/journey", ...PAGES]) {
    await go(route);
    await look(route || "home");
  }

  await go("play/link?level=5&seed=1");
  await look("a new shift");
  await lookInto(".panel > button.quiet", "number");
  await begin();
  await pick(page, ...(await solution(page, { ring: true, shift: "down" })).slice(0, 3));
  await page.keyboard.press("h");
  await look("a level, with a hint");
  await lookInto(".play > .round", "menu");
  await page.clock.fastForward(100_000);
  await result(page, "lost").waitFor();
  await look("lost");

  await go("play/link?size=6x8&faces=12&ice=6&veils=6&seed=1");
  await look("ice and veils");

  await go("play/link?mode=battle&computers=5&strength=swift&seed=1");
  await look("a battle, before");
  await lookInto(".panel > .button:not(.primary, .quiet)", "opponents");
  await begin();
  await pick(page, ...(await solution(page)).slice(0, 4));
  await look("a battle");
  await page.clock.fastForward(200_000);
  await result(page, "lost").waitFor();
  await look("a lost battle");

  await go("draw");
  await mouseStroke(page, "1,1", "4,1");
  await press(".studio .actions .button:nth-child(2)");
  await look("drawing");
  await lookInto(".studio .actions .button:last-child", "sharing a drawing");

  await winLevels(page, 63);
  await go("link/journey");
  await look("a long Journey");
  await go("settings");
  await press(".rare > summary");
  await look("rewards");
  await go("play/link?level=64&seed=1");
  await begin();
  await pick(page, ...(await solution(page, { ring: true, rows: await facesUnderVeils(page) })));
  await page.locator(".finale").waitFor();
  await look("the ending");

  await go("play/memory?size=4x3&players=4&seed=1");
  await pick(page, "0,0");
  await look("Together");
  await lookInto(".tool:last-child", "players");

  await go("play/memory?preset=classic&seed=1");
  await begin();
  const pairs = await pairsShown(page);
  await look("preview");
  await press(".primary");
  await pick(page, ...pairs);
  await look("review");
  await lookInto("[data-result] .button:last-child", "challenge");

  await go("themes");
  await page.locator("[type=file]").setInputFiles("web/formats/tests/fixtures/theme-v1.zip");
  await page.locator(".faces .tile").first().waitFor();
  await look("editor");
  await lookInto(".faces .tile", "crop");
  await page.locator("textarea").fill("word,pinyin,meaning\n猫,māo,cat\n狗,gǒu,dog");
  await page.locator(".understood").waitFor();
  await look("list");
  await go("themes");
  await page.locator("[type=file]").setInputFiles("web/formats/tests/fixtures/theme-v3.zip");
  await page.locator(".units").waitFor();
  await press(".rare > summary");
  await look("a deck with units");
  await go("themes");
  await page.locator(".themes summary").first().click();
  await look("own decks");
  await go("deck/animals");
  await press(".large + .actions .button");
  await page.locator("svg.qr").waitFor();
  await look("sharing a deck");

  await go("deck/animals/match");
  await look("Match, before");
  await begin();
  await tryFront(page, false);
  await look("a miss in Match");
  await playMatch(page);
  await look("Match, after");
  await press("[data-result] > .button");
  await page.locator("[data-result] > .button").waitFor({ state: "detached" });
  await page.clock.fastForward(86_400_000);
  await go("deck/animals");
  await page.locator(".stages").waitFor();
  await look("a deck's progress");
  await go("");
  await page.locator("[data-due]").waitFor();
  await look("home, with a card due");
  await go("review");
  await begin();
  await playMatch(page);
  await look("a review, after");

  await go("room");
  await enter(page, "Host");
  const guest = await page.context().newPage();
  await guest.goto(page.url());
  await enter(guest, "小明");
  await page.bringToFront();
  await press("summary");
  await look("a lobby");
  await lookInto(".roster .round:last-child", "removing a player");
  await press(".next-step .primary");
  await faces(page).first().waitFor();
  await pick(page, (await solution(page))[0]);
  await look("a race");
  await press(".tool");
  await press("dialog .actions .button:last-child");
  await page.locator(".podium").waitFor();
  await look("a podium");
  await guest.close();
  await tourOfTeaching(page, { go, press, look, lookInto });
}

async function tourOfTeaching(page, { go, press, look, lookInto }) {
  await go("class");
  await enter(page, "Teacher");
  await press(".team-maker .chip:last-child");
  const pupil = await page.context().newPage();
  await pupil.goto(page.url());
  await enter(pupil, "小明");
  await page.bringToFront();
  await page.locator("[data-player]").waitFor();
  await look("a class");
  await lookInto(".roster .round", "changing a player");
  await press(".roster .round");
  await lookInto("dialog .card > .button", "a seat code");
  await press(".invite > a.button");
  await look("the wall");
  await press(".next-step .primary");
  await pupil.bringToFront();
  await faces(pupil).first().waitFor();
  for (const isRight of [false, true, true]) await tryFront(pupil, isRight);
  await page.bringToFront();
  await page.locator(".leaders").waitFor();
  await look("the wall, in play");
  await press(".wall .actions .button:last-child");
  await press("dialog .actions .button:last-child");
  await page.locator(".look-again").waitFor();
  await look("the wall, after");
  await page.goBack();
  await page.locator(".pupils").waitFor();
  await look("a class's report");
  await pupil.close();

  await go("deck/animals");
  await press("h2 + .actions .button:last-child");
  await look("setting homework");
  await press("dialog .primary");
  const [link, , code] = readFileSync("web/formats/tests/fixtures/homework-v1.txt", "utf8").split("\n");
  await page.locator("textarea").fill(`${code}\n${code.slice(0, 30)}`);
  await look("collecting homework");
  await go("reports");
  await page.locator(".reports a").first().waitFor();
  await look("reports");
  await go(`h/${link}`);
  await look("homework");
  await press(".primary");
  await faces(page).first().waitFor();
  await tryFront(page, false);
  await look("homework, in play");
  await press(".bar .round");
  await look("homework, begun");

  // It comes last, since it locks the page.
  await go("deck/stickers");
  await press(".actions:not(.large) .button:nth-child(2)");
  await press("dialog summary");
  await look("setting up simple mode");
  await go("simple/link/3/stickers");
  await faces(page).first().waitFor();
  await press(".simple-bar > .round");
  await page.locator(".gate input").fill("1");
  await press(".gate button");
  await look("leaving simple mode");
  await pick(page, ...(await solution(page, { ring: true })));
  await page.locator(".again").waitFor();
  await look("simple mode, won");
}
