// A round in progress: the board, the word being made, the verdict and the counts.

import { BoardPicture, DiceChooser } from "./board.js";
import { setClock, setNote, withText } from "./elements.js";

export class RoundScreen {
  #path = [];
  #isTouched = matchMedia("(pointer: coarse)").matches;

  constructor(root, link) {
    Object.assign(this, { root, link, form: root.querySelector("#entry") });
    this.input = this.form.querySelector("input");
    this.picture = new BoardPicture(root.querySelector(".boggle-board"));
    this.chooser = new DiceChooser(this.picture, {
      onChange: (letters) => this.#setWord(letters),
      onDrop: () => this.#guess(),
    });
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#guess();
    });
    this.form.addEventListener("reset", () => this.#clear());
    this.input.addEventListener("input", () => {
      this.chooser.clear();
      this.#drawBoard();
    });
    // A letter belongs in the box, wherever the focus is.
    document.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (!root.hidden && /^\p{L}$/u.test(key) && !ctrlKey && !metaKey) this.input.focus();
    });
  }

  setState(state) {
    const isNewRound = state.round !== this.state?.round;
    this.state = state;
    this.picture.setBoard(state.board);
    this.chooser.rules = state.isPlaying ? state.rules : null;
    this.root.classList.toggle("scoreboard", !state.isPlaying);
    const invitation = state.invitation && !state.isPlaying;
    this.root.querySelector("#late-link").textContent = invitation ? state.invitation.link : "";
    if (isNewRound) {
      this.#path = [];
      this.#clear();
      setNote(this.root, state.howToPlay, "plain");
    }
    this.#drawWords(state.words);
  }

  /** On a touch screen, focus in the box would bring up the keyboard. */
  focus() {
    if (!this.#isTouched) this.input.focus();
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
    setNote(this.root, note.text, note.tone);
    this.#path = note.path;
    this.#drawBoard();
    this.#drawWords(words);
    if (note.tone === "good") navigator.vibrate?.(15);
  }

  #guess() {
    const words = this.input.value.split(/[\s,;]+/).filter(Boolean);
    const { round } = this.state;
    for (const word of words) this.link.guess({ round, word, trail: this.chooser.trail ?? word });
    if (words.length > 0 && !this.link.isOpen) {
      const waiting = this.link.unansweredWords.join(", ");
      setNote(this.root, `Kept, to send when the connection is back: ${waiting}`, "hint");
    }
    this.#clear();
  }

  #setWord(word) {
    this.input.value = word;
    this.#drawBoard();
  }

  #clear() {
    this.chooser.clear();
    this.#setWord("");
  }

  #drawBoard() {
    const { chosen } = this.chooser;
    if (chosen.length > 0) this.picture.showChosen(chosen);
    else this.picture.showPath(this.#path);
  }

  #drawWords(words) {
    this.root.querySelector("#words").replaceChildren(...words.map((word) => withText("li", word)));
  }
}
