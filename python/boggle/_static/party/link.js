// The page's connection: it comes back after a drop, and keeps each word until it is answered.

const RETRY_MS = 1000;
const PING_MS = 3000;
// A locked phone's socket can look open long after it has died.
const SILENCE_MS = 7000;
// Under the server's limit on messages a second.
const WORD_GAP_MS = 60;
const STAY_AWAY = 1008;

/** A value that outlives a reload, or lasts for this page where the browser stores nothing. */
function kept(storageName, name) {
  const key = `boggle ${location.pathname} ${name}`;
  let value = null;
  try {
    value = JSON.parse(window[storageName].getItem(key));
  } catch {
    // Storage is switched off.
  }
  return {
    get: () => value,
    set(next) {
      value = next;
      try {
        window[storageName].setItem(key, JSON.stringify(next));
      } catch {
        // As above.
      }
    },
  };
}

function secret() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Who this browser is. The host's key comes once, after the # of their link. */
function identity() {
  const [token, hostKey] = [kept("localStorage", "token"), kept("localStorage", "hostKey")];
  if (!token.get()) token.set(secret());
  if (location.hash) {
    hostKey.set(location.hash.slice(1));
    history.replaceState(null, "", location.pathname);
  }
  return { token: token.get(), hostKey: hostKey.get() };
}

/** Calls `onMessage(message)`, and `onTrouble(text)` with an empty text when all is well again. */
export class Link {
  #hello = identity();
  #outbox = kept("sessionStorage", "outbox");
  /** The tickets of the words that this socket has carried. */
  #sent = new Set();
  #socket = null;
  #heardAt = 0;
  #isResting = false;

  constructor({ onMessage, onTrouble }) {
    Object.assign(this, { onMessage, onTrouble });
    this.#connect();
    setInterval(() => this.#checkPulse(), PING_MS);
    document.addEventListener("visibilitychange", () => this.#checkPulse());
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  get #guesses() {
    return this.#outbox.get() ?? [];
  }

  get unansweredWords() {
    return this.#guesses.map(({ word }) => word);
  }

  send(message) {
    if (this.isOpen) this.#socket.send(JSON.stringify(message));
  }

  /** The server answers a ticket once, however often it is sent. */
  guess(details) {
    this.#outbox.set([...this.#guesses, { action: "guess", ticket: secret(), ...details }]);
    this.#sendNextWord();
  }

  #sendNextWord() {
    const next = this.#guesses.find(({ ticket }) => !this.#sent.has(ticket));
    if (!next || !this.isOpen || this.#isResting) return;
    this.#sent.add(next.ticket);
    this.send(next);
    this.#isResting = true;
    setTimeout(() => {
      this.#isResting = false;
      this.#sendNextWord();
    }, WORD_GAP_MS);
  }

  #connect() {
    const socket = new WebSocket(`ws://${location.host}${location.pathname}socket`);
    [this.#socket, this.#heardAt] = [socket, Date.now()];
    socket.onopen = () => this.send(this.#hello);
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code, reason }) => this.#drop(code, reason);
  }

  #receive(message) {
    this.#heardAt = Date.now();
    if (message.ticket && message.type !== "held") {
      this.#outbox.set(this.#guesses.filter(({ ticket }) => ticket !== message.ticket));
    }
    this.onMessage(message);
    if (message.type === "state") {
      // The socket is new, or the clock runs again after a pause that held some words.
      this.#sent.clear();
      this.#sendNextWord();
      this.onTrouble("");
    }
  }

  #checkPulse() {
    if (!this.#socket || document.hidden) return;
    if (Date.now() - this.#heardAt > SILENCE_MS) this.#drop();
    else this.send({ action: "ping" });
  }

  #drop(code, reason) {
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
    if (code === STAY_AWAY) {
      this.onTrouble(reason, { isFinal: true });
    } else {
      this.onTrouble(`${reason || "No connection."} Trying again…`);
      setTimeout(() => this.#connect(), RETRY_MS);
    }
  }
}
