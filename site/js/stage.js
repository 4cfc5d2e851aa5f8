// What follows a drawing: opening its dialog, and watching the stage that the board stands on.

/** @type {ResizeObserver | undefined} */
let observer;
/** @type {Element | null} */
let stage = null;

export function afterDrawing() {
  const dialog = document.querySelector("dialog");
  if (dialog) dialog.ariaLabel = dialog.querySelector("h2")?.textContent ?? null;
  if (dialog && !dialog.open) dialog.showModal();
  const shown = document.querySelector(".stage");
  if (shown === stage) return;
  stage = shown;
  observer?.disconnect();
  if (shown) observer?.observe(shown);
}

/**
 * Reports the room for the board, and pinches on a board that pans.
 * @param {(width: number, height: number) => void} resized
 * @param {(factor: number) => void} zoomed
 */
export function watchStage(resized, zoomed) {
  observer = new ResizeObserver(([{ contentRect }]) => resized(contentRect.width, contentRect.height));
  /** @type {(event: Event, factor: number, x: number, y: number) => void} */
  const zoom = (event, factor, x, y) => {
    const scroller = /** @type {Element} */ (event.target).closest?.("[data-pans]");
    if (!scroller) return;
    if (event.cancelable) event.preventDefault();
    // The point between the fingers stays where it is.
    const { left, top } = scroller.getBoundingClientRect();
    const [width, fromLeft, fromTop] = [scroller.scrollWidth, scroller.scrollLeft + x - left, scroller.scrollTop + y - top];
    zoomed(factor);
    const grown = scroller.scrollWidth / width;
    scroller.scrollTo(fromLeft * grown - (x - left), fromTop * grown - (y - top));
  };
  let spread = 0;
  addEventListener("touchstart", () => (spread = 0), { passive: true });
  /** @param {TouchEvent} event */
  const pinch = (event) => {
    const [a, b] = event.touches;
    if (!b) return;
    const before = spread;
    spread = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    zoom(event, before ? spread / before : 1, (a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2);
  };
  addEventListener("touchmove", pinch, { passive: false });
  /** @param {WheelEvent} event */
  const wheel = (event) => event.ctrlKey && zoom(event, 2 ** (-event.deltaY / 200), event.clientX, event.clientY);
  addEventListener("wheel", wheel, { passive: false });
}
