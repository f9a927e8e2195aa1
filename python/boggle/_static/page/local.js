// The page's transport: it answers the play screen's requests from a game inside the page.

import { Outbox } from "../shared/outbox.js";
import { counted, lengthOf } from "./game.js";

export class LocalTransport {
  trouble = "";
  /** The `PageGame` that is on the screen. */
  game = null;

  /** It calls `onChange()` once it has acted on a request. */
  constructor(name, onChange) {
    this.name = name;
    this.outbox = new Outbox(name, (request) => {
      this.#act(request);
      this.outbox.hear({ ticket: request.ticket });
      onChange();
    });
  }

  #act({ action, word, trail }) {
    const { game } = this;
    game.tick();
    if (action === "guess") game.enter(word, trail);
    else if (action === "hint" || action === "skip") game.hint(action === "skip");
    else if (action === "pause") game.pause();
    else if (action === "resume") game.resume();
    else if (action === "end") game.end();
  }

  /** The message that says what to draw. `_session/round.py` describes it. */
  state(round) {
    const { data, progress, phase, timeLeft, note, opponents, points } = this.game;
    const words = progress.found.map((place) => data.words[place].word).reverse();
    const others = opponents.map(({ name, found }) => ({ name, count: found.length }));
    const strikes = data.strikes && `, ${counted(data.strikes - progress.strikes, "strike")} left`;
    return {
      ...{ type: "state", round, name: data.reader, phase, timeLeft, note },
      ...{ isPlaying: true, isHost: true, hasHints: true, mustConfirmEnd: true },
      board: phase === "playing" ? data.board : undefined,
      words: phase === "playing" ? words : [],
      players: [{ name: data.reader, count: words.length }, ...others],
      tally: others.length ? "" : `${counted(words.length, "word")}, ${counted(points, "point")}`,
      terms: data.terms + (strikes || ""),
      howToPlay: data.howToPlay,
      goal: data.goal && this.#goal(),
    };
  }

  #goal() {
    const { data, left } = this.game;
    const total = data.words.filter(({ goal }) => goal).length;
    const lengths = left.map(({ word, played }) => lengthOf(played ?? word)).sort((a, b) => a - b);
    const line = (length) =>
      `${counted(length, "letter")}: ${lengths.filter((own) => own === length).length}`;
    const needed = new Set(left.flatMap(({ goal: [, tiles] }) => tiles.map(String)));
    return {
      summary: `${left.length} of ${counted(total, data.goal)} left`,
      byLength: [...new Set(lengths)].map(line),
      faded: Object.keys(data.board.neighbors).filter((place) => !needed.has(place)),
    };
  }
}
