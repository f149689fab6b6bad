// Back and Forward give a page as it was left: the same link in focus, and each grid scrolled as far.

/** @type {Map<string, {focus: number, offsets: number[][]}>} By address. */
const left = new Map();

const controls = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll("a, button, input, select, summary")]);
const scrollers = () => [...document.querySelectorAll(".scroller")];

/** @param {string} address That of what is on the screen. */
export function rememberView(address) {
  const focus = controls().findIndex((control) => control === document.activeElement);
  left.set(address, { focus, offsets: scrollers().map(({ scrollLeft, scrollTop }) => [scrollLeft, scrollTop]) });
}

/** @param {string} address That of what has just been drawn. */
export function restoreView(address) {
  const view = left.get(address);
  if (!view) return;
  controls()[view.focus]?.focus({ preventScroll: true });
  for (const [index, scroller] of scrollers().entries()) {
    const [x, y] = view.offsets[index] ?? [0, 0];
    scroller.scrollTo(x, y);
  }
}
