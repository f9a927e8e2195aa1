// Small parts that every screen is drawn with. They set text, never markup.

const LEAST_FONT_PIXELS = 10;

/** @type {(root: ParentNode, selector: string) => HTMLElement} */
export function partOf(root, selector) {
  return /** @type {HTMLElement} */ (root.querySelector(selector));
}

/** @type {(tag: string, text: string | number) => HTMLElement} */
export function withText(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/**
 * A screen reader says a text again whenever it is set, so this sets only a new one.
 * @type {(element: Element, text: string) => void}
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {(root: Element, text: string, tone: string) => void} */
export function setNote(root, text, tone) {
  const note = partOf(root, ".boggle-note");
  setText(note, text);
  note.dataset.tone = tone;
}

/**
 * Makes the text smaller until it all fits in the element.
 * @param {HTMLElement} element
 */
export function shrinkToFit(element) {
  element.style.fontSize = "";
  let pixels = Number.parseFloat(getComputedStyle(element).fontSize);
  const overflows = () =>
    element.scrollHeight > element.clientHeight + 1 ||
    element.scrollWidth > element.clientWidth + 1;
  while (pixels > LEAST_FONT_PIXELS && overflows()) {
    pixels = Math.max(pixels * 0.93, LEAST_FONT_PIXELS);
    element.style.fontSize = `${pixels}px`;
  }
}
