// Homework and reports, and what else of a lesson needs no school network.
import { readFileSync } from "node:fs";
import { PAIRS, linkTo } from "../support/decks.js";
import { file } from "../support/files.js";
import { answer, downloadReport, openClass } from "../support/lesson.js";
import { button, choose, faces, press, result, toast, visit } from "../support/play.js";
import { create, join, startRound, test } from "../support/rooms.js";
import { holdUp } from "../support/storage.js";
import { expect } from "../support/test.js";
import { tap } from "../support/touch.js";

const DECK = linkTo(PAIRS.slice(0, 5));
const PASTE = "Paste the codes that come back, with the chat around them";

/** Gives its link. */
async function setHomework(teacher) {
  await teacher.goto(DECK);
  await press(teacher, "Set homework");
  await choose(teacher, { Goal: "1" });
  await tap(teacher, button(teacher, "Make the link"), button(teacher, "Make the link"));
  return teacher.getByLabel("Link to send").inputValue();
}

/** Gives the code. */
async function finish(pupil, knows) {
  await faces(pupil).first().waitFor();
  while (await faces(pupil).count()) await answer(pupil, knows);
  await expect(result(pupil, "won")).toBeVisible();
  return pupil.getByLabel("Code to send").inputValue();
}

test("homework goes out as a link, is done over two visits, and comes back in a chat", async ({ device }) => {
  const [teacher, pupil] = [await device(), await device()];
  const [other, link] = [await setHomework(teacher), await setHomework(teacher)];
  await pupil.goto(link);
  await choose(pupil, { "Your name": "小明" });
  await tap(pupil, button(pupil, "Start"), button(pupil, "Start"));
  const missed = await answer(pupil, () => false);
  await answer(pupil);
  await pupil.reload();
  await expect(pupil.locator("[data-done]")).toHaveText("1 of 5");
  await press(pupil, "Continue");
  const code = await finish(pupil);
  expect(code.length).toBeLessThan(80);
  await pupil.goto(other);
  await choose(pupil, { "Your name": "Bo" });
  await press(pupil, "Start");
  const stray = await finish(pupil);

  // The reload below comes before the database has the report.
  await teacher.evaluate(holdUp, "reports");
  await choose(teacher, { [PASTE]: `[19:02] 小明: done ${code} :)\nBo: ${stray}\nCy: ${code.slice(0, 40)}` });
  await expect(teacher.locator(".alert p")).toHaveText([/^Line 2: .* Bo is for other/, /^Line 3, “Cy: LLH1.*damaged/]);
  await teacher.reload();
  await expect(teacher.locator("[data-pupil] td")).toHaveText(["5/5", /\d/, "1"]);
  expect((await downloadReport(teacher))[1]).toMatch(new RegExp(`^小明,5,\\d,1,${missed},${missed} ≠ `));
  await press(teacher, "Play the hardest cards");
  await press(teacher, "Start");
  await expect(faces(teacher).first()).toHaveAccessibleName(new RegExp(missed));

  await visit(teacher, `reports/${stray}`);
  await expect(teacher.locator('[data-pupil="Bo"]')).toBeVisible();
  await press(teacher, "Delete this report");
  await press(teacher, "Delete for good");
  await expect(teacher.locator(".reports a")).toHaveCount(1);
});

test("reports of version 1 come in from a backup, once, and go out in the next", async ({ page }) => {
  const backup = readFileSync("web/formats/tests/fixtures/reports-v1.json");
  await visit(page, "records");
  for (const name of ["a.json", "b.json"]) {
    await page.locator("[type=file]").setInputFiles(file(name, backup));
    await page.locator(".account").waitFor();
  }
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export a backup")]);
  const byId = ({ reports }) => reports.toSorted((a, b) => a.id.localeCompare(b.id));
  expect(byId(JSON.parse(readFileSync(await download.path())))).toEqual(byId(JSON.parse(backup)));
  await visit(page, "reports");
  await expect(page.locator(".reports a")).toHaveCount(3);
});

test("with storage blocked, homework is set all the same, and the teacher is told", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await page.goto(DECK);
  await press(page, "Set homework");
  await press(page, "Make the link");
  await expect(page.getByLabel("Link to send")).toHaveValue(/#\/h\//);
  await expect(toast(page).filter({ hasText: "could not be stored" })).toBeVisible();
});

test("after a race the host downloads a row a player", async ({ device }) => {
  const [host, guest] = [await device(), await device()];
  await join(guest, await create(host), "Guest");
  await host.locator('[data-player="Guest"]').waitFor();
  await startRound(host, host);
  await press(host, "End round");
  await press(host, "End it now");
  expect(await downloadReport(host)).toEqual(["\ufeffName,Pairs,Misses,Cards missed", "Host,0,0,", "Guest,0,0,"]);
  await expect(button(guest, "Download report")).toHaveCount(0);
});

test("a screen is kept awake during a round, again after it was hidden, and no longer", async ({ device }) => {
  const [teacher, pupil] = [await device(), await device()];
  await pupil.addInitScript(() => {
    window.locks = new Set();
    navigator.wakeLock.request = async () => {
      const lock = { release: async () => window.locks.delete(lock) };
      window.locks.add(lock);
      return lock;
    };
  });
  const locks = (count) => expect.poll(() => pupil.evaluate(() => window.locks.size)).toBe(count);
  await join(pupil, await openClass(teacher, DECK), "Ann");
  await teacher.locator('[data-player="Ann"]').waitFor();
  await locks(0);
  await startRound(teacher, pupil);
  await locks(1);
  await pupil.evaluate(() => {
    window.locks.clear();
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await locks(1);
  await press(teacher, "End round");
  await press(teacher, "End it now");
  await locks(0);
});
