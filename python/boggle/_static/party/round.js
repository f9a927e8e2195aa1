// A round in progress: the board, the word being made, the verdict and the counts.

import { setClock, setNote, withText } from "../shared/elements.js";
import { isLetterKey, isTouchScreen, WordEntry } from "../shared/entry.js";

export class RoundScreen {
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
    this.entry.setBoard(state.board, state.isPlaying);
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

  setPlayers({ players, hasHints }) {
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
    this.root.querySelector("[data-action=hint]").hidden = !hasHints || !this.state.isPlaying;
  }

  setSecondsLeft(seconds) {
    setClock(this.root.querySelector("#clock"), seconds);
  }

  setVerdict({ note, words }) {
    setNote(this.root, note.text, note.tone);
    this.entry.showPath(note.path);
    this.#drawWords(words);
    if (note.tone === "good") navigator.vibrate?.(15);
  }

  #guess() {
    const word = this.input.value.trim();
    if (word) this.link.guess({ round: this.state.round, word, trail: this.entry.trail });
    if (word && !this.link.isOpen) {
      const waiting = this.link.unansweredWords.join(", ");
      setNote(this.root, `Kept, to send when the connection is back: ${waiting}`, "hint");
    }
    this.entry.clear();
  }

  #drawWords(words) {
    this.root.querySelector("#words").replaceChildren(...words.map((word) => withText("li", word)));
  }
}
