// A card's own sounds, and playing by ear.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { LIST, PAIRS, tabbed } from "../support/decks.js";
import { file } from "../support/files.js";
import { button, choose, downloaded, names, openMore, press, start, toast, visit } from "../support/play.js";
import { expect, test } from "../support/test.js";
import config from "../playwright.config.js";

const { launchOptions } = config.use;
const FAKE_MICROPHONE = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"];
test.use({
  viewport: { width: 360, height: 740 },
  launchOptions: { ...launchOptions, args: [...launchOptions.args, ...FAKE_MICROPHONE] },
});

/** A tone in two channels at 44.1 kHz, as a recorder would save it. */
function wav(seconds, loudness = 9000) {
  const samples = Int16Array.from({ length: 2 * 44100 * seconds }, (_, at) => loudness * Math.sin(at / 30));
  const head = Buffer.from(
    "524946460000000057415645666d7420100000000100020044ac000010b10200040010006461746100000000",
    "hex",
  );
  head.writeUInt32LE(36 + samples.byteLength, 4);
  head.writeUInt32LE(samples.byteLength, 40);
  return Buffer.concat([head, Buffer.from(samples.buffer)]);
}

/** Notes how long each sound is that begins to play. */
function watchSounds() {
  const { play } = HTMLMediaElement.prototype;
  window.heard = [];
  HTMLMediaElement.prototype.play = function () {
    return play.call(this).then(() => window.heard.push(Math.round(this.duration)));
  };
}

const side = (page, name) => page.getByRole("group", { name: `The ${name}'s sound` });
const withSounds = (page) => page.getByRole("img", { name: "Has a sound" });

async function openCard(page, origin = "") {
  await page.goto(`${origin}#/themes/edit`);
  await choose(page, { Name: "Fruit", [LIST]: tabbed(PAIRS.slice(0, 3)) });
  await press(page, "Add to the deck");
  await page.locator(".pair").first().click();
}

async function hearApple(page, game = "Link") {
  await page.evaluate(watchSounds);
  await press(page, `Play ${game}`);
  await start(page);
  await page.getByRole("gridcell", { name: /^apple/ }).click();
  await expect.poll(() => page.evaluate(() => window.heard)).toEqual([2]);
}

test("sounds are recorded or taken from a file, and travel in a deck file, a backup and a game", async ({
  page,
  otherDevice,
}, info) => {
  await openCard(page);
  await side(page, "front")
    .locator("[type=file]")
    .setInputFiles(file("apple.wav", wav(2)));
  await button(side(page, "front"), "Hear it").waitFor();
  await button(side(page, "back"), "Record").click();
  await button(page, "Stop").waitFor();
  await expect(button(page, "Done")).toBeDisabled();
  await page.waitForTimeout(2000);
  await press(page, "Stop");
  await button(side(page, "back"), "Hear it").waitFor();
  await press(page, "Done");
  await expect(withSounds(page)).toHaveCount(2);
  await press(page, "Share");
  await expect(page.getByRole("dialog")).toContainText("Sounds do not fit in a link");
  const zip = file("Fruit.zip", readFileSync(await downloaded(page, "Export as a deck file")));
  await press(page, "Close");
  await openMore(page);
  writeFileSync(info.outputPath("Fruit.html"), readFileSync(await downloaded(page, "Download as a game")));
  await visit(page, "records");
  const backup = file("backup.json", readFileSync(await downloaded(page, "Export a backup")));

  for (const given of [zip, backup, undefined]) {
    const other = await otherDevice();
    await other.goto(given ? "#/themes" : pathToFileURL(info.outputPath("Fruit.html")).href);
    if (given) await other.locator("[type=file]").setInputFiles(given);
    if (given === backup) {
      await expect(toast(other)).toContainText("Imported");
      await visit(other, "themes");
      await other.getByRole("link", { name: "Open", exact: true }).click();
    }
    await expect(withSounds(other)).toHaveCount(2);
    await hearApple(other, "Match");
    await other.close();
  }
});

test("a file that is no sound, is silent or is too long says so", async ({ page }) => {
  await openCard(page);
  for (const [bytes, why] of [
    ["words", "not a sound"],
    [wav(1, 0), "nothing can be heard"],
    [wav(12), "10 seconds"],
  ]) {
    await side(page, "front").locator("[type=file]").setInputFiles(file("sound.wav", bytes));
    await expect(page.getByRole("alert")).toContainText(why);
  }
  await expect(button(page, "Hear it")).toHaveCount(0);
});

test("closing the dialog lets go of the microphone, and a refusal says what to do", async ({ page, baseURL }) => {
  await openCard(page);
  await page.evaluate(() => {
    const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async (wanted) => {
      if (window.stream) throw new DOMException("Permission denied", "NotAllowedError");
      return (window.stream = await ask(wanted));
    };
  });
  await button(side(page, "front"), "Record").click();
  await button(page, "Stop").waitFor();
  await press(page, "Close");
  await expect.poll(() => page.evaluate(() => window.stream.active)).toBe(false);
  await page.locator(".pair").first().click();
  await button(side(page, "front"), "Record").click();
  await expect(page.getByRole("alert")).toContainText("The microphone is blocked");
  await openCard(page, baseURL.replace("127.0.0.1", "lianlian.test"));
  await button(side(page, "front"), "Record").click();
  await expect(page.getByRole("alert")).toContainText("only at an https address");
});

test("in Listen a side is a loudspeaker, and shows its words if the device has no voice for it", async ({ page }) => {
  await openCard(page);
  await side(page, "front")
    .locator("[type=file]")
    .setInputFiles(file("apple.wav", wav(1)));
  await button(page, "Hear it").waitFor();
  await press(page, "Done");
  await press(page, "Share");
  await press(page, "Close");
  await openMore(page);
  await page.getByRole("radio", { name: "Hear fronts" }).check();
  await press(page, "Play Link");
  await start(page);
  expect((await names(page)).sort()).toEqual(["Sound", "Sound", "Sound", "大象", "苹果", "香蕉"]);
  const face = await page.getByRole("gridcell", { name: /^香蕉/ }).getAttribute("data-face");
  await page.locator(`[data-face="${face}"][aria-label^=Sound]`).click();
  await expect(toast(page)).toContainText("no voice of its own");
  expect((await names(page)).sort()).toEqual(["Sound", "banana", "elephant", "大象", "苹果", "香蕉"]);
});
