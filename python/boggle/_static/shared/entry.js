// Making a word, on the dice or in the box. The widget and the page both take words this way.

import { BoardPicture } from "./board.js";
import { DiceChooser } from "./chooser.js";

export function isLetterKey({ key, ctrlKey, metaKey }) {
  return /^\p{L}$/u.test(key) && !ctrlKey && !metaKey;
}

/** On a touch screen, focus in the box would bring up the keyboard. */
export function isTouchScreen() {
  return matchMedia("(pointer: coarse)").matches;
}

/** Keeps the box and the dice in step. It calls `onDrop()` at the end of a drag. */
export class WordEntry {
  #picture;
  #chooser;
  #input;
  /** What is shown while no die is chosen. */
  #path = [];

  constructor(boardElement, input, onDrop) {
    this.#input = input;
    this.#picture = new BoardPicture(boardElement);
    this.#chooser = new DiceChooser(this.#picture, {
      onChange: (letters) => this.#setWord(letters),
      onDrop,
    });
    input.addEventListener("input", () => {
      this.#chooser.clear();
      this.#draw();
    });
  }

  get hasChosenDice() {
    return this.#chooser.chosen.length > 0;
  }

  /** See `DiceChooser.trail`. */
  get trail() {
    return this.#chooser.trail;
  }

  setBoard(board, canChoose) {
    this.#picture.setBoard(board);
    this.#chooser.board = canChoose ? board : null;
    if (!canChoose) this.#chooser.clear();
  }

  showPath(path) {
    this.#path = path;
    this.#draw();
  }

  clear() {
    this.#chooser.clear();
    this.#setWord("");
  }

  #setWord(word) {
    this.#input.value = word;
    this.#draw();
  }

  #draw() {
    if (this.hasChosenDice) this.#picture.showChosen(this.#chooser.chosen);
    else this.#picture.showPath(this.#path);
  }
}
