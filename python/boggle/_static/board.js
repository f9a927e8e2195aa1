// The dice of `Board.svg()`, made to show a path and to be played by dragging and tapping.

const SVG = "http://www.w3.org/2000/svg";
// How near a die's centre the pointer must come, in dice. A drag must come nearer than a tap,
// or a diagonal would clip the dice beside it.
const TAP_REACH = 0.68;
const DRAG_REACH = 0.46;
// A quick finger reports few points, so the way between two is tried at this many pixels.
const DRAG_STRIDE = 6;

function shape(tag, attributes, text = "") {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return element;
}

function centerOf(die) {
  const square = die.querySelector("rect");
  const [x, y, side] = ["x", "y", "width"].map((name) => Number(square.getAttribute(name)));
  return { x: x + side / 2, y: y + side / 2, side };
}

/** As the core draws it: an arrow keeps to its right, so a step back has a lane of its own. */
function arrow(from, to) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const tail = from.x !== to.x && from.y !== to.y ? 33 : 23;
  const [tip, neck] = [length - tail, length - tail - 11];
  return shape("path", {
    transform: `translate(${from.x} ${from.y}) rotate(${angle}) translate(0 4)`,
    d: `M${tail} -2H${neck}V-6.5L${tip} 0L${neck} 6.5V2H${tail}Z`,
  });
}

function badge({ x, y, side }, steps) {
  const label = steps.slice(0, 3).join(",") + (steps.length > 3 ? "…" : "");
  const width = Math.max(5 * label.length + 7, 14);
  const [middle, top] = [x - 13, y - side / 2 - 7];
  return [
    shape("rect", { x: middle - width / 2, y: top, width, height: 14, rx: 7 }),
    shape("text", { x: middle, y: top + 10.5 }, label),
  ];
}

/** Shows a board in `element`, with a word's path or the dice being chosen. */
export class BoardPicture {
  #svg = null;

  constructor(element) {
    this.element = element;
  }

  get dice() {
    return [...this.element.querySelectorAll("[data-tile]")];
  }

  /** `svg` is markup that the core has escaped. */
  setBoard(svg) {
    if (svg !== this.#svg) this.element.innerHTML = this.#svg = svg;
  }

  /** `path` is a list of `[row, column]`. */
  showPath(path) {
    const at = ([row, column]) => `[data-row="${row}"][data-column="${column}"]`;
    const dice = path.map((place) => this.element.querySelector(at(place))).filter(Boolean);
    const stepsOn = (die) => dice.flatMap((other, index) => (other === die ? [index + 1] : []));
    const badges = [...new Set(dice)].flatMap((die) => badge(centerOf(die), stepsOn(die)));
    const arrows = dice.slice(1).map((die, index) => arrow(centerOf(dice[index]), centerOf(die)));
    this.#mark(dice, "lit", [...badges, ...arrows]);
  }

  showChosen(dice) {
    const points = dice.map(centerOf).map(({ x, y }) => `${x},${y}`);
    this.#mark(dice, "chosen", [shape("polyline", { points: points.join(" ") })]);
  }

  #mark(dice, mark, shapes) {
    for (const die of this.dice) die.dataset.mark = dice.includes(die) ? mark : "";
    const overlay = shape("g", { class: "boggle-overlay" });
    overlay.append(...shapes);
    this.element.querySelector(".boggle-overlay")?.remove();
    this.element.querySelector("svg")?.append(overlay);
  }
}

function lettersOf(dice) {
  return dice.map((die) => die.dataset.tile).join("");
}

/**
 * Turns drags and taps on a `BoardPicture` into letters. It calls `onChange(letters)` at
 * each step, and `onDrop()` at the end of a drag. It takes nothing while `rules` is null.
 */
export class DiceChooser {
  rules = null;
  chosen = [];
  /** Every die that the last drag entered, its steps back included. */
  #trail = [];
  /** The finger that is down: where it is, and whether it has left its first die. */
  #press = null;

  constructor(picture, { onChange, onDrop }) {
    Object.assign(this, { picture, onChange, onDrop });
    const { element } = picture;
    element.addEventListener("pointerdown", (event) => this.#down(event));
    element.addEventListener("pointermove", (event) => this.#move(event));
    element.addEventListener("pointerup", (event) => this.#up(event));
    element.addEventListener("pointercancel", () => (this.#press = null));
    // Otherwise a quick drag counts as a fling, and the browser swallows the next tap.
    element.addEventListener("touchmove", (event) => this.#press && event.preventDefault());
  }

  get letters() {
    return lettersOf(this.chosen);
  }

  /** The letters if no step back was meant to undo. Only where dice can be used again. */
  get trail() {
    return this.rules?.reuse && this.#trail.length > 0 ? lettersOf(this.#trail) : null;
  }

  clear() {
    [this.chosen, this.#trail, this.#press] = [[], [], null];
  }

  #down(event) {
    if (!this.rules || !event.isPrimary || event.button !== 0) return;
    event.preventDefault();
    const boxes = this.picture.dice.map((die) => [die, die.getBoundingClientRect()]);
    const [x, y] = [event.clientX, event.clientY];
    const die = dieAt(boxes, x, y, TAP_REACH);
    if (!die) return;
    this.picture.element.setPointerCapture(event.pointerId);
    const undoes = die === this.chosen.at(-1);
    this.#press = { id: event.pointerId, boxes, x, y, die, undoes, isDrag: false };
    this.#trail = [];
    if (!undoes) this.#tap(die);
    this.onChange(this.letters);
  }

  #tap(die) {
    if (!this.rules.reuse && this.chosen.includes(die)) {
      this.chosen.length = this.chosen.indexOf(die) + 1;
    } else if (this.chosen.length > 0 && this.#touch(this.chosen.at(-1), die)) {
      this.chosen.push(die);
    } else {
      this.chosen = [die];
    }
  }

  #move(event) {
    const press = this.#press;
    if (event.pointerId !== press?.id) return;
    const [across, down] = [event.clientX - press.x, event.clientY - press.y];
    const strides = Math.ceil(Math.hypot(across, down) / DRAG_STRIDE);
    for (let stride = 1; stride <= strides; stride++) {
      const [x, y] = [press.x + (across * stride) / strides, press.y + (down * stride) / strides];
      const die = dieAt(press.boxes, x, y, DRAG_REACH);
      if (die && this.#dragTo(die)) this.onChange(this.letters);
    }
    [press.x, press.y] = [event.clientX, event.clientY];
  }

  /** Says whether the step was taken. */
  #dragTo(die) {
    if (!this.#touch(this.chosen.at(-1), die)) return false;
    if (!this.#press.isDrag) {
      // A drag is a word of its own, whatever was tapped before it.
      this.#press.isDrag = true;
      [this.chosen, this.#trail] = [[this.#press.die], [this.#press.die]];
    }
    if (die === this.chosen.at(-2)) this.chosen.pop();
    else if (this.rules.reuse || !this.chosen.includes(die)) this.chosen.push(die);
    else return false;
    this.#trail.push(die);
    return true;
  }

  #up(event) {
    const press = this.#press;
    if (event.pointerId !== press?.id) return;
    this.#press = null;
    if (press.isDrag) {
      this.onDrop();
    } else if (press.undoes) {
      this.chosen.pop();
      this.onChange(this.letters);
    }
  }

  #touch(one, other) {
    const rows = Math.abs(one.dataset.row - other.dataset.row);
    const columns = Math.abs(one.dataset.column - other.dataset.column);
    return this.rules.diagonals ? Math.max(rows, columns) === 1 : rows + columns === 1;
  }
}

function dieAt(boxes, x, y, reach) {
  const isNear = ([, box]) =>
    Math.hypot(x - box.x - box.width / 2, y - box.y - box.height / 2) < reach * box.width;
  return boxes.find(isNear)?.[0];
}
