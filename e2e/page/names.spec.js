// The longest name can be read in full on a phone.
import {
  button,
  cell,
  choose,
  holdClock,
  pick,
  press,
  result,
  start,
  visit,
  winLink,
  winMemory,
} from "../support/play.js";
import { create, join, startRound, test } from "../support/rooms.js";
import { expect } from "../support/test.js";
import { PHONE } from "../support/touch.js";

const NAME = "Maximiliana Wolkensteins";

test.use({ ...PHONE, reducedMotion: "reduce" });

/** For each place that shows the name, whether all of it is drawn within that place and the screen. */
function areWhole([name, within]) {
  const holders = [...document.querySelectorAll(`:is(${within}), :is(${within}) *`)].filter((element) =>
    [...element.childNodes].some((child) => child.data?.includes(name)),
  );
  return holders.map((holder) => {
    const { left, right } = holder.getBoundingClientRect();
    return holder.scrollWidth <= holder.clientWidth + 1 && left >= 0 && right <= innerWidth;
  });
}

async function expectWhole(page, within) {
  await expect(page.locator(within).filter({ hasText: NAME }).first()).toBeVisible();
  expect(new Set(await page.evaluate(areWhole, [NAME, within]))).toEqual(new Set([true]));
}

/** Tries each card with each later one. A pick straight after a miss is the last player's hand, so it waits. */
async function playOut(page) {
  const places = await page.$$eval("[data-cell]", (cells) => cells.map((cell) => cell.dataset.cell));
  const isDown = async (place) => (await cell(page, place).getAttribute("data-face")) === null;
  for (const [index, first] of places.entries()) {
    for (const second of places.slice(index + 1)) {
      if (!(await isDown(first)) || !(await isDown(second))) continue;
      await pick(page, first, second);
      await page.clock.runFor(1500);
    }
  }
}

test("in Together, at the player's turn and in the result", async ({ page }) => {
  await holdClock(page);
  await visit(page, "memory/together");
  await press(page, "Players");
  await choose(page, { "Player 1": NAME, Size: "3x2" });
  await press(page, "New game");
  await expectWhole(page, ".turn");
  await playOut(page);
  await expectWhole(page, "[data-result]");
});

test("in a challenge", async ({ page, device }) => {
  await start(page, "memory");
  await winMemory(page);
  await press(page, "Challenge a friend");
  await choose(page, { "Your name": NAME });
  const friend = await device();
  await friend.goto(`#/c/${await page.getByLabel("Code to send").inputValue()}`);
  await expectWhole(friend, "main");
  await press(friend, "Accept");
  await start(friend);
  await expectWhole(friend, ".race");
  await winMemory(friend);
  await expectWhole(friend, "[data-result]");
});

test("in a room's standings and on its podium", async ({ page, device }) => {
  const guest = await join(await device(), await create(page), NAME);
  await expectWhole(page, ".roster");
  await startRound(page, guest);
  await winLink(guest);
  await press(page, "End round");
  await press(page, "End it now");
  await expect(result(page, "lost")).toBeVisible();
  await expect(button(page, "Start round")).toBeVisible();
  await expectWhole(page, ".podium, .standings");
});
