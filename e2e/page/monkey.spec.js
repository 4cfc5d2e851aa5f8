// MONKEY_ACTIONS and MONKEY_SEED make a longer or another run. Deals are seeded too.
import { PAIRS, linkTo, tabbed } from "../support/decks.js";
import { LANGUAGES } from "../support/languages.js";
import { enter } from "../support/rooms.js";
import { recordsIn, resultsInStorage } from "../support/storage.js";
import { expect, serve, test } from "../support/test.js";

// It may flip the switch that lets phones join, which would change the links of other tests.
test.use({ hasTouch: true, baseURL: async ({ hold }, use) => use(hold(await serve()).url) });

const [ACTIONS, SEED] = [Number(process.env.MONKEY_ACTIONS ?? 400), Number(process.env.MONKEY_SEED ?? 1)];
const STEP = 100;
const ROOM_EVERY = 250;
const SIZES = [[360, 740], [740, 360], [768, 1024], [1440, 900]];
const KEYS = ["Tab", "Enter", "Escape", "ArrowDown", "ArrowRight", "h", "u", "r", "s", "p", "t"];
const ROUTES = ["", "link", "memory", "link/daily", "link/journey/1", "link/setup", "memory/setup", "memory/together", "memory/computer", "themes", "deck/first-words", "deck/animals/link", "deck/times-tables/memory", "deck/first-words/match", "review", "records", "unfinished", "play/link?size=4x6&faces=6&ice=4&veils=4", "link/lesson/veils", "battle", "endless", "draw"];
const NAMES = ["Otter", "小虎", "<b>", "Crane"];

function seedPage(seed) {
  if (location.href === "about:blank") return;
  let state = seed + Number(localStorage.monkeyLoads ?? 0) * 7919;
  localStorage.monkeyLoads = Number(localStorage.monkeyLoads ?? 0) + 1;
  crypto.getRandomValues = (words) => {
    words.set(words.map(() => {
      state = (state + 0x9e3779b9) | 0;
      const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
      return mixed ^ (mixed >>> 13);
    }));
    return words;
  };
}

/** The middle of one of the things matching `selector` that a finger could reach. */
function reachable([selector, chance]) {
  const points = [...document.querySelectorAll(selector)].flatMap((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2)) ? [[x + width / 2, y + height / 2]] : [];
  });
  return points[Math.floor(chance * points.length)];
}

/** Whether a finger could get on from here. On the screen of a game, leaving it or opening its menu is no way on. */
function hasWayOn() {
  const canReach = (element) => {
    element.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  const has = (selector) => [...document.querySelectorAll(selector)].some(canReach);
  if (document.querySelector("dialog")) return has("dialog button");
  if (!document.querySelector(".play")) return document.querySelector("main :is(a, button)") !== null;
  // In a room the others, or the clock, may have the next move.
  if (location.hash.startsWith("#/r/")) return has(".play :is(a, button)");
  if (document.querySelector(".cover")) return has(".panel :is(button, a.primary)");
  // A cleared board of a lesson is shown for a moment.
  if (document.querySelector(".lesson") && !document.querySelector("[data-face], [data-veiled]")) return true;
  const isReplay = document.querySelector(".tool:nth-child(4):last-child") !== null;
  return isReplay || has(document.querySelector("[data-cards]") ? "[data-cell]:not([data-face]), .tools .primary" : "[data-face], [data-veiled]");
}

// In this order, since a result is on its way from the first to the second.
const results = async (page) => [...new Set([...(await page.evaluate(resultsInStorage)), ...(await page.evaluate(recordsIn, "results")).map(({ id }) => id)])];
const progress = (page) => page.evaluate(() => (document.querySelector("[data-result], .tools [class]:nth-child(4):last-child") ? null : document.querySelector("[data-score]")?.dataset.score));

test("the monkey can tell a stuck screen", async ({ page }) => {
  for (const spoil of [".panel", ".cover"]) {
    await page.goto(`?${spoil}#/link`);
    await expect.poll(() => page.evaluate(hasWayOn)).toBe(true);
    await page.locator(spoil).evaluate((element) => element.remove());
    expect(await page.evaluate(hasWayOn)).toBe(false);
  }
});

test("a monkey meets no error and no stuck screen, and loses nothing", async ({ page, context }) => {
  test.setTimeout(120_000 + ACTIONS * 500);
  let state = SEED;
  const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const any = (items) => items[Math.floor(random() * items.length)];
  await context.addInitScript(seedPage, SEED);
  await context.addInitScript(() => addEventListener("click", (event) => event.target.type === "file" && event.preventDefault()));
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) await tab.goto("#/link");
  let tab = page;
  const screens = new Map(await Promise.all(tabs.map(async (tab) => [tab, await context.newCDPSession(tab)])));
  const seen = { rooms: 0, inRoom: 0, inDeck: 0, deleted: 0 };
  const tap = async (selector) => {
    const point = await tab.evaluate(reachable, [selector, random()]);
    if (point) await (random() < 0.7 ? tab.touchscreen.tap(...point) : tab.mouse.click(...point));
    return point;
  };
  const doubleTap = async () => {
    const point = await tap("button, a, [data-cell]");
    if (point) await tab.touchscreen.tap(...point);
  };
  const pinch = async () => {
    const [x, y] = (await tab.evaluate(reachable, ["[data-cell]", random()])) ?? [];
    if (x === undefined) return;
    const fingers = (apart) => [-apart, apart].map((by, id) => ({ id, x: x + by, y }));
    const [from, to] = random() < 0.5 ? [10, 60] : [60, 10];
    for (const [type, touchPoints] of [["touchStart", fingers(from)], ["touchMove", fingers(to)], ["touchEnd", []]]) {
      await screens.get(tab).send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    // Taps are aimed at the page as it is unzoomed.
    await screens.get(tab).send("Emulation.setPageScaleFactor", { pageScaleFactor: 1 });
  };
  const type = (where, selector, text) => where.evaluate(([selector, text]) => {
    const field = document.querySelector(selector);
    if (field) Object.assign(field, { value: text }).dispatchEvent(new InputEvent("input", { bubbles: true }));
  }, [selector, text]);
  const go = (where, hash) => where.evaluate((hash) => (location.hash = hash), hash);
  const someCards = () => PAIRS.filter(() => random() < 0.3).concat([["cat", "猫"]]);
  const writeDeck = async () => {
    await go(tab, "/themes");
    await tab.locator("h1").waitFor({ state: "attached" });
    await tap("main .button");
    await type(tab, "textarea", tabbed(someCards()));
  };
  /** This tab opens a room, the other joins, and a round starts. The monkey takes it from there. */
  const openRoom = async () => {
    const guest = tabs.find((other) => other !== tab);
    const site = `?lang=en&room=${seen.rooms}`;
    await tab.goto(`${site}#/room`);
    await enter(tab, `${any(NAMES)} 1`);
    await guest.goto(site + new URL(tab.url()).hash);
    await enter(guest, `${any(NAMES)} 2`);
    await tab.bringToFront();
    await tab.getByText("Change the game").click();
    for (let choice = 0; choice < 3; choice++) await tap("details :is([type=radio], [type=checkbox], button.chip)");
    await tab.locator(".next-step .primary").click({ force: true });
    seen.rooms++;
  };
  const reload = async () => {
    const score = await progress(tab);
    await tab.reload();
    await tab.locator("h1").waitFor({ state: "attached" });
    // Unless its countdown ran out meanwhile, the game is where it was.
    if (score > 0 && (await results(tab)).length === known.length) expect(await progress(tab)).toBe(score);
  };
  const followHint = async () => {
    await tap(".tools .tool:nth-child(3)");
    for (let tile = 0; tile < 2; tile++) await tap("[data-pointed]:not([aria-selected])");
  };
  const actions = [
    [25, () => tap("[data-face], [data-veiled], [data-cards] [data-cell]")],
    [3, doubleTap],
    [2, pinch],
    [1, () => any([writeDeck, () => go(tab, `${linkTo(someCards())}/${any(["link", "memory"])}`)])()],
    [22, followHint],
    [2, async () => {
      for (let pair = 0; pair < 8; pair++) await followHint();
    }],
    [14, () => tap(".primary")],
    [12, () => tap("button, a, [type=checkbox], [type=radio]")],
    [8, () => tab.keyboard.press(any(KEYS))],
    [4, () => tab.$$eval("select", (all, [which, what]) => {
      const select = all[Math.floor(which * all.length)];
      if (select) select.selectedIndex = Math.floor(what * select.length);
      select?.dispatchEvent(new Event("input", { bubbles: true }));
    }, [random(), random()])],
    [2, () => go(tab, `/${any(ROUTES)}`)],
    [2, () => tab.setViewportSize((([width, height]) => ({ width, height }))(any(SIZES)))],
    [1, () => tab.goto(`?lang=${any(LANGUAGES)}${new URL(tab.url()).hash}`)],
    [2, reload],
    [1, () => tab.goBack()],
    [1, () => tab.goForward()],
    [1, () => (tab = any(tabs)).bringToFront()],
  ].flatMap(([weight, action]) => Array(weight).fill(action));

  let known = [];
  const act = async (action) => {
    const mayDelete = await tab.evaluate(() => location.hash.startsWith("#/records") && document.querySelector("dialog") !== null);
    await action();
    if (tab.url() === "about:blank") await tab.goForward();
    await expect.poll(() => tab.evaluate(hasWayOn), { message: `stuck at ${tab.url()}` }).toBe(true);
    const now = await results(tab);
    const gone = known.filter((key) => !now.includes(key));
    if (mayDelete) seen.deleted += gone.length;
    else expect(gone, `lost at ${tab.url()}`).toEqual([]);
    // A deletion may still be on its way to the archive.
    known = mayDelete ? [] : now;
    seen.inRoom += tab.url().includes("#/r/");
    seen.inDeck += /#\/d(eck)?\//.test(tab.url());
  };
  // The runner slows down as one step collects calls.
  for (let done = 0; done < ACTIONS; done += STEP) {
    await test.step(`from action ${done}`, async () => {
      for (let action = done; action < Math.min(ACTIONS, done + STEP); action++) await act(action % ROOM_EVERY === STEP ? openRoom : any(actions));
    });
  }
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(".aside.")))).toEqual([]);
  console.log(`${ACTIONS} actions, ${known.length} results kept and ${seen.deleted} deleted; ${seen.inRoom} actions in ${seen.rooms} rooms, ${seen.inDeck} with a deck`);
});
