// Whole games from within the page, faster than any animation.

/** Each wins the Classic game on screen, and deals the next. */
export const PLAYERS = {
  async link() {
    while (!document.querySelector("[data-result]")) {
      document.querySelectorAll(".tool")[2].click();
      document.querySelectorAll("[data-pointed]").forEach((cell) => cell.click());
      await new Promise((resolve) => setTimeout(resolve));
    }
    document.querySelector("[data-result] .primary").click();
  },
  async memory() {
    const shown = async (selector) => {
      do await new Promise((resolve) => setTimeout(resolve));
      while (!document.querySelector(selector));
      return document.querySelector(selector);
    };
    const ready = await shown(".tools .primary");
    const cards = [...document.querySelectorAll("[data-face]")].sort((a, b) => a.dataset.face - b.dataset.face);
    ready.click();
    cards.forEach((card) => card.click());
    (await shown("[data-result] .primary")).click();
  },
};

/** What the page holds once its garbage is collected. */
export async function held(page) {
  const device = await page.context().newCDPSession(page);
  await device.send("HeapProfiler.collectGarbage");
  const { usedSize } = await device.send("Runtime.getHeapUsage");
  const { nodes } = await device.send("Memory.getDOMCounters");
  await device.detach();
  return { usedSize, nodes };
}
