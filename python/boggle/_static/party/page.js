// The page of `boggle serve`. It draws what the server says, and judges nothing.

import { capitalised, withText } from "../shared/elements.js";
import { showReview } from "../shared/review.js";
import { Link } from "./link.js";
import { Lobby } from "./lobby.js";
import { RoundScreen } from "./round.js";

const REFUSAL_MS = 6000;
const LAST_CALL_SECONDS = 10;
const $ = (selector) => document.querySelector(selector);

let state = null;
let roster = { players: [], roundsCounted: 0 };
let reveal = null;
/** When the clock and the countdown reach 0, by `performance.now()`. */
let [endsAt, startsAt] = [null, null];
/** The round whose reveal the host has left for the settings. */
let leftRound = null;
let [shownScreen, refusalTimer] = [null, null];

const link = new Link({ onMessage, onTrouble });
const lobby = new Lobby($("#lobby"), link);
const round = new RoundScreen($("#playing"), link);

function after(seconds) {
  return seconds === null || seconds === undefined ? null : performance.now() + seconds * 1000;
}

function secondsUntil(moment) {
  return moment === null ? null : Math.max(moment - performance.now(), 0) / 1000;
}

function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function onMessage(message) {
  if (message.type === "state") {
    state = message;
    [endsAt, startsAt] = [after(state.timeLeft), after(state.startsIn)];
    if (state.board) round.setState(state);
  } else if (message.type === "players") {
    [roster, endsAt] = [message, after(message.timeLeft)];
  } else if (message.type === "reveal" && message.round !== reveal?.round) {
    reveal = message;
    const show = showReview($("#reveal .boggle"), reveal.view);
    if (reveal.bestMissed) {
      show(reveal.bestMissed);
      $("#reveal .boggle-note").prepend("Nobody found ");
    }
  } else if (message.type === "verdict" && message.note) {
    round.setVerdict(message);
  } else if (message.type === "refusal") {
    onTrouble(message.text);
    refusalTimer = setTimeout(() => onTrouble(""), REFUSAL_MS);
  }
  if (state) draw();
}

function onTrouble(text, { isFinal = false } = {}) {
  clearTimeout(refusalTimer);
  setText($("#trouble"), text);
  $("main").hidden = isFinal;
}

function screenName() {
  if (state.name === null && !state.isHost) return "joining";
  if (state.phase === "playing") return "playing";
  if (["countdown", "paused"].includes(state.phase)) return "waiting-to-play";
  const isRevealed = state.phase === "over" && reveal?.round === state.round;
  if (state.phase === "over" && !isRevealed) return shownScreen ?? "lobby";
  return isRevealed && leftRound !== state.round ? "reveal" : "lobby";
}

function draw() {
  const name = screenName();
  for (const section of document.querySelectorAll("section")) section.hidden = section.id !== name;
  for (const button of document.querySelectorAll("[data-action]:not([data-action=hint])")) {
    button.hidden = !state.isHost;
  }
  // In a pause the host can invite and remove people.
  if (state.phase === "paused" && state.isHost) $("#lobby").hidden = false;
  if (!$("#lobby").hidden) lobby.draw(state, roster);
  if (name === "playing") round.setPlayers(roster);
  if (name === "waiting-to-play") drawWait();
  if (name === "reveal") drawScores();
  tick();
  if (name !== shownScreen) enter(name);
}

/** Puts the focus where the keyboard or a screen reader should go on from. */
function enter(name) {
  shownScreen = document.body.dataset.screen = name;
  scrollTo(0, 0);
  if (name === "playing") {
    round.focus();
    setText($("#speech"), `Go! ${$("#playing svg").getAttribute("aria-label")}`);
  } else {
    // Not a button after a round, as the player may still be typing.
    const first = { joining: "input", lobby: ".main" }[name] ?? "h1";
    $(`#${name} ${first}`).focus({ preventScroll: true });
  }
}

function drawWait() {
  $("#waiting-to-play .row").hidden = state.phase !== "paused";
  setText($("#how"), `${capitalised(state.terms)}. ${state.howToPlay}`);
}

function drawScores() {
  setText($("#reveal h1"), reveal.headline);
  const byName = new Map(roster.players.map((player) => [player.name, player]));
  const points = new Map(reveal.scores);
  const others = roster.players.filter(({ name, total }) => !points.has(name) && total > 0);
  const rows = [...points.keys(), ...others.map(({ name }) => name)].map((name) => {
    const { count, total } = byName.get(name) ?? {};
    const row = document.createElement("tr");
    row.classList.toggle("own", name === state.name);
    row.append(...[name, count, points.get(name), total].map((cell) => withText("td", cell ?? "")));
    return row;
  });
  $("#reveal tbody").replaceChildren(...rows);
  $("#to-lobby").hidden = !state.isHost;
  $("#reveal .card > p").hidden = state.isHost;
}

function tick() {
  if (state?.phase === "playing") {
    const seconds = secondsUntil(endsAt);
    round.setSecondsLeft(seconds);
    if (Math.ceil(seconds) === LAST_CALL_SECONDS) setText($("#speech"), "Ten seconds left");
  } else if (state?.phase === "countdown") {
    setText($("#count"), `${Math.max(Math.ceil(secondsUntil(startsAt)), 1)}`);
  } else if (state?.phase === "paused") {
    setText($("#count"), "Paused");
  }
  $("#count").classList.toggle("counting", state?.phase === "countdown");
}

document.addEventListener("click", ({ target }) => {
  const { action, daily } = target.dataset;
  if (!action || (action === "end" && !confirm("End this round now?"))) return;
  if (action === "start") lobby.joinIfNamed();
  link.send({ action, daily: daily === "true" });
  if (action === "hint") round.focus();
});
$("#to-lobby").addEventListener("click", () => {
  leftRound = state.round;
  draw();
});
for (const form of document.querySelectorAll(".name-form")) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    link.send({ action: "join", name: form.elements.name.value });
  });
}
addEventListener("hashchange", () => location.reload());
setInterval(tick, 100);
