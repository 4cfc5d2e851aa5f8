// A player who has come some way in the Journey.
import { cell, marked, pick, rowsShown, visit } from "./play.js";

export async function winLevels(page, count) {
  const results = Array.from({ length: count }, (_, index) => ({
    id: `level${index}-end`,
    ranking: `link/journey/${index + 1}`,
    at: 1_797_984_140_194 + index,
    won: true,
    helped: false,
    time: 45_000,
    score: 500,
    mark: 2,
  }));
  const backup = JSON.stringify({ format: "lianlian-save", version: 1, settings: [], games: [], results });
  await visit(page, "records");
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "save.json", mimeType: "application/json", buffer: Buffer.from(backup) });
  await page.locator(".account").waitFor();
}

/** The whole board, learnt by lifting each veil in turn. */
export async function facesUnderVeils(page) {
  const rows = await page.evaluate(rowsShown);
  for (const place of await marked(page, "veiled")) {
    await pick(page, place);
    const [row, col] = place.split(",");
    rows[row][col] = Number(await cell(page, place).getAttribute("data-face"));
    await pick(page, place);
  }
  return rows;
}
