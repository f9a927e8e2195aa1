// Draws the view that Python sends. Whether a word counts is for the game alone to say.
// Only `board` and `review` are HTML, which the core has escaped. All else is set as text.

const HURRY_SECONDS = 10;
const BOT_REFRESH_MS = 2000;
const SVG = "http://www.w3.org/2000/svg";

const TEMPLATE = `
  <div class="boggle-play">
    <div class="boggle-top">
      <span class="boggle-clock" role="timer"></span>
      <span class="boggle-buttons">
        <button type="button" data-action="hint">Hint</button>
        <button type="button" data-action="pause"></button>
        <button type="button" data-action="finish">Finish</button>
      </span>
    </div>
    <div class="boggle-board"></div>
    <div class="boggle-entry">
      <select aria-label="Player"></select>
      <input aria-label="Your word" placeholder="Drag, tap or type" autocomplete="off"
        autocapitalize="none" autocorrect="off" spellcheck="false">
      <button type="button" class="boggle-clear" aria-label="Clear">✕</button>
      <button type="button" class="boggle-guess">Guess</button>
    </div>
    <div class="boggle-note" role="status"></div>
  </div>
  <div class="boggle-side">
    <div class="boggle-tallies"></div>
    <div class="boggle-rules"></div>
    <div class="boggle-words"></div>
  </div>
  <div class="boggle-review"></div>`;

function withText(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/** Turns drags and taps on the dice into letters in the input. */
function selectTiles(board, input, submit) {
  let chosen = [];
  let isPressed = false;
  let hasDragged = false;
  const dice = () => [...board.querySelectorAll("[data-tile]")];

  function draw() {
    const all = dice();
    all.forEach((die, index) => die.classList.toggle("boggle-chosen", chosen.includes(index)));
    board.classList.toggle("boggle-choosing", chosen.length > 0);
    board.querySelector("polyline")?.remove();
    const points = chosen.map((index) => {
      const { x, y, width, height } = all[index].querySelector("rect").getBBox();
      return `${x + width / 2},${y + height / 2}`;
    });
    const trail = document.createElementNS(SVG, "polyline");
    trail.setAttribute("points", points.join(" "));
    board.firstElementChild.append(trail);
  }

  // A drag must come near a die's centre, or a diagonal would clip the dice beside it.
  function choose(event, reach) {
    const index = dice().findIndex((die) => {
      const { x, y, width, height } = die.getBoundingClientRect();
      const distance = Math.hypot(event.clientX - x - width / 2, event.clientY - y - height / 2);
      return distance < reach * width;
    });
    if (index < 0 || index === chosen.at(-1)) return false;
    chosen.push(index);
    input.value += dice()[index].dataset.tile;
    draw();
    return true;
  }

  board.addEventListener("pointerdown", (event) => {
    if (input.disabled || event.button !== 0) return;
    event.preventDefault();
    board.setPointerCapture(event.pointerId);
    [isPressed, hasDragged] = [true, false];
    choose(event, 0.65);
    // On a touch screen, focus would bring up the keyboard.
    if (event.pointerType === "mouse") input.focus({ preventScroll: true });
  });
  board.addEventListener("pointermove", (event) => {
    if (isPressed && choose(event, 0.48)) hasDragged = true;
  });
  board.addEventListener("pointerup", () => {
    if (isPressed && hasDragged) submit();
    isPressed = false;
  });
  board.addEventListener("pointercancel", () => (isPressed = false));

  function clear() {
    chosen = [];
    draw();
  }
  input.addEventListener("input", clear);
  return { draw, clear };
}

function render({ model, el }) {
  el.classList.add("boggle");
  el.dataset.lmSuppressShortcuts = "true";
  el.innerHTML = TEMPLATE;
  const part = (name) => el.querySelector(`.boggle-${name}`);
  const [input, players] = [el.querySelector("input"), el.querySelector("select")];
  const selection = selectTiles(part("board"), input, guess);
  let view = {};
  let receivedAt = 0;

  function drawClock() {
    const passed = view.isPaused ? 0 : (performance.now() - receivedAt) / 1000;
    const left = Math.max(0, Math.ceil(view.timeLeft - passed));
    const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    const isTimed = view.timeLeft !== null;
    part("clock").textContent = view.isOver ? "Game over" : isTimed ? time : "Untimed";
    part("clock").classList.toggle("boggle-hurry", isTimed && !view.isOver && left <= HURRY_SECONDS);
  }

  function draw() {
    const old = view;
    [view, receivedAt] = [model.get("view"), performance.now()];
    el.classList.toggle("boggle-over", view.isOver);
    input.disabled = view.isOver || view.isPaused || view.player === null;
    if (view.board !== old.board) part("board").innerHTML = view.board;
    if (input.disabled) clear();
    selection.draw();
    if (view.review !== old.review) {
      part("review").innerHTML = view.review;
      for (const word of el.querySelectorAll("[data-word]")) {
        Object.assign(word, { tabIndex: 0, role: "button" });
      }
    }
    players.value = view.player;
    players.hidden = view.people.length < 2;
    part("note").textContent = view.note;
    part("note").dataset.tone = view.tone;
    part("rules").textContent = `${view.rules} rules`;
    part("tallies").replaceChildren(...view.tallies.map((line) => withText("div", line)));
    part("words").replaceChildren(...view.words.map((word) => withText("span", word)));
    el.querySelector("[data-action=pause]").textContent = view.isPaused ? "Resume" : "Pause";
    drawClock();
  }

  function clear() {
    input.value = "";
    selection.clear();
  }

  function guess() {
    model.send({ action: "guess", word: input.value });
    clear();
  }

  // No form, as notebooks keep forms from being submitted.
  input.addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing) guess();
  });
  part("guess").addEventListener("click", guess);
  part("clear").addEventListener("click", clear);
  players.append(...model.get("view").people.map((name) => new Option(name, name)));
  players.addEventListener("change", () => model.send({ action: "player", name: players.value }));
  el.addEventListener("click", ({ target }) => {
    const { action, word } = target.dataset;
    if (action) model.send({ action });
    if (word) model.send({ action: "trace", word });
  });
  el.addEventListener("keydown", ({ key, target }) => {
    if (key === "Enter" && target.dataset.word) target.click();
  });

  model.on("change:view", draw);
  draw();
  // A view that opens late needs the true time, and bots find words without telling anyone.
  const refresh = () => model.send({ action: "refresh" });
  if (!view.isOver) refresh();
  const timers = [
    setInterval(drawClock, 100),
    setInterval(() => view.hasBots && !view.isOver && !view.isPaused && refresh(), BOT_REFRESH_MS),
  ];
  return () => {
    timers.forEach(clearInterval);
    model.off("change:view", draw);
  };
}

export default { render };
