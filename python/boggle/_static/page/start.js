// The entry point of a page that `boggle.webpage` wrote. Its name sorts last, as it needs the others.

import { setText, withText } from "../shared/elements.js";
import { Outbox } from "../shared/outbox.js";
import { showReview } from "../shared/review.js";
import { say } from "../shared/say.js";
import { PlayScreen } from "../shared/screen.js";
import { Store } from "../shared/store.js";
import { newProgress, PageGame } from "./game.js";
import { actOn, playersOf, stateOf } from "./local.js";
import { PageResult } from "./result.js";
import { localDate, openGames, streakOf } from "./series.js";

const TICK_MS = 250;
const $ = (selector) => document.querySelector(selector);

async function unpacked(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).json();
}

class Page {
  /** The number of the game that is shown. */
  #number;
  /** Its `PageGame`, once it has been started. */
  #game = null;

  constructor(name, { games, letters, meanings }) {
    this.games = games.map((game) => ({
      ...game,
      letters: letters[game.key],
      meanings: meanings[game.key],
    }));
    this.store = new Store(`page ${name}`);
    const outbox = new Outbox(`screen ${name}`, (request) => {
      actOn(this.#game, request);
      outbox.hear({ ticket: request.ticket });
      this.#changed();
    });
    this.screen = new PlayScreen($("#playing"), { name: `screen ${name}`, outbox });
    this.#listen();
    const open = openGames(this.games);
    const unfinished = open.find((number) => !this.#progressOf(number)?.ending) ?? 0;
    this.#open(this.games[0].date ? open.at(-1) : unfinished);
  }

  #progressOf(number) {
    return this.store.get(`game ${number}`);
  }

  #listen() {
    $("#choice").addEventListener("change", ({ target }) => this.#open(Number(target.value)));
    $("#start button").addEventListener("click", () => this.#start(false));
    $("#again").addEventListener("click", () => {
      if (confirm(say("page-confirm-again"))) this.#start(true);
    });
    $("#copy").addEventListener("click", async () => {
      getSelection().selectAllChildren($("#share"));
      try {
        await navigator.clipboard.writeText($("#share").textContent);
        setText($("#copy"), say("page-copied"));
      } catch {
        setText($("#copy"), say("page-selected"));
      }
    });
    document.addEventListener("keydown", (event) => {
      if (!$("#playing").hidden && event.target !== $("#choice")) this.screen.takeKey(event);
    });
    // Another tab has taken this game up, so this one stops and follows it.
    addEventListener("storage", ({ key }) => {
      if (key?.endsWith(`${$("#content").dataset.name} game ${this.#number}`))
        this.#open(this.#number);
    });
    setInterval(() => this.#tick(), TICK_MS);
  }

  /** A game that was begun comes back paused. */
  #open(number, progress = this.#progressOf(number)) {
    this.#number = number;
    this.#game = progress && new PageGame(this.games[number], progress);
    this.#draw();
  }

  #start(isReplay) {
    this.#open(this.#number, newProgress(localDate(), isReplay));
    this.#game.resume();
    this.#changed();
    this.screen.focus();
  }

  #tick() {
    if (this.#game?.phase !== "playing") return;
    const shown = () => JSON.stringify([this.#game.phase, this.#game.opponents]);
    const before = shown();
    this.#game.tick();
    if (shown() === before) this.#save();
    else this.#changed();
  }

  #changed() {
    this.#save();
    this.#draw();
  }

  #save() {
    const { progress, data } = this.#game;
    this.store.set(`game ${this.#number}`, progress);
    const onTime = this.store.get("on time") ?? [];
    if (progress.ending && progress.day === data.date && !onTime.includes(data.date)) {
      this.store.set("on time", [...onTime, data.date]);
    }
  }

  #draw() {
    const phase = this.#game?.phase;
    const name = !phase ? "start" : phase === "over" ? "finished" : "playing";
    for (const section of document.querySelectorAll("section"))
      section.hidden = section.id !== name;
    $("#warning").hidden = this.store.isLasting;
    this.#drawChoice();
    if (name === "start") this.#drawStart();
    if (name === "playing") {
      const state = stateOf(this.#game, this.#number + 1);
      this.screen.hear({ ...state, isHost: true, mustConfirmEnd: true });
      this.screen.hear(playersOf(this.#game));
    }
    if (name === "finished") this.#drawEnd();
  }

  #drawChoice() {
    const option = (number) => {
      const progress = this.#progressOf(number);
      const mark = !progress ? "" : progress.ending ? " ✓" : " …";
      const label =
        (this.games[number].date ?? say("page-game-number", { number: number + 1 })) + mark;
      return new Option(label, number, false, number === this.#number);
    };
    const menu = $("#choice");
    menu.hidden = this.games.length === 1;
    menu.disabled = this.#game?.phase === "playing";
    if (!menu.disabled) menu.replaceChildren(...openGames(this.games).map(option));
    if (this.games[0].date && !menu.disabled) menu.append(...[...menu.options].reverse());
  }

  #streak() {
    const days = streakOf(this.store.get("on time") ?? []);
    return days > 0 && this.games.length > 1 ? say("page-streak", { days }) : "";
  }

  #drawStart() {
    const { aim, intro, terms } = this.games[this.#number];
    const lines = [...intro, this.#streak()];
    setText($("#start h2"), aim);
    $("#start ul").replaceChildren(...lines.filter(Boolean).map((line) => withText("li", line)));
    $("#start ul").append(withText("small", terms));
  }

  #drawEnd() {
    const result = new PageResult(this.#game);
    setText($("#finished h2"), [result.status, result.headline].filter(Boolean).join(" · "));
    setText($("#streak"), this.#streak());
    setText($("#share"), result.shareLine);
    setText($("#copy"), say("page-copy"));
    showReview($("#finished .boggle"), result.view);
    // Not a button, as the player may still be typing.
    $("#finished h2").focus();
  }
}

new Page($("#content").dataset.name, await unpacked($("#content").textContent));
$("#fallback").hidden = true;
