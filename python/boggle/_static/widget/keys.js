// Keeping the keyboard in the widget. Outside it, a notebook takes letters for commands.

const SUPPRESS = "data-lm-suppress-shortcuts";
const MOST_FRAMES_TO_WAIT = 120;

/** Keys in `root` reach no shortcut but Save. Returns a function that ends that. */
export function keepKeys(root) {
  const isSave = (event) => (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "s";
  // JupyterLab reads the attribute as each key passes, so this has to run before it does.
  const decide = (event) => root.toggleAttribute(SUPPRESS, !isSave(event));
  window.addEventListener("keydown", decide, true);
  root.toggleAttribute(SUPPRESS, true);
  // Other notebooks listen as keys bubble up.
  root.addEventListener("keydown", (event) => isSave(event) || event.stopPropagation());
  return () => window.removeEventListener("keydown", decide, true);
}

/** A notebook attaches an output a little after it is drawn. */
export function focusWhenShown(element, target = element, frames = MOST_FRAMES_TO_WAIT) {
  if (element.isConnected && element.offsetParent) target.focus({ preventScroll: true });
  else if (frames > 0) requestAnimationFrame(() => focusWhenShown(element, target, frames - 1));
}
