// One game on a page. The core has worked out every answer, so this only looks words up and keeps
// the clock. `src/view/page.rs` describes `data`. Its sentences are tested against the core's.

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const lengthOf = (word) => word.replace(/\p{M}/gu, "").match(/./gu)?.length ?? 0;
export const sumOf = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

/** What is stored of a game. Words are named by their places in `data.words`. */
export function newProgress(day, isReplay) {
  const counts = { seconds: 0, strikes: 0, hints: 0 };
  return { day, isReplay, ...counts, found: [], hinted: [], ending: null };
}

export class PageGame {
  /** The latest thing that the player was told. */
  note = null;
  /** When the clock was last read, by `Date.now()`. It is null in a pause. */
  #readAt = null;
  #places;

  constructor(data, letterMap, progress) {
    Object.assign(this, { data, letterMap, progress });
    this.#places = new Map(data.words.map(({ word, played }, place) => [played ?? word, place]));
  }

  get phase() {
    if (this.progress.ending) return "over";
    return this.#readAt === null ? "paused" : "playing";
  }

  get points() {
    return sumOf(this.progress.found.map((place) => this.data.words[place].points));
  }

  get timeLeft() {
    const { duration, bonus } = this.data;
    return duration === null ? null : duration + bonus * this.points - this.progress.seconds;
  }

  /** The words of the goal that have not been found. */
  get left() {
    return this.data.words.filter(({ goal }, place) => goal && !this.#has(place));
  }

  /** Each opponent with the places of the words that they have by now. */
  get opponents() {
    const { seconds, ending } = this.progress;
    return this.data.opponents.map(({ name, isBot, finds }) => {
      // A person has already played the whole game, and so has a bot if there is no clock.
      const hasAll = ending && (!isBot || this.data.duration === null);
      const due = finds.filter(([time]) => hasAll || time <= seconds);
      return { name, isBot, found: [...new Set(due.map(([, place]) => place))] };
    });
  }

  /** Brings the clock up to now, which may end the game. */
  tick() {
    if (this.phase !== "playing") return;
    const now = Date.now();
    this.progress.seconds += Math.max(now - this.#readAt, 0) / 1000;
    this.#readAt = now;
    if (this.timeLeft !== null && this.timeLeft <= 0) {
      this.progress.seconds += this.timeLeft;
      this.end("time");
    }
  }

  pause() {
    this.#readAt = null;
  }

  resume() {
    this.#readAt ??= Date.now();
  }

  end(ending = "stop") {
    this.progress.ending ??= ending;
  }

  /** `trail` is a drag with its steps back. It stands if it is a word. */
  enter(text, trail) {
    const typed = text.split(/[\s,;]+/).filter(Boolean);
    // A phone's keyboard adds a full stop by itself.
    const bare = typed.map((word) => word.replace(/([^.])\.+$/, "$1"));
    const verdicts = [];
    for (const word of trail && this.#places.has(this.#played(trail)) ? [trail] : bare) {
      if (this.phase === "playing") verdicts.push(this.#guess(word));
    }
    if (verdicts.length === 1) this.note = verdicts[0];
    if (verdicts.length > 1) this.note = summaryOf(verdicts);
  }

  /** One more letter of the same word, until that is found, spelled out or skipped. */
  hint(skip) {
    const { hinted } = this.progress;
    const last = hinted.at(-1);
    const open = this.data.hints.filter(([place]) => !this.#has(place));
    const turnOf = ([place]) => hinted.findIndex(([own]) => own === place);
    const kept = open.find(([place, hints]) => place === last?.[0] && last[1] < hints.length);
    const next = (!skip && kept) || open.sort((one, other) => turnOf(one) - turnOf(other))[0];
    if (!next) {
      this.note = { text: "No everyday word is left to find.", tone: "plain", path: [] };
      return;
    }
    const [place, hints] = next;
    const before = turnOf(next) < 0 ? 0 : hinted.splice(turnOf(next), 1)[0][1];
    const shown = Math.min(before + 1, hints.length);
    hinted.push([place, shown]);
    this.progress.hints += shown - before;
    const [text, tiles] = hints[shown - 1];
    this.note = { text, tone: "hint", path: this.data.words[place].path.slice(0, tiles) };
  }

  #has(place) {
    return this.progress.found.includes(place);
  }

  #played(word) {
    const letters = [...word.normalize("NFC")];
    return letters.map((letter) => this.letterMap[letter] ?? letter.toLowerCase()).join("");
  }

  #guess(typed) {
    const { words, minLength, bonus, strikes, goal } = this.data;
    const place = this.#places.get(this.#played(typed));
    const { word = typed.toLowerCase(), points, path = [] } = words[place] ?? {};
    const verdict = (brief, more = "", tone = "bad") => {
      return { word, brief, text: `${word}: ${brief}${more}`, tone, path };
    };
    if (lengthOf(this.#played(typed)) < minLength) return verdict("too short");
    if (place === undefined) {
      const left = strikes === null ? null : strikes - ++this.progress.strikes;
      if (left === 0) this.end("strikes");
      // The page has no word list, so it cannot say whether the word or the path is at fault.
      return verdict("not a word on this board", left ? ` (${counted(left, "strike")} left)` : "");
    }
    if (this.#has(place)) return verdict("repeated");
    this.progress.found.push(place);
    if (goal && this.left.length === 0) this.end("goal");
    const gained = bonus * points > 0 ? `, +${Number((bonus * points).toFixed(6))} s` : "";
    const extra = goal && !words[place].goal ? " (an extra word)" : "";
    return verdict(`accepted, ${counted(points, "point")}`, gained + extra, "good");
  }
}

/** Several verdicts in one note. The refusals come first, as the other words are listed. */
function summaryOf(verdicts) {
  const accepted = verdicts.filter(({ tone }) => tone === "good").map(({ word }) => word);
  const refused = verdicts.filter(({ tone }) => tone !== "good");
  const parts = refused.map(({ word, brief }) => `${word}: ${brief}`);
  if (accepted.length > 0) parts.push(`accepted: ${accepted.join(", ")}`);
  const tone = accepted.length === 0 ? "bad" : refused.length === 0 ? "good" : "plain";
  return { text: parts.join("; "), tone, path: [] };
}
