/** The oldest browsers that the page is built for. `site/js/boot.js` turns older ones away, and the docs name them. */
export const OLDEST = { chrome: 97, firefox: 115, safari: 16 };
