// The end of a game on a page: the scores, and the view that `showReview` takes. It follows
// `src/view/html.rs`, and tests hold its text against that.

import { withText } from "../shared/elements.js";
import { counted, lengthOf, sumOf } from "./game.js";

const MOST_NEAR_MISSES = 6;
const MOST_NAMED_WINNERS = 3;
const BAR_SQUARES = 10;
const STATUS = { time: "Time is up!", strikes: "That was the last strike!" };

/** Rounds a half to the even number, as the core does. */
function rounded(number) {
  return number % 1 === 0.5 ? 2 * Math.round(number / 2) : Math.round(number);
}

function inARow(names) {
  return [names.slice(0, -1).join(", "), names.at(-1)].filter(Boolean).join(" and ");
}

export class PageResult {
  constructor(game, meanings) {
    const { data, progress, opponents } = game;
    Object.assign(this, { game, data, progress, meanings });
    const players = [{ name: data.reader, found: progress.found }, ...opponents];
    const isShared = (place) => players.filter(({ found }) => found.includes(place)).length > 1;
    this.standings = players.map((player) => {
      const cancelled = player.found.filter((place) => data.cancels && isShared(place));
      const scoring = player.found.filter((place) => !cancelled.includes(place));
      return { ...player, cancelled, scoring, score: this.#worth(scoring) };
    });
    this.found = new Set(players.flatMap(({ found }) => found));
    this.goalTotal = data.words.filter(({ goal }) => goal).length;
    this.goalFound = this.goalTotal - game.left.length;
  }

  get headline() {
    const { data, standings, progress } = this;
    if (standings.length === 1) {
      return data.goal
        ? `${this.goalFound} of ${counted(this.goalTotal, data.goal)} found`
        : `${standings[0].score} of ${counted(this.#worth([...data.words.keys()]), "point")}`;
    }
    const best = Math.max(...standings.map(({ score }) => score));
    const winners = standings.filter(({ score }) => score === best);
    // The bots of a timed game have not had all their time.
    const isEarly = data.duration !== null && !["time", "goal"].includes(progress.ending);
    if (isEarly && standings.some(({ isBot }) => isBot) && winners.some(({ isBot }) => !isBot)) {
      return "ended early with no winner";
    }
    const names = winners.map(({ name }) => name);
    if (names.length === 1) return names[0] === "you" ? "you win" : `${names[0]} wins`;
    if (names.length <= MOST_NAMED_WINNERS) return `${inARow(names)} tie`;
    return best > 0 ? `${names.length} players tie` : "nobody scored";
  }

  get shareLine() {
    const { data, progress } = this;
    const words = counted(progress.found.length, "word");
    const [found, total] = data.goal
      ? [this.goalFound, this.goalTotal]
      : this.#share(new Set(progress.found), data.isRated ? "everyday" : null);
    const share = progress.found.length === 0 ? 0 : total === 0 ? 1 : found / total;
    const parts = [
      data.goal ? `${found} of ${counted(total, "word")}` : words,
      counted(this.standings[0].score, "point"),
      progress.hints > 0 && counted(progress.hints, "hint"),
    ];
    const filled = Math.max(rounded(share * BAR_SQUARES), share > 0 ? 1 : 0);
    const bar = "🟩".repeat(filled) + "⬜".repeat(BAR_SQUARES - filled);
    const name = data.name + (progress.isReplay ? " (replay)" : "");
    return `Boggle ${name}: ${parts.filter(Boolean).join(", ")} ${bar} ${rounded(100 * share)}%`;
  }

  /** What `showReview` takes. */
  get view() {
    const { data, progress, game } = this;
    const described = ({ word, points, path }) => {
      const meaning = this.#meaning(word) ?? data.noMeaning;
      return [word, { points: counted(points, "point"), path, meaning }];
    };
    const text = Object.assign(document.createElement("div"), { className: "boggle-text" });
    text.append(...this.#review());
    const lastStrike = progress.ending === "strikes" && game.note?.text;
    return {
      review: data.board.svg + text.outerHTML,
      arrows: data.board.arrows,
      note: lastStrike ? `${lastStrike}. ${STATUS.strikes}` : "",
      best: "",
      parting: [],
      words: Object.fromEntries(data.words.map(described)),
    };
  }

  get status() {
    return this.progress.ending === "goal" ? "You found them all!" : STATUS[this.progress.ending];
  }

  #meaning(word) {
    const isEnglish = this.data.letters.startsWith("en ");
    return isEnglish && Object.hasOwn(this.meanings, word) ? this.meanings[word] : undefined;
  }

  #worth(places) {
    return sumOf(places.map((place) => this.data.words[place].points));
  }

  /** How many words of a kind are among `found`, and how many there are. */
  #share(found, kind) {
    const places = [...this.data.words.keys()];
    const ofKind = places.filter((place) => !kind || this.data.words[place].kind === kind);
    return [ofKind.filter((place) => found.has(place)).length, ofKind.length];
  }

  #shares() {
    const [all, everyday] = [null, "everyday"].map((kind) => this.#share(this.found, kind));
    if (all[1] === 0) return "This board has no words.";
    const share = ([found, total], what) =>
      `${found} of ${total} ${what} (${rounded((100 * found) / total)}%)`;
    const found = this.standings.length === 1 ? "Found" : "Together, found";
    if (everyday[1] > 0) {
      return `${found} ${share(everyday, "everyday words")} and ${share(all, "in all")}.`;
    }
    return `${found} ${share(all, "words")}.${this.data.isRated ? " None is an everyday word." : ""}`;
  }

  /** Each of the reader's words with the missed words that were a step away, the best first. */
  #nearMisses() {
    const { words } = this.data;
    const longestFirst = (one, other) => lengthOf(words[other].word) - lengthOf(words[one].word);
    const taken = new Set(this.found);
    const isNew = (place) => !taken.has(place) && taken.add(place);
    return [...this.progress.found]
      .sort(longestFirst)
      .map((place) => [words[place].word, (words[place].near ?? []).filter(isNew)])
      .filter(([, missed]) => missed.length > 0)
      .sort(([, one], [, other]) => this.#worth(other) - this.#worth(one))
      .slice(0, MOST_NEAR_MISSES);
  }

  #chips(places, tone, tag = "div") {
    const row = document.createElement(tag);
    for (const { word } of places.map((place) => this.data.words[place])) {
      const chip = Object.assign(withText("span", word), { className: "page-word" });
      Object.assign(chip.dataset, { word, tone });
      row.append(chip, " ");
    }
    return row;
  }

  *#review() {
    const { data } = this;
    const block = (text, className) => Object.assign(withText("div", text), { className });
    const section = (title, ...rows) => [block(title, "page-section"), ...rows];
    yield block(`${this.headline}, ${data.rules}`, "boggle-heading");
    yield block(this.#shares(), "");
    for (const player of [...this.standings].sort((one, other) => other.score - one.score)) {
      const row = this.#chips(player.scoring, "found");
      row.append(this.#chips(player.cancelled, "", "s"));
      row.lastChild.title = "Found by another player too";
      yield* section(`${player.name}: ${counted(player.score, "point")}`, row);
    }
    const near = this.#nearMisses();
    const nearRow = ([found, missed]) => {
      const row = this.#chips(missed, "near");
      row.prepend(`you found ${found}, but missed `);
      return row;
    };
    if (near.length > 0) yield* section("Near misses", ...near.map(nearRow));

    const shown = new Set(near.flatMap(([, missed]) => missed));
    const others = (isWanted) =>
      [...data.words.keys()].filter(
        (place) => isWanted(data.words[place], place) && !shown.has(place) && shown.add(place),
      );
    const ofGoal = others(({ goal }, place) => goal && !this.progress.found.includes(place));
    ofGoal.sort((one, other) => data.words[one].goal[0] - data.words[other].goal[0]);
    if (ofGoal.length > 0) {
      yield* section(
        near.length ? "Also left to find" : "Left to find",
        this.#chips(ofGoal, "near"),
      );
    }
    const [everyday, rare] = ["everyday", "rare"].map((wanted) =>
      others(({ kind }, place) => kind === wanted && !this.found.has(place)),
    );
    if (everyday.length > 0) yield* section("Missed everyday words", this.#chips(everyday, ""));
    if (rare.length > 0 && !data.isRated) yield* section("Missed words", this.#chips(rare, ""));
    if (rare.length > 0 && data.isRated) {
      const folded = document.createElement("details");
      const summary = withText("summary", `${counted(rare.length, "rarer word")} missed`);
      folded.append(summary, this.#chips(rare, ""));
      yield folded;
    }
  }
}
