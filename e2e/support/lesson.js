// What a teacher and a pupil do in a lesson.
import { readFileSync } from "node:fs";
import { column } from "./match.js";
import { cell, choose, press } from "./play.js";

export const PROJECTOR = { viewport: { width: 1280, height: 720 } };

/** From a deck's address. Gives the room's code. */
export async function openClass(teacher, deck) {
  await teacher.goto(deck);
  await press(teacher, "Class game");
  await choose(teacher, { "Your name": "Teacher" });
  await press(teacher, "Create room");
  return teacher.locator("[data-room]").getAttribute("data-room");
}

export async function joinAt(page, address, name) {
  await page.goto(address);
  await choose(page, { "Your name": name });
  await press(page, "Join");
  await page.locator("[data-room]").waitFor();
  return page;
}

/** Takes the first front by touch, after a miss if it is not known, and gives its words. */
export async function answer(page, knows = () => true) {
  await page.locator("[data-face]").first().waitFor();
  const [[front], backs] = [await column(page, 0), await column(page, 1)];
  if (!knows(front.name)) {
    for (const { place } of [front, backs.find(({ face }) => face !== front.face)]) await cell(page, place).tap();
    await page.waitForTimeout(1100);
  }
  for (const { place } of [front, backs.find(({ face }) => face === front.face)]) await cell(page, place).tap();
  return front.name;
}

/** The file's lines. */
export async function downloadReport(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download report")]);
  return readFileSync(await download.path(), "utf8")
    .trimEnd()
    .split("\r\n");
}
