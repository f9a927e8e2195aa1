// The entry point of a page that `boggle.webpage` wrote. Its name sorts last, as it needs the others.

import { setText, withText } from "../shared/elements.js";
import { showReview } from "../shared/review.js";
import { PlayScreen } from "../shared/screen.js";
import { Store } from "../shared/store.js";
import { counted, newProgress, PageGame } from "./game.js";
import { LocalTransport } from "./local.js";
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

  constructor(name, content) {
    Object.assign(this, content, { store: new Store(`page ${name}`) });
    this.transport = new LocalTransport(`screen ${name}`, () => this.#changed());
    this.screen = new PlayScreen($("#playing"), this.transport);
    this.#listen();
    const open = openGames(this.games);
    const unfinished = open.find((number) => !this.#progressOf(number)?.ending) ?? 0;
    this.#open(this.games[0].date ? open.at(-1) : unfinished);
  }

  get #game() {
    return this.transport.game;
  }

  #progressOf(number) {
    return this.store.get(`game ${number}`);
  }

  #listen() {
    $("#choice").addEventListener("change", ({ target }) => this.#open(Number(target.value)));
    $("#start button").addEventListener("click", () => this.#start(false));
    $("#again").addEventListener("click", () => {
      if (confirm("Clear this result and play the same board again?")) this.#start(true);
    });
    $("#copy").addEventListener("click", async () => {
      getSelection().selectAllChildren($("#share"));
      try {
        await navigator.clipboard.writeText($("#share").textContent);
        setText($("#copy"), "Copied");
      } catch {
        setText($("#copy"), "The line is selected; copy it");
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
    const data = this.games[number];
    this.#number = number;
    this.transport.game = progress && new PageGame(data, this.letterMaps[data.letters], progress);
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
    if (name === "playing") this.screen.hear(this.transport.state(`game ${this.#number}`));
    if (name === "finished") this.#drawEnd();
  }

  #drawChoice() {
    const option = (number) => {
      const progress = this.#progressOf(number);
      const mark = !progress ? "" : progress.ending ? " ✓" : " …";
      const label = (this.games[number].date ?? `Game ${number + 1}`) + mark;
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
    return days > 0 && this.games.length > 1 ? `Your streak is ${counted(days, "day")}.` : "";
  }

  #drawStart() {
    const { date, goal, duration, strikes, howToPlay, terms, opponents, cancels } =
      this.games[this.#number];
    const names = opponents.map(({ name }) => name).join(", ");
    const time =
      duration % 60 === 0 ? counted(duration / 60, "minute") : counted(duration, "second");
    setText($("#start h2"), goal ? `Find every ${goal}` : "Find as many words as you can");
    const lines = [
      date && `This is the board of ${date}.`,
      howToPlay,
      duration === null ? "There is no clock." : `You have ${time}.`,
      strikes && `The game ends after ${counted(strikes, "wrong word")}.`,
      names && `You play against ${names}.`,
      names && cancels && "A word that two players find scores for neither.",
      this.#streak(),
    ];
    $("#start ul").replaceChildren(...lines.filter(Boolean).map((line) => withText("li", line)));
    $("#start ul").append(withText("small", terms));
  }

  #drawEnd() {
    const result = new PageResult(this.#game, this.meanings);
    setText($("#finished h2"), [result.status, result.headline].filter(Boolean).join(" · "));
    setText($("#streak"), this.#streak());
    setText($("#share"), result.shareLine);
    setText($("#copy"), "Copy the line to share");
    showReview($("#finished .boggle"), result.view);
    // Not a button, as the player may still be typing.
    $("#finished h2").focus();
  }
}

new Page($("#content").dataset.name, await unpacked($("#content").textContent));
$("#fallback").hidden = true;
