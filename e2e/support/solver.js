// Knowing when the page has no more answers coming from its solver.
import { expect } from "./test.js";

/** Call it before the page loads. */
export const watchSolver = (page) =>
  page.addInitScript(() => {
    window.solver = { asked: 0, answered: 0 };
    const names = (message, kind) => JSON.stringify(message).includes(`"${kind}"`);
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener("message", ({ data }) => (window.solver.answered += names(data, "Findings")));
      }
      postMessage(message) {
        window.solver.asked += names(message, "Study");
        super.postMessage(message);
      }
    };
  });

/** Gives how often it was asked, once all its answers are drawn. A running worker is asked before the next frame. */
export async function solverAtRest(page) {
  const drawn = () =>
    page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => setTimeout(() => done({ ...window.solver })))),
    );
  await expect.poll(async () => drawn().then(({ asked, answered }) => asked - answered)).toBe(0);
  return (await drawn()).asked;
}
