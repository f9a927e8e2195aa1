// Before a round and in a pause: the invitation, who is here, and the host's settings.

import { setText, withText } from "../shared/elements.js";

const MENUS = ["goal", "rules", "scoring", "size", "language", "duration", "shared"];
const NOT_IN_A_PUZZLE = ["rules", "scoring", "duration", "shared", "clean"];

function botBox(level) {
  const label = Object.assign(withText("label", level), { className: "tick" });
  const box = document.createElement("input");
  label.prepend(Object.assign(box, { type: "checkbox", name: "bots", value: level }));
  return label;
}

export class Lobby {
  #shownPlayers = "";
  #shownPicks = "";

  constructor(root, socket) {
    Object.assign(this, { root, socket, form: root.querySelector("#picks") });
    this.form.addEventListener("change", ({ target }) => {
      socket.outbox.add({ action: "pick", picks: { [target.name]: this.#picked(target) } });
    });
    root.querySelector("#clear").addEventListener("click", () => {
      if (confirm("Set every total to 0?")) socket.send({ action: "clear" });
    });
  }

  draw(state, { players, roundsCounted }) {
    const { isHost, invitation, phase } = state;
    const seated = players.filter(({ hasSeat }) => hasSeat);
    const shown = {
      "#picks": isHost && phase !== "paused",
      "#paused": phase === "paused",
      "#invitation": invitation,
      "#company": invitation || seated.length > 0 || state.removed.length > 0,
      ".name-form": !state.hasSeat,
      "#clear": isHost && roundsCounted > 0,
    };
    for (const [part, is] of Object.entries(shown)) this.root.querySelector(part).hidden = !is;
    this.state = state;
    this.#drawPlayers(seated, roundsCounted > 0);
    this.#drawPicks();
    if (invitation) {
      this.root.querySelector("#invitation img").src = invitation.code;
      setText(this.root.querySelector("#invitation p"), invitation.link);
    }
  }

  /** A host who has typed a name means to play, whichever button they press. */
  joinIfNamed() {
    const form = this.root.querySelector(".name-form");
    if (!form.hidden && form.elements.name.value.trim()) form.requestSubmit();
  }

  #picked({ name, checked, selectedIndex }) {
    if (name === "clean") return checked;
    if (name !== "bots") return this.state.options[name][selectedIndex][0];
    const ticked = [...this.form.elements.bots].filter((box) => box.checked);
    // The command line can give several bots of one level.
    const kept = this.state.picks.bots.filter((level) => ticked.some((box) => box.value === level));
    return [...kept, ...ticked.map((box) => box.value).filter((level) => !kept.includes(level))];
  }

  #drawPicks() {
    const { elements } = this.form;
    const { options, picks, levels } = this.state;
    // Drawing the settings again would close a menu that the host has open.
    if (JSON.stringify(picks) === this.#shownPicks) return;
    this.#shownPicks = JSON.stringify(picks);
    for (const name of MENUS) {
      const option = ([value, label]) => new Option(label, label, false, value === picks[name]);
      elements[name].replaceChildren(...options[name].map(option));
    }
    elements.clean.checked = picks.clean;
    for (const name of NOT_IN_A_PUZZLE) {
      elements[name].closest("label").hidden = picks.goal === "puzzle";
    }
    if (!elements.bots) this.form.querySelector("fieldset").append(...levels.map(botBox));
    for (const box of elements.bots) box.checked = picks.bots.includes(box.value);
  }

  #drawPlayers(players, hasTotals) {
    const { name: own, removed } = this.state;
    const shown = JSON.stringify([players, hasTotals, own, removed]);
    if (shown === this.#shownPlayers) return;
    this.#shownPlayers = shown;
    const rows = players.map(({ name, isHere, total }) => {
      const remarks = [name === own && "you", !isHere && "away", hasTotals && `${total}`];
      return this.#row(name, remarks.filter(Boolean).join(" · "), "remove", "✕", `Remove ${name}`);
    });
    for (const name of removed) {
      rows.push(this.#row(name, "removed", "restore", "Bring back", `Bring back ${name}`));
    }
    setText(this.root.querySelector("#company h2"), `Players (${players.length})`);
    this.root.querySelector("#company ul").replaceChildren(...rows);
  }

  #row(name, remarks, action, sign, label) {
    const button = Object.assign(withText("button", sign), { className: "for-host" });
    button.setAttribute("aria-label", label);
    button.addEventListener("click", () => {
      if (action !== "remove" || confirm(`${label}?`)) this.socket.send({ action, name });
    });
    const row = document.createElement("li");
    row.append(withText("bdi", name), withText("small", remarks), button);
    return row;
  }
}
