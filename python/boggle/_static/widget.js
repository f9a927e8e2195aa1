// Draws the view that Python sends. Whether a word counts is for the game alone to say.
// Only `board` is HTML, which the core has escaped. All else is set as text.

import { BoardPicture, DiceChooser } from "./board.js";
import { setClock, setNote, withText } from "./elements.js";
import { KernelLink } from "./kernel.js";
import { focusWhenShown, keepKeys } from "./keys.js";
import { showReview } from "./review.js";

const REFRESH_MS = 2000;
const BUSY = "The kernel is not answering. Let the running cell finish, or interrupt it.";
const GONE = "The kernel was restarted, so this game is gone. Run the cell again.";

const PLAYING = `
  <div class="boggle-play">
    <div class="boggle-top">
      <span class="boggle-clock" role="timer"></span>
      <span class="boggle-buttons">
        <button type="button" data-action="hint">Hint</button>
        <button type="button" class="boggle-pause"></button>
        <button type="button" data-action="finish">Finish</button>
      </span>
    </div>
    <div class="boggle-board"></div>
    <select aria-label="Player"></select>
    <div class="boggle-entry">
      <input aria-label="Your word" placeholder="Drag or type" autocomplete="off"
        autocapitalize="none" autocorrect="off" spellcheck="false">
      <button type="button" class="boggle-clear" aria-label="Clear">✕</button>
      <button type="button" class="boggle-guess">Guess</button>
    </div>
    <div class="boggle-note" role="status"></div>
    <button type="button" class="boggle-skip" data-action="skip">Hint at another word</button>
  </div>
  <div class="boggle-side">
    <div class="boggle-tallies"></div>
    <div class="boggle-rules"></div>
    <div class="boggle-words"></div>
  </div>`;

// For each game, the link of the view that was played in. A saved review is a module of its own.
const playedLinks = (globalThis.bogglePlayedLinks ??= new Map());

/** A game in progress. The chosen player belongs to this view alone. */
class Playing {
  /** The word that was put back in the box because the kernel did not take it. */
  #keptWord = "";
  #isTouched = matchMedia("(pointer: coarse)").matches;

  constructor(root, model) {
    root.innerHTML = PLAYING;
    this.root = root;
    this.input = root.querySelector("input");
    this.players = root.querySelector("select");
    this.link = new KernelLink(model, () => this.#keepWord());
    this.picture = new BoardPicture(this.#part("board"));
    this.chooser = new DiceChooser(this.picture, {
      onChange: (letters) => this.#setWord(letters),
      onDrop: () => this.#guess(),
    });
    this.#listen();
    this.setView(model.get("view"));
    if (!this.#isTouched) focusWhenShown(this.input);
    // A view that opens late needs the true time.
    this.#send("refresh");
    this.timers = [
      setInterval(() => this.#drawClock(), 100),
      setInterval(() => this.#refreshIfDue(), REFRESH_MS),
    ];
  }

  close() {
    this.timers.forEach(clearInterval);
  }

  setView(view) {
    [this.view, this.receivedAt] = [view, performance.now()];
    const newcomers = view.seats.slice(this.players.length);
    this.players.append(...newcomers.map(({ name }) => new Option(name, name)));
    this.players.hidden = view.seats.length < 2;
    this.picture.setBoard(view.board);
    const canPlay = !view.isPaused && view.seats.length > 0;
    // A disabled box would lose the focus, and the next key would go to the notebook.
    this.input.readOnly = !canPlay;
    this.chooser.rules = canPlay ? view.rules : null;
    if (!canPlay) this.chooser.clear();
    this.#draw();
  }

  #part(name) {
    return this.root.querySelector(`.boggle-${name}`);
  }

  get #seat() {
    return this.view.seats[this.players.selectedIndex];
  }

  get #secondsLeft() {
    const passed = this.view.isPaused ? 0 : (performance.now() - this.receivedAt) / 1000;
    return this.view.timeLeft === null ? null : Math.max(0, this.view.timeLeft - passed);
  }

  #listen() {
    const { root, input, players } = this;
    root.addEventListener("focusin", () => playedLinks.set(this.view.id, this.link));
    root.addEventListener("pointerdown", ({ pointerType, target }) => {
      this.#isTouched = pointerType === "touch";
      if (target.closest(".boggle-board")) this.#focusBox();
    });
    root.addEventListener("click", ({ target }) => {
      if (target.dataset.action) this.#send(target.dataset.action);
      if (!target.closest("select, input")) this.#focusBox();
    });
    // A letter typed on a button belongs in the box. The space bar still presses the button.
    root.addEventListener("keydown", ({ key, target, ctrlKey, metaKey }) => {
      if (/^\p{L}$/u.test(key) && target !== input && !ctrlKey && !metaKey) input.focus();
    });
    // No form, as notebooks keep forms from being submitted.
    input.addEventListener("keydown", ({ key, isComposing }) => {
      if (key === "Enter" && !isComposing) this.#guess();
    });
    input.addEventListener("input", () => {
      this.chooser.clear();
      this.#draw();
    });
    players.addEventListener("change", () => {
      this.#clear();
      this.#focusBox();
    });
    this.#part("guess").addEventListener("click", () => this.#guess());
    this.#part("clear").addEventListener("click", () => this.#clear());
  }

  /** On a touch screen, focus in the box would bring up the keyboard. */
  #focusBox() {
    (this.#isTouched ? this.root : this.input).focus({ preventScroll: true });
  }

  #send(action, details = {}) {
    this.link.send({ action, player: this.#seat?.name, ...details });
  }

  /** If time is up and the game has not said so, this shows whether the kernel is there. */
  #refreshIfDue() {
    if (this.#secondsLeft === 0 && !this.link.isWaiting) this.#send("refresh");
  }

  #guess() {
    if (this.input.readOnly) return;
    const word = this.input.value.trim();
    const trail = this.chooser.trail ?? word;
    const isSentAlready = this.link.unansweredWords.includes(word);
    if (word && !isSentAlready) this.#send("guess", { word, trail });
    this.#clear();
  }

  #setWord(word) {
    this.input.value = word;
    this.#draw();
  }

  #clear() {
    this.chooser.clear();
    this.#setWord("");
  }

  /** A word that the kernel did not take stays in the box, selected so that typing replaces it. */
  #keepWord() {
    if (["", this.#keptWord].includes(this.input.value) && this.chooser.chosen.length === 0) {
      this.#keptWord = (this.link.isSilent && this.link.unansweredWords.at(-1)) || "";
      this.input.value = this.#keptWord;
      this.input.setSelectionRange(0, this.#keptWord.length);
    }
    this.#draw();
  }

  #draw() {
    const { view, link, chooser } = this;
    const { note, words } = this.#seat ?? { note: { text: "", path: [] }, words: [] };
    if (chooser.chosen.length > 0) this.picture.showChosen(chooser.chosen);
    else this.picture.showPath(note.path);
    if (link.isSilent) {
      const kept = link.unansweredWords.join(", ");
      const trouble = link.isGone ? GONE : BUSY;
      setNote(this.root, kept ? `${trouble} Not counted yet: ${kept}.` : trouble, "bad");
    } else {
      setNote(this.root, note.text, note.tone);
    }
    this.#part("skip").hidden = note.tone !== "hint";
    const tallies = view.tallies.map((line) => withText("div", line));
    this.#part("tallies").replaceChildren(...tallies);
    this.#part("words").replaceChildren(...words.map((word) => withText("span", word)));
    this.#part("rules").textContent = view.terms;
    this.#part("pause").textContent = view.isPaused ? "Resume" : "Pause";
    this.#part("pause").dataset.action = view.isPaused ? "resume" : "pause";
    this.#drawClock();
  }

  #drawClock() {
    const clock = this.#part("clock");
    if (this.link.isGone) clock.textContent = "Stopped";
    else setClock(clock, this.#secondsLeft);
  }
}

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
