// The widget's entry point: a game while it runs, and then its review.

import { showReview } from "../shared/review.js";
import { focusWhenShown, keepKeys } from "./keys.js";
import { Playing, playedLinks } from "./playing.js";

function showFinished(root, view) {
  const link = playedLinks.get(view.id);
  const lost = link?.isSilent ? link.unansweredWords.join(", ") : "";
  const note = lost ? `The kernel was busy, so these did not count: ${lost}.` : view.note;
  showReview(root, { ...view, note });
  // The box has gone, and the player may still be typing.
  if (link && document.activeElement === document.body) focusWhenShown(root);
}

function makeRoot(parent) {
  const root = document.createElement("div");
  root.className = "boggle tex2jax_ignore mathjax_ignore";
  // A click on nothing in particular leaves the focus here, and not on the cell.
  root.tabIndex = -1;
  parent.replaceChildren(root);
  return root;
}

function render({ model, el }) {
  const root = makeRoot(el);
  const releaseKeys = keepKeys(root);
  let playing = model.get("view").isOver ? null : new Playing(root, model);

  function follow() {
    const view = model.get("view");
    if (!view.isOver) return playing.setView(view);
    playing?.close();
    playing = null;
    showFinished(root, view);
  }
  model.on("change:view", follow);
  follow();
  return () => {
    playing?.close();
    releaseKeys();
    model.off("change:view", follow);
  };
}

/** The review that is saved in a notebook, in place of the finished widget. */
class SavedReview extends HTMLElement {
  connectedCallback() {
    if (!this.root) {
      const view = { ...JSON.parse(this.dataset.view), review: this.innerHTML };
      this.root = makeRoot(this);
      showFinished(this.root, view);
    }
    this.releaseKeys = keepKeys(this.root);
  }

  disconnectedCallback() {
    this.releaseKeys();
  }
}
if (!customElements.get("boggle-review")) customElements.define("boggle-review", SavedReview);

export default { render };
