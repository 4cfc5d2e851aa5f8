// A tap takes the tile that is painted under the finger, whatever has happened to the view.
import { expectTapToTakePaintedTile } from "../support/paint.js";
import { button, choose, hideTab, press, start, visit } from "../support/play.js";
import { create, join, startRound, test } from "../support/rooms.js";
import { expect } from "../support/test.js";
import { PHONE, pinch, touch } from "../support/touch.js";

const scrolled = (page) => page.locator(".scroller").evaluate((board) => [board.scrollLeft, board.scrollTop]);

/** The finger rests before it lifts, so that the board does not glide on. */
async function pan(page) {
  const moves = [1, 2, 3, 4, 4, 4, 4, 4].map((step) => ["touchMove", { x: 250 - 30 * step, y: 380 - 40 * step }]);
  await touch(page, [["touchStart", { x: 250, y: 380 }], ...moves, ["touchEnd"]]);
  await expect.poll(() => scrolled(page)).not.toEqual([0, 0]);
}

const presses =
  (...names) =>
  async (page) => {
    for (const name of names) await press(page, name);
  };

/** Those that leave the board where the player had panned it. */
const INTERRUPTIONS = {
  "a pause": presses("Pause", "Resume"),
  "a hidden tab": (page) => hideTab(page).then(() => press(page, "Resume")),
  "the menu": presses("Menu", "Close"),
};

const CHANGES = {
  "zooming by the buttons": presses("Zoom in", "Zoom in", "Zoom out"),
  "a pinch": (page) => pinch(page, { x: 140, y: 260 }, { x: 220, y: 300 }, 20),
  "the keys": async (page) => {
    await page.locator('[data-cell][tabindex="0"]').press("Control+End");
  },
  "a shuffle": presses("Shuffle"),
  "a restart": presses("Restart", "Start"),
  "taking it back": presses("Restart", "Back to the last", "Resume"),
  "a hint and a replay": async (page) => {
    await presses("Hint", "Menu", "Show the solution", "Next", "Close", "Resume", "Shuffle")(page);
  },
  "turning the phone": async (page) => {
    const { width, height } = page.viewportSize();
    await page.setViewportSize({ width: height, height: width });
  },
  "another screen and Back": async (page) => {
    await visit(page, "settings");
    await page.goBack();
    await press(page, "Resume");
  },
  "a reload": (page) => page.reload().then(() => press(page, "Resume")),
};

for (const [preset, width, height] of [
  ["shisen-huge", 390, 720],
  ["shisen", 360, 560],
]) {
  test.describe(`${preset} at ${width} × ${height}`, () => {
    test.use({ ...PHONE, viewport: { width, height }, reducedMotion: "reduce" });

    test("a tap takes the painted tile after every change of the view", async ({ page }) => {
      await start(page, `play/link?preset=${preset}&seed=5`);
      await pan(page);
      await expectTapToTakePaintedTile(page);
      for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
        await test.step(name, async () => {
          const before = await scrolled(page);
          await interrupt(page);
          await expectTapToTakePaintedTile(page);
          expect(await scrolled(page)).toEqual(before);
        });
      }
      for (const [name, change] of Object.entries(CHANGES)) {
        await test.step(name, async () => {
          await page.locator(".scroller").evaluate((board) => board.scrollBy(45, 45));
          await change(page);
          await expectTapToTakePaintedTile(page);
        });
      }
    });
  });
}

test("in a room too, after the countdown has covered the board", async ({ device }) => {
  const [host, guest] = [await device(), await device()];
  await join(guest, await create(host), "Guest");
  await host.getByText("Change the game").click();
  await choose(host, { Board: "shisen-large" });
  await expect(button(host, "Start round")).toBeEnabled();
  const started = startRound(host, host);
  await host.locator(".scroller[data-pans]").evaluate((board) => board.scrollBy(45, 45));
  await started;
  await expectTapToTakePaintedTile(host);
});

test("a field keeps the focus while what is around it comes and goes", async ({ page }) => {
  const typeSlowly = async (field, text, appears) => {
    await field.pressSequentially(text);
    await appears.waitFor();
    await expect(field).toBeFocused();
  };
  await visit(page, "c");
  await typeSlowly(page.locator("textarea"), "x", page.getByRole("alert"));
  await visit(page, "themes/edit");
  await typeSlowly(page.locator("textarea"), "a", page.locator(".understood"));
  await visit(page, "link/setup");
  await page.getByRole("radio", { name: /^Small/ }).check();
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByRole("radio", { name: /^Full/ })).toBeFocused();
});
