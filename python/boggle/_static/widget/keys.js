// Keeping the keyboard in the widget. Outside it, a notebook takes letters for commands.

const SUPPRESS = "data-lm-suppress-shortcuts";
const MOST_FRAMES_TO_WAIT = 120;

// Where the focus was before each game's widget took it. A saved review is a module of its own.
globalThis.boggleFocusedBefore ??= new Map();

const isSave = (event) => (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "s";
const isRun = (event) => event.key === "Enter" && event.shiftKey;

/** Of the keys in `root`, only Save, Shift+Enter and Escape reach the notebook, until `signal`. */
export function keepKeys(root, id, signal) {
  regainFocus(root, signal);
  // JupyterLab reads the attribute as each key passes, so this has to run before it does.
  function decide(event) {
    root.toggleAttribute(SUPPRESS, !isSave(event));
    const isLeaving = !event.isComposing && (isRun(event) || event.key === "Escape");
    if (isLeaving && event.composedPath().includes(root)) leave(root, id, event);
  }
  window.addEventListener("keydown", decide, { capture: true, signal });
  root.toggleAttribute(SUPPRESS, true);
  // Other notebooks listen as keys bubble up.
  root.addEventListener("keydown", (event) => isSave(event) || event.stopPropagation(), { signal });
}

/**
 * Gives the focus back, so that Shift+Enter runs the cell that the notebook had moved on to.
 * Running the widget's own cell would throw the game away.
 */
function leave(root, id, event) {
  const before = globalThis.boggleFocusedBefore.get(id);
  const cell = root.closest(".jp-Cell, .cell");
  const isUsable =
    before?.isConnected && cell?.closest(".jp-Notebook, #notebook")?.contains(before);
  const place = isUsable ? before : cell;
  if (!place) return event.target.blur();
  event.preventDefault();
  event.stopImmediatePropagation();
  place.focus();
  const { key, code, keyCode, shiftKey } = event;
  const init = { key, code, keyCode, shiftKey, bubbles: true, cancelable: true };
  if (isRun(event)) place.dispatchEvent(new KeyboardEvent("keydown", init));
}

/** Coming back from another tab, JupyterLab focuses the cell, and not the part that had the focus. */
function regainFocus(root, signal) {
  let [lastInNotebook, hasBeenAway] = [null, false];
  function follow({ type, target }) {
    if (!root.closest(".jp-Notebook")?.contains(target)) hasBeenAway = true;
    else if (type !== "focusin") hasBeenAway = false;
    else if (hasBeenAway && target.contains(root) && root.contains(lastInNotebook)) {
      requestAnimationFrame(() => lastInNotebook.focus({ preventScroll: true }));
    } else lastInNotebook = target;
  }
  for (const type of ["focusin", "pointerdown", "keydown"]) {
    window.addEventListener(type, follow, { capture: true, signal });
  }
}

/** Calls `act` once the element is on the page. A notebook attaches an output after it is drawn. */
export function whenShown(element, act, frames = MOST_FRAMES_TO_WAIT) {
  if (element.isConnected && element.offsetParent) act();
  else if (frames > 0) requestAnimationFrame(() => whenShown(element, act, frames - 1));
}
