// A whole lesson: thirty browsers join from the wall, and play five minutes in teams while the network fails.
import { test } from "../support/classroom.js";
import { PAIRS, linkTo } from "../support/decks.js";
import { PROJECTOR, downloadReport, joinAt, openClass } from "../support/lesson.js";
import { press } from "../support/play.js";
import { scanned } from "../support/qr.js";
import { expect } from "../support/test.js";

const NAMES = `Ann Bo Carlos Dilnoza Emeka Fatima Giulia Hiro Ines Jamal Katya Luca Mei Noor Oskar Priya Quinn Rosa Sami
  Tariq Uma Viktor Wen Ximena Yusuf Zoë 李明 민준 محمد =1+1`.split(/\s+/);
const HARD = ["dictionary", "expensive", "umbrella"];

/** The first front, its back and a wrong one, each with its middle. Nothing once the board has gone. */
function look() {
  const tiles = (col) =>
    [...document.querySelectorAll(`[data-face][data-cell$=",${col}"]`)].map((cell) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      return { face: cell.dataset.face, name: cell.ariaLabel.split(",")[0], at: [x + width / 2, y + height / 2] };
    });
  const [[front], backs] = [tiles(0), tiles(1)];
  const back = (isRight) => backs.find(({ face }) => (face === front.face) === isRight);
  return (
    front && {
      front,
      right: back(true),
      wrong: back(false),
      score: document.querySelector("[data-score]").dataset.score,
    }
  );
}

/** Stops a little before the end, and gives the points that the pupil's own screen showed. */
async function play(page, pace, until) {
  await page.locator("[data-face]").first().waitFor();
  const met = new Set();
  const tapBoth = async (...tiles) => {
    for (const { at } of tiles) await page.touchscreen.tap(...at);
  };
  while (Date.now() < until) {
    const { front, right, wrong } = await page.evaluate(look);
    const isMissed = HARD.includes(front.name) && !met.has(front.name);
    met.add(front.name);
    await tapBoth(front, isMissed ? wrong : right);
    await page.waitForTimeout(pace);
  }
  return Number((await page.evaluate(look)).score);
}

test("thirty browsers play five minutes in teams", async ({ classroom }, testInfo) => {
  test.setTimeout(900_000);
  const teacher = await classroom.device(PROJECTOR);
  const picture = (name, fullPage) => teacher.screenshot({ path: testInfo.outputPath(`${name}.png`), fullPage });
  await openClass(teacher, linkTo(PAIRS.slice(6)));
  await teacher.getByRole("link", { name: "Show on the big screen" }).click();
  await teacher.locator(".wall").waitFor();
  const address = await scanned(teacher);
  const pupils = [];
  for (const name of NAMES) pupils.push(await joinAt(await classroom.device(), address, name));
  await expect(teacher.getByRole("heading", { name: "30 players" })).toBeVisible();
  await picture("joined");
  await teacher.goBack();
  await press(teacher, "6 teams");
  await teacher.goForward();
  await press(teacher, "Start round");

  const until = Date.now() + 285_000;
  setTimeout(classroom.drop, 90_000);
  setTimeout(classroom.changeNetwork, 180_000);
  const shown = await Promise.all(pupils.map((page, index) => play(page, 3_000 + 100 * index, until)));
  await picture("playing");
  await teacher.locator('[data-wall="over"]').waitFor();
  await picture("over");

  await teacher.goBack();
  const rows = (await downloadReport(teacher)).slice(1).map((row) => row.split(","));
  await picture("report", true);
  const hardest = await teacher.locator(".rates").first().locator("li > :first-child").allTextContents();
  const answers = rows.reduce((sum, [, , , right, misses]) => sum + Number(right) + Number(misses), 0);
  console.log(
    `${testInfo.annotations[0].description}: ${rows.length} rows, ${answers} answers; to teach again: ${hardest}`,
  );
  expect(rows.map(([, , points]) => Number(points))).toEqual(shown);
  expect(hardest.toSorted()).toEqual(HARD);
});
