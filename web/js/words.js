/** @type {Intl.Segmenter | undefined} */
let segmenter;

/**
 * A text's words and what stands between them, or the whole text in Firefox before 125.
 * @param {string} text
 */
export function segments(text) {
  if (!("Segmenter" in Intl)) return [text];
  segmenter ??= new Intl.Segmenter(undefined, { granularity: "word" });
  return Array.from(segmenter.segment(text), (part) => part.segment);
}
