// A player who has come some way in the Journey.
import { visit } from "./play.js";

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
  await page.locator("[type=file]").setInputFiles({ name: "save.json", mimeType: "application/json", buffer: Buffer.from(backup) });
  await page.locator(".account").waitFor();
}
