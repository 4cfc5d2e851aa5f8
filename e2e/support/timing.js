// Timing a page. All but `percentile` and `click` run in the page.

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

export function timeUntil([selector, moment]) {
  const note = () => (window[moment] = performance.now());
  const look = () => (document.querySelector(selector) ? setTimeout(note) : requestAnimationFrame(look));
  requestAnimationFrame(look);
}

export function timePicks() {
  window.delays = [];
  // A message posted from a frame callback is handled once that frame has been painted.
  addEventListener(
    "pointerup",
    ({ timeStamp }) =>
      requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => window.delays.push(performance.now() - timeStamp);
        channel.port2.postMessage(null);
      }),
    true,
  );
}

export async function click(page, { x, y }) {
  await page.mouse.move(x + 15, y + 15);
  await page.waitForTimeout(400);
  await page.mouse.down();
  await page.waitForTimeout(70);
  await page.mouse.up();
}
