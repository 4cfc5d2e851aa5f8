import { unzipSync, zipSync } from "fflate";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { GIF, SCRIPTED_SVG, SECRET, asFromPhone, colourAt, file, picture } from "../support/files.js";
import { expect, lianlian, serve, test } from "../support/test.js";
import { expectPaintedAsTold } from "../support/paint.js";
import { button, choose, downloaded, faces, freePlay, names, openMore, press, start, toast, visit, winLink } from "../support/play.js";

const drafts = (page) => page.locator(".faces .tile");
const add = (page, files) => page.locator("[type=file]").setInputFiles(files);
const numbered = (page, count) => Promise.all(Array.from({ length: count }, async (_, index) => file(`${index}.png`, await picture(page, index, "png"))));
test.beforeEach(({ page }) => visit(page, "themes"));

test("pictures of every kind come in upright; what cannot be read is named and skipped", async ({ page }) => {
  const png = await picture(page, 2, "png", 60, 900);
  await add(page, [
    file("phone.JPG", asFromPhone(await picture(page, 1, "jpeg"))),
    file("<img src=x>.png", png),
    file("misnamed.txt", await picture(page, 3, "webp")),
    file("dot.gif", GIF),
    file("scripted.svg", SCRIPTED_SVG),
    file("again.png", png),
    file("empty.jpg", ""),
    file("notes.jpg", "shopping list"),
    file("IMG_1.HEIC", "\0\0\0\x18ftypheic\0\0\0\0mif1heic"),
  ]);
  await expect(drafts(page)).toHaveCount(5);
  for (const line of [/again.png: it is a duplicate/, /empty.jpg: it is empty/, /notes.jpg: it is not a picture/, /IMG_1.HEIC: this browser cannot read HEIC/]) {
    await expect(page.getByRole("alert")).toContainText(line);
  }
  await expect(button(page, "<img src=x>")).toBeVisible();
  const phone = button(page, "phone").locator("img");
  expect([await colourAt(phone, 10, 10), await colourAt(phone, 90, 10)]).toEqual(["blue", "red"]);

  await press(page, "phone");
  await choose(page, { Zoom: "400", "Left and right": "100" });
  await press(page, "Done");
  await expect.poll(() => colourAt(phone, 10, 10)).toBe("red");

  await press(page, "Save");
  await openMore(page);
  const zip = readFileSync(await downloaded(page, "Export as a deck file"));
  expect(Object.keys(unzipSync(zip))).toHaveLength(6);
  expect([zip.includes(SECRET), zip.includes("script>")]).toEqual([false, false]);
});

test("both games are played with dropped and pasted pictures, and a short theme says so", async ({ page }) => {
  const files = await numbered(page, 6);
  for (const [kind, some] of [["drop", files.slice(0, 3)], ["paste", files.slice(3)]]) {
    await page.evaluate(([kind, contents]) => {
      const data = new DataTransfer();
      contents.forEach((bytes) => data.items.add(new File([new Uint8Array(bytes)], "photo.png")));
      const options = { dataTransfer: data, clipboardData: data, bubbles: true };
      document.body.dispatchEvent(kind === "drop" ? new DragEvent(kind, options) : new ClipboardEvent(kind, options));
    }, [kind, some.map(({ buffer }) => [...buffer])]);
  }
  await expect(drafts(page)).toHaveCount(6);
  await press(page, "Play Memory");
  await expect(page.getByRole("gridcell")).toHaveCount(12);
  await visit(page, "link");
  await page.reload();
  await expect(page.getByText("needs 18 cards, and the deck has 6")).toBeVisible();
  await press(page, "Play on a board that fits the deck");
  await start(page);
  expect(await names(page)).toEqual(Array(24).fill("photo"));
  await faces(page).first().click();
  await expect(page.locator(".loupe img")).toBeVisible();
  await faces(page).first().click();
  await winLink(page, { ring: true });
});

test("a theme of words can be edited and deleted", async ({ page }) => {
  await press(page, "Paste or type a list");
  await choose(page, { Name: "<i>家</i>", "Two columns from a spreadsheet, or just words": "猫👨‍👩‍👧狗猫" });
  await expect(page.locator(".understood li")).toHaveCount(1);
  await press(page, "A card for each character");
  await press(page, "Save");
  await expect(button(page, "Edit")).toBeVisible();
  await page.reload();
  await press(page, "Edit");
  await expect(drafts(page)).toHaveText(["猫", "👨‍👩‍👧", "狗"]);
  await press(page, "猫");
  await press(page, "Remove");
  await press(page, "Save");
  await expect(button(page, "<i>家</i>").locator(".tile")).toHaveCount(2);
  await openMore(page);
  await press(page, "Delete");
  await press(page, "Delete for good");
  await expect(button(page, "Edit")).toHaveCount(0);
});

test("a version 1 theme file and a plain zip import; what is past a limit is refused", async ({ page }) => {
  await add(page, "web/formats/tests/fixtures/theme-v1.zip");
  await expect(drafts(page)).toHaveCount(3);
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("全家福");
  const giant = await picture(page, 9, "jpeg");
  const size = giant.indexOf(Buffer.from([0xff, 0xc0])) + 5;
  giant.writeUInt32BE((17_000 << 16) | 17_000, size);
  const plain = { "相册/小猫.png": await picture(page, 40, "png"), "__MACOSX/._a.png": GIF, "Thumbs.db": GIF, "bomb.png": new Uint8Array(101 << 20), "giant.jpg": giant };
  const newer = { "theme.json": Buffer.from('{"format":"lianlian-theme","version":4}') };
  const crowd = Object.fromEntries(Array.from({ length: 1001 }, (_, index) => [`${index}.gif`, GIF]));
  await add(page, [file("plain.zip", zipSync(plain)), file("newer.zip", zipSync(newer)), file("crowd.zip", zipSync(crowd)), file("cut.zip", zipSync(newer).slice(0, 50))]);
  await expect(button(page, "小猫")).toBeVisible();
  await expect(page.getByRole("alert").getByRole("listitem")).toHaveText([/newer.zip.*newer version/, /crowd.zip.*1,000 files/, /cut.zip.*damaged/, /bomb.png.*100 MB/, /giant.jpg.*megapixels/]);
});

async function editStored(page, version) {
  // The fixture has the record's binary fields in base64.
  await page.evaluate(async (json) => {
    const binary = (text) => Uint8ClampedArray.from(atob(text), (character) => character.charCodeAt(0));
    const record = JSON.parse(json, (key, value) => (key === "bytes" || key === "sound" ? binary(value).buffer : key === "thumbnail" ? binary(value) : value));
    const opening = indexedDB.open("lianlian");
    await new Promise((onsuccess) => Object.assign(opening, { onsuccess }));
    const transaction = opening.result.transaction("themes", "readwrite");
    transaction.objectStore("themes").put(record);
    await new Promise((oncomplete) => Object.assign(transaction, { oncomplete }));
  }, readFileSync(`web/formats/tests/fixtures/device-theme-v${version}.json`, "utf8"));
  await page.reload();
  await press(page, "Edit");
}

test("a version 1 theme on the device opens whole, with its crop", async ({ page }) => {
  await editStored(page, 1);
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("全家福");
  await expect(drafts(page)).toHaveCount(3);
  for (const name of ["妈妈", "Dad"]) await expect(button(page, name).locator("img")).toHaveJSProperty("naturalWidth", 256);
  await expect(button(page, "🐈")).toBeVisible();
  await press(page, "妈妈");
  await expect(page.getByRole("slider").last(), "the crop was moved from the middle to the bottom").toHaveValue("100");
});

test("a version 2 theme on the device opens whole, with its backs and languages", async ({ page }) => {
  await editStored(page, 2);
  await expect(page.locator(".pair")).toHaveText(["cat猫", "dog狗", ""]);
  await expect(page.getByRole("img", { name: "chick" }).locator("img")).toHaveJSProperty("naturalWidth", 256);
  await expect(page.getByLabel("Backs")).toHaveValue("zh");
});

test("a version 3 theme on the device opens whole, with its notes, units and sounds", async ({ page }) => {
  await editStored(page, 3);
  await expect(page.locator(".pairs li")).toHaveText(["Week 1猫māocat", "Week 2狗gǒudog"]);
  await expect(page.getByRole("img", { name: "Has a sound" })).toHaveCount(1);
});

test("full storage loses no earlier theme", async ({ page }) => {
  await add(page, await numbered(page, 2));
  await choose(page, { Name: "First" });
  await press(page, "Save");
  await expect(button(page, "First")).toBeVisible();
  await page.evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value) {
      put.call(this, value);
      this.transaction.abort();
    };
  });
  await press(page, "Edit");
  await choose(page, { Name: "Second" });
  await press(page, "Save");
  await expect(toast(page)).toContainText("Not saved");
  await page.reload();
  await expect(button(page, "First").locator("img")).toHaveCount(2);
});

test("thirty 12-megapixel photos come in behind a progress bar, while the page takes input", async ({ page }, info) => {
  const paths = [];
  for (let number = 0; number < 30; number++) {
    paths.push(info.outputPath(`${number}.jpg`));
    writeFileSync(paths.at(-1), await picture(page, number, "jpeg", 4000, 3000));
  }
  await add(page, paths);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await choose(page, { Name: "Holiday" });
  await expect(drafts(page)).toHaveCount(30, { timeout: 90_000 });
  await press(page, "Play Link");
  await expect(button(page, "Holiday")).toHaveAttribute("aria-pressed", "true");
});

test("built-in sets load when chosen, and numbers fill up a board with more faces", async ({ page }) => {
  await press(page, "Fruit and animals");
  await freePlay(page, "link", { Board: "full" });
  const numbers = (await names(page)).filter((name) => /^\d+$/.test(name));
  expect([(await faces(page).count()) - numbers.length, numbers.length]).toEqual([72, 28]);
  expect((await expectPaintedAsTold(page)).size).toBe(50);
});

test("--theme publishes a folder's pictures, and nothing else of it", async ({ page, hold }, info) => {
  const [folder, site] = [info.outputPath("我们 & '家'"), info.outputPath("site")];
  mkdirSync(folder, { recursive: true });
  const contents = { "1.JPG": asFromPhone(await picture(page, 1, "jpeg", 2000, 1500)), "奶奶 生日.png": await picture(page, 2, "png"), "a.svg": SCRIPTED_SVG, "Thumbs.db": "x", "diary.txt": SECRET };
  Object.entries(contents).forEach(([name, bytes]) => writeFileSync(`${folder}/${name}`, bytes));
  lianlian(["export", site, "--theme", folder]);
  const published = readdirSync(site, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  expect(published.filter((entry) => entry.parentPath.endsWith("edition"))).toHaveLength(4);
  expect(published.filter((entry) => readFileSync(`${entry.parentPath}/${entry.name}`).includes(SECRET))).toEqual([]);

  const server = hold(await serve("--theme", folder));
  await page.goto(`${server.url}#/link`);
  await expect(button(page, "我们 & '家'")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByText("numbers fill up")).toHaveCount(0);
  await start(page);
  await page.locator('[data-face="1"]').first().click();
  const phone = page.locator(".loupe img");
  expect([await colourAt(phone, 10, 10), await phone.evaluate((image) => image.naturalWidth)]).toEqual(["blue", 256]);
  await page.goto(`${server.url}#/memory`);
  await start(page);
  await expect(page.locator("[data-face] img")).toHaveCount(6);
  await page.goto(server.url);
  await page.locator(".hero").first().click();
  await start(page);
  expect((await names(page)).filter((name) => name.startsWith("我们"))).toHaveLength(await faces(page).count());
});
