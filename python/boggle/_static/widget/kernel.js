// Sending the player's actions to a kernel that may be busy, or gone.

const PATIENCE_MS = 1500;

/** Calls `onChange()` when the kernel falls silent, answers again, or is restarted. */
export class KernelLink {
  isGone = false;
  #view = Math.random().toString(36).slice(2);
  #count = 0;
  /** What has been sent and not answered, by id. */
  #waiting = new Map();

  constructor(model, onChange) {
    Object.assign(this, { model, onChange });
    model.on("msg:custom", ({ answers }) => {
      const wasSilent = this.isSilent;
      if (this.#waiting.delete(answers) && wasSilent) onChange();
    });
    model.on("comm_live_update", () => {
      this.isGone = true;
      onChange();
    });
  }

  get isSilent() {
    return this.isGone || [...this.#waiting.values()].some(({ isLate }) => isLate);
  }

  get isWaiting() {
    return this.#waiting.size > 0;
  }

  /** The guesses that the game has not seen. */
  get unansweredWords() {
    return [...this.#waiting.values()].map(({ message }) => message.word).filter(Boolean);
  }

  send(message) {
    const id = `${this.#view}-${this.#count++}`;
    const entry = { message, isLate: false };
    this.#waiting.set(id, entry);
    const giveUp = () => {
      entry.isLate = true;
      if (this.#waiting.has(id)) this.onChange();
    };
    setTimeout(giveUp, this.isSilent ? 0 : PATIENCE_MS);
    try {
      this.model.send({ ...message, id });
    } catch {
      // A front end may throw once its kernel has gone.
      this.isGone = true;
    }
  }
}
