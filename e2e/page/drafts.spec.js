// A draft is kept until it is saved or discarded.
import { zipSync } from "fflate";
import { colourAt, file, picture } from "../support/files.js";
import { button, choose, press, visit } from "../support/play.js";
import { recordsIn } from "../support/storage.js";
import { expect, test } from "../support/test.js";

const WORDS = "Two columns from a spreadsheet, or just words";
const faces = (page) => page.locator(".faces .tile");
const add = (page, files) => page.locator("[type=file]").setInputFiles(files);
const kept = (page) => page.evaluate(recordsIn, "drafts");
test.beforeEach(({ page }) => visit(page, "themes"));

test("photos, crops and words outlast a reload, and stay out of the next zip", async ({ page }) => {
  await add(page, file("photo.png", await picture(page, 1, "png")));
  await press(page, "photo");
  await choose(page, { Zoom: "400", "Up and down": "100" });
  await press(page, "Done");
  await expect.poll(async () => (await kept(page))[0]?.faces[0].crop).toEqual([50, 100, 400]);
  await choose(page, { Name: "Mine", [WORDS]: "half a wo" });
  await page.reload();
  await expect(page.getByLabel(WORDS)).toHaveValue("half a wo");
  expect(await colourAt(button(page, "photo").locator("img"), 10, 10)).toBe("blue");

  await visit(page, "themes");
  await add(page, "web/formats/tests/fixtures/theme-v1.zip");
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("全家福");
  await press(page, "Save");
  await expect(button(page, "全家福").locator(".tile")).toHaveCount(3);
  await press(page, "Continue");
  await expect(faces(page)).toHaveCount(1);
  await press(page, "Discard the draft");
  await press(page, "Discard");
  await expect(button(page, "Continue")).toHaveCount(0);
  await expect.poll(() => kept(page)).toEqual([]);
});

test("a zip whose names are not UTF-8 gives its pictures, and says how to keep the names", async ({ page }) => {
  const zip = Buffer.from(zipSync({ "@@.png": await picture(page, 1, "png") }));
  for (let at; (at = zip.indexOf("@@.png")) >= 0;) zip.set([0xb9, 0xb7], at);
  await add(page, file("pets.zip", zip));
  await expect(faces(page)).toHaveCount(1);
  await expect(page.getByRole("status")).toContainText("not UTF-8");
});
