import { expectPaintedAsTold } from "../support/paint.js";
import { faces, fromMenu, pick, press, result, solution, start, visit } from "../support/play.js";
import { expect, test } from "../support/test.js";
import { PHONE } from "../support/touch.js";

test.use(PHONE);

const stage = (page) => page.locator("[data-board]");

test("a run goes from board to board, through a reload, into Records and to a friend", async ({
  page,
  otherDevice,
}) => {
  await visit(page, "link/setup");
  await page.getByRole("link", { name: "Endless" }).tap();
  await start(page);
  for (const board of ["2", "3"]) {
    await pick(page, ...(await solution(page, { ring: true })));
    await expect(stage(page)).toHaveAttribute("data-board", board);
    await expectPaintedAsTold(page);
  }
  await page.reload();
  await expect(faces(page)).toHaveCount(0);
  await press(page, "Resume");
  await expect(stage(page)).toContainText("Board 3");
  await fromMenu(page, "End run");
  await expect(result(page, "won")).toContainText("New best!");
  await press(page, "Challenge a friend");
  const code = await page.locator("dialog [readonly]").inputValue();
  await visit(page, "records");
  await expect(page.locator('[data-ranking="link/endless"]')).toContainText("2 boards");

  const friend = await otherDevice();
  await visit(friend, `c/${code.split("#/c/").at(-1)}`);
  await expect(friend.getByText("Your friend reached 2 boards")).toBeVisible();
});
