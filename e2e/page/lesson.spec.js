// A lesson with a class, on a school's network.
import { test } from "../support/classroom.js";
import { PAIRS, linkTo } from "../support/decks.js";
import { PROJECTOR, answer, downloadReport, joinAt, openClass } from "../support/lesson.js";
import { column } from "../support/match.js";
import { button, choose, faces, press } from "../support/play.js";
import { scanned } from "../support/qr.js";
import { line } from "../support/rooms.js";
import { expect } from "../support/test.js";
import { tap } from "../support/touch.js";

const DECK = linkTo(PAIRS.slice(0, 12));
const link = (page, name) => page.getByRole("link", { name, exact: true });
const points = (page, name, count) =>
  expect(line(page, name)).toHaveAttribute("data-points", String(count), { timeout: 30_000 });

test("a class joins from the wall and plays in teams, and the teacher keeps a report", async ({ classroom }) => {
  const teacher = await classroom.device(PROJECTOR);
  await openClass(teacher, DECK);
  expect(await teacher.evaluate(() => window.isSecureContext)).toBe(false);
  await press(teacher, "2 teams");
  await link(teacher, "Show on the big screen").click();
  await teacher.locator(".wall").waitFor();
  const address = await scanned(teacher);
  const ann = await joinAt(await classroom.device(), address, "Ann");
  const formula = await joinAt(await classroom.device(), address, "=1+1");
  await expect(teacher.locator(".members")).toHaveText(["Ann", "=1+1"]);
  await expect(formula.locator(".own-name")).toHaveText("You are =1+1 Blue team");
  await press(teacher, "Start round");
  for (let count = 0; count < 7; count++) await answer(ann);
  const missed = await answer(formula, () => false);
  await answer(formula);

  const late = await joinAt(await classroom.device(), address, "李明");
  await answer(late);
  await answer(late);
  await press(teacher, "Pause");
  await expect(faces(ann)).toHaveCount(0);
  await press(teacher, "Add a minute");
  await expect(teacher.getByRole("timer")).toHaveText(/^5:\d\d Paused$/);
  await press(teacher, "Resume");
  await answer(ann);
  await points(teacher, "Ann", 8);
  await press(teacher, "End round");
  await press(teacher, "End it now");

  await expect(teacher.getByRole("heading", { name: "Red team wins round 1!" })).toBeVisible();
  await expect(teacher.locator(".mean")).toHaveText(["5"]);
  for (const page of [teacher, late]) await expect(page.locator("[data-player]")).toHaveText([/Ann/]);
  await expect(teacher.getByRole("button", { name: /Remove|Change|Download/ })).toHaveCount(0);

  await teacher.goBack();
  await expect(teacher.locator(".rates").first().locator("li")).toContainText([missed]);
  await expect(line(teacher, "=1+1")).toHaveAttribute("data-place", "3");
  const rows = await downloadReport(teacher);
  expect(rows.map((row) => row.split(",").slice(0, 6).join())).toEqual([
    "\ufeffName,Team,Points,Right,Misses,Cards missed",
    "Ann,Red team,8,8,0,",
    `\u200b=1+1,Blue team,1,1,1,${missed}`,
    "李明,Red team,2,2,0,",
  ]);
  await press(teacher, "Play the hardest cards");
  await faces(ann).first().waitFor();
  await press(teacher, "End round");
  await press(teacher, "End it now");

  await press(teacher, "Leave");
  await press(teacher, "Leave the room");
  await expect(formula.getByRole("alert")).toContainText("closed");
  await tap(formula, button(formula, "Keep this deck"), button(formula, "Keep this deck"));
  await expect(formula.getByRole("status")).toContainText("Kept");
  await formula.clock.install({ time: Date.now() + 86_400_000 });
  await formula.goto(classroom.url);
  await expect(formula.locator("[data-due]")).toHaveAttribute("data-due", "1");

  await teacher.reload();
  await teacher.getByRole("link", { name: "Teach a class" }).click();
  await teacher.locator(".reports a").click();
  expect(await downloadReport(teacher)).toEqual(rows);
});

test("a seat outlasts a dropped line, a new network, sleep and a dead tablet", async ({ classroom }) => {
  const teacher = await classroom.device(PROJECTOR);
  const code = await openClass(teacher, DECK);
  await teacher.getByRole("switch", { name: "Give out names" }).check();
  const [wall] = await Promise.all([
    teacher.context().waitForEvent("page"),
    link(teacher, "In a second window").click(),
  ]);
  const tablet = await classroom.device();
  await tablet.goto(await scanned(wall));
  await expect(tablet.locator(".own-name")).toContainText("You are");
  const given = await teacher.locator("[data-player]").getAttribute("data-player");
  await press(teacher, `Change ${given}`);
  await choose(teacher, { Name: "Ann" });
  await press(teacher, "Rename");
  await teacher.getByRole("switch", { name: "Lock the room" }).check();
  await press(teacher, "Start round");

  const troubles = [
    () => classroom.drop(),
    () => classroom.changeNetwork(),
    () => tablet.reload(),
    async () => {
      // No script runs, as on a locked phone.
      const device = await tablet.context().newCDPSession(tablet);
      await device.send("Debugger.enable");
      await device.send("Debugger.pause");
      classroom.drop();
      await teacher.locator('[data-player="Ann"][data-away]').waitFor();
      await device.send("Debugger.disable");
    },
  ];
  for (const [index, trouble] of troubles.entries()) {
    await answer(tablet);
    await trouble();
    await answer(tablet);
    await points(wall, "Ann", 2 * index + 2);
  }

  const left = await column(tablet, 0);
  await tablet.context().close();
  await press(teacher, "Change Ann");
  await press(teacher, "Move to another device");
  const seat = await teacher.locator("[data-seat-code]").getAttribute("data-seat-code");
  const [spare, thief] = [await classroom.device(), await classroom.device()];
  for (const page of [spare, thief]) {
    await page.goto(`#/r/${code}`);
    await page.getByText("Have a seat code?").click();
    await choose(page, { "Seat code": seat });
    await press(page, "Go");
    await page.locator("[data-face], [role=alert]").first().waitFor();
  }
  await expect(thief.getByRole("alert")).toContainText("wrong, used or too old");
  await expect(teacher.locator("dialog")).toHaveCount(0);
  expect(await column(spare, 0)).toEqual(left);
  await answer(spare);
  await points(wall, "Ann", 9);
});
