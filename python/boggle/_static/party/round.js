// A round in progress: the board, the word being made, the verdict and the counts.

import { setClock, setNote, withText } from "../shared/elements.js";
import { isLetterKey, isTouchScreen, WordEntry } from "../shared/entry.js";

export class RoundScreen {
  /** Of the words that were last entered together: how many await a verdict, and the refusals. */
  #entered = { awaited: 0, refusals: [] };

  constructor(root, link) {
    Object.assign(this, { root, link, form: root.querySelector("#entry") });
    this.input = this.form.querySelector("input");
    this.entry = new WordEntry(root.querySelector(".boggle-board"), this.input, () =>
      this.#guess(),
    );
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#guess();
    });
    this.form.addEventListener("reset", () => this.entry.clear());
    // A letter belongs in the box, wherever the focus is.
    document.addEventListener("keydown", (event) => {
      if (!root.hidden && isLetterKey(event)) this.input.focus();
    });
  }

  setState(state) {
    const isNewRound = state.round !== this.state?.round;
    this.state = state;
    this.entry.setBoard(state.board, state.isPlaying ? state.rules : null);
    this.root.classList.toggle("scoreboard", !state.isPlaying);
    const invitation = state.invitation && !state.isPlaying;
    this.root.querySelector("#late-link").textContent = invitation ? state.invitation.link : "";
    if (isNewRound) {
      this.entry.showPath([]);
      this.entry.clear();
      setNote(this.root, state.howToPlay, "plain");
    }
    this.#drawWords(state.words);
  }

  focus() {
    if (!isTouchScreen()) this.input.focus();
  }

  setPlayers(players) {
    const inRound = players.filter(({ count }) => count !== null);
    const isOwn = ({ name }) => name === this.state.name;
    inRound.sort((one, other) => isOwn(other) - isOwn(one) || other.count - one.count);
    const rows = inRound.map((player) => {
      const row = document.createElement("li");
      row.classList.toggle("own", isOwn(player));
      row.append(withText("bdi", player.name), withText("b", player.count));
      return row;
    });
    this.root.querySelector("#counts").replaceChildren(...rows);
    const isAlone = inRound.filter(({ isBot }) => !isBot).length === 1;
    this.root.querySelector("[data-action=hint]").hidden = !isAlone || !this.state.isPlaying;
  }

  setSecondsLeft(seconds) {
    setClock(this.root.querySelector("#clock"), seconds);
  }

  setVerdict({ note, words }) {
    // A later word's verdict must not hide that an earlier one was refused.
    const earlier = this.#entered.awaited > 0 ? this.#entered.refusals : [];
    const isMixed = earlier.length > 0 && note.tone !== "bad";
    setNote(this.root, [...earlier, note.text].join(". "), isMixed ? "plain" : note.tone);
    this.#entered.awaited -= 1;
    if (note.tone === "bad") earlier.push(note.text);
    this.entry.showPath(note.path);
    this.#drawWords(words);
    if (note.tone === "good") navigator.vibrate?.(15);
  }

  #guess() {
    const words = this.input.value.split(/[\s,;]+/).filter(Boolean);
    const { round } = this.state;
    this.#entered = { awaited: this.link.unansweredWords.length + words.length, refusals: [] };
    for (const word of words) this.link.guess({ round, word, trail: this.entry.trail ?? word });
    if (words.length > 0 && !this.link.isOpen) {
      const waiting = this.link.unansweredWords.join(", ");
      setNote(this.root, `Kept, to send when the connection is back: ${waiting}`, "hint");
    }
    this.entry.clear();
  }

  #drawWords(words) {
    this.root.querySelector("#words").replaceChildren(...words.map((word) => withText("li", word)));
  }
}
