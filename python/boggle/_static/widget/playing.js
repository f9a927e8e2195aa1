// A running game in a notebook. It draws the view that Python sends, and judges nothing.
// Only `board` is HTML, which the core has escaped. All else is set as text.

import { setClock, setNote, withText } from "../shared/elements.js";
import { isLetterKey, isTouchScreen, WordEntry } from "../shared/entry.js";
import { KernelLink } from "./kernel.js";
import { focusWhenShown } from "./keys.js";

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
globalThis.bogglePlayedLinks ??= new Map();
export const playedLinks = globalThis.bogglePlayedLinks;

/** A game in progress. The chosen player belongs to this view alone. */
export class Playing {
  /** The word that was put back in the box because the kernel did not take it. */
  #keptWord = "";
  #isTouched = isTouchScreen();

  constructor(root, model) {
    root.innerHTML = PLAYING;
    this.root = root;
    this.input = root.querySelector("input");
    this.players = root.querySelector("select");
    this.link = new KernelLink(model, () => this.#keepWord());
    this.entry = new WordEntry(this.#part("board"), this.input, () => this.#guess());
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
    const canPlay = !view.isPaused && view.seats.length > 0;
    // A disabled box would lose the focus, and the next key would go to the notebook.
    this.input.readOnly = !canPlay;
    this.entry.setBoard(view.board, canPlay);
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
    root.addEventListener("keydown", (event) => {
      if (isLetterKey(event) && event.target !== input) input.focus();
    });
    // No form, as notebooks keep forms from being submitted.
    input.addEventListener("keydown", ({ key, isComposing }) => {
      if (key === "Enter" && !isComposing) this.#guess();
    });
    players.addEventListener("change", () => {
      this.entry.clear();
      this.#draw();
      this.#focusBox();
    });
    this.#part("guess").addEventListener("click", () => this.#guess());
    this.#part("clear").addEventListener("click", () => this.entry.clear());
  }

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
    const { trail } = this.entry;
    const isSentAlready = this.link.unansweredWords.includes(word);
    if (word && !isSentAlready) this.#send("guess", { word, trail });
    this.entry.clear();
  }

  /** A word that the kernel did not take stays in the box, selected so that typing replaces it. */
  #keepWord() {
    const isBoxFree = this.input.value === "" || this.input.value === this.#keptWord;
    if (isBoxFree && !this.entry.hasChosenDice) {
      this.#keptWord = (this.link.isSilent && this.link.unansweredWords.at(-1)) || "";
      this.input.value = this.#keptWord;
      this.input.setSelectionRange(0, this.#keptWord.length);
    }
    this.#draw();
  }

  #draw() {
    const { view, link } = this;
    const { note, words } = this.#seat ?? { note: { text: "", path: [] }, words: [] };
    this.entry.showPath(note.path);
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
