// Small parts that every screen is drawn with. They set text, never markup.

const HURRY_SECONDS = 10;

export function withText(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/** For our own English words. Tiles get their capitals from the core. */
export function capitalised(text) {
  return text[0].toUpperCase() + text.slice(1);
}

export function setNote(root, text, tone) {
  const note = root.querySelector(".boggle-note");
  if (note.textContent !== text) note.textContent = text;
  note.dataset.tone = tone;
}

/** `seconds` is null in an untimed game. */
export function setClock(clock, seconds) {
  const left = Math.ceil(seconds);
  const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  clock.textContent = seconds === null ? "Untimed" : time;
  clock.classList.toggle("boggle-untimed", seconds === null);
  clock.classList.toggle("boggle-hurry", seconds !== null && left <= HURRY_SECONDS);
}
