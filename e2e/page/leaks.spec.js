import { start } from "../support/play.js";
import { PLAYERS, held } from "../support/quick.js";
import { expect, test } from "../support/test.js";

for (const [game, playOne] of Object.entries(PLAYERS)) {
  test(`games of ${game} that end in mid-animation leave no elements behind`, async ({ page }) => {
    await start(page, game);
    await page.evaluate(playOne);
    const before = await held(page);
    for (let played = 0; played < 10; played++) await page.evaluate(playOne);
    // Less than one board.
    await expect.poll(async () => (await held(page)).nodes - before.nodes).toBeLessThan(80);
  });
}
