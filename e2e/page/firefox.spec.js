import { firefox } from "@playwright/test";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "../support/test.js";
import { result, start, winLink, winMemory } from "../support/play.js";

const executablePath = process.env.PATH.split(delimiter).map((folder) => join(folder, "firefox-esr")).find(existsSync);

test("both Classic games are won in Firefox", async ({ baseURL }) => {
  test.skip(!executablePath, "firefox-esr is not installed");
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath, args: [] });
  try {
    const page = await browser.newPage({ serviceWorkers: "allow", locale: undefined, baseURL });
    for (const [game, win] of [["link", winLink], ["memory", winMemory]]) {
      await page.goto(`${baseURL}?lang=en#/${game}`);
      await start(page);
      await win(page);
      await expect(result(page, "won")).toContainText("New best!");
    }
  } finally {
    await browser.close();
  }
});
