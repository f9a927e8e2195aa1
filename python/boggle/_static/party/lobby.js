// Before a round: the invitation, who is here, and the host's settings.

import { capitalised, withText } from "../shared/elements.js";

const MENUS = ["rules", "size", "language", "duration"];

function botBox(level) {
  const label = Object.assign(withText("label", capitalised(level)), { className: "tick" });
  const box = document.createElement("input");
  label.prepend(Object.assign(box, { type: "checkbox", name: "bots", value: level }));
  return label;
}

export class Lobby {
  #shownPlayers = "";

  constructor(root, link) {
    Object.assign(this, { root, link, form: root.querySelector("#picks") });
    this.form.addEventListener("change", () => link.send({ action: "pick", picks: this.#picks }));
    root.querySelector("#clear").addEventListener("click", () => {
      if (confirm("Set every total to 0?")) link.send({ action: "clear" });
    });
  }

  draw(state, { players, roundsCounted }) {
    const { root } = this;
    this.state = state;
    const seated = players.filter(({ hasSeat }) => hasSeat);
    this.#drawInvitation(state.invitation);
    this.#drawPlayers(seated, roundsCounted > 0);
    root.querySelector("#company").hidden = seated.length === 0 && !state.invitation;
    root.querySelector(".name-form").hidden = state.name !== null;
    root.querySelector("#clear").hidden = !state.isHost || roundsCounted === 0;
    root.querySelector("#waiting").hidden = state.isHost;
    root.querySelector("#waiting p").textContent = this.#summary;
    this.form.hidden = !state.isHost;
    // Drawing the settings again would close a menu that the host has open.
    if (state !== this.drawnState) this.#drawPicks();
    this.drawnState = state;
  }

  /** A host who has typed a name means to play, whichever button they press. */
  joinIfNamed() {
    const form = this.root.querySelector(".name-form");
    if (!form.hidden && form.elements.name.value.trim()) form.requestSubmit();
  }

  get #picks() {
    const { elements } = this.form;
    const chosen = (name) => [name, this.state.options[name][elements[name].selectedIndex][0]];
    return {
      ...Object.fromEntries(MENUS.map(chosen)),
      clean: elements.clean.checked,
      bots: [...elements.bots].filter(({ checked }) => checked).map(({ value }) => value),
    };
  }

  get #summary() {
    const { options, picks } = this.state;
    const label = (name) => picks[name] !== "" && options[name][this.#indexOf(name)]?.[1];
    const bots = picks.bots.map((level) => `${capitalised(level)} bot`);
    return [...MENUS.map(label).filter(Boolean), ...bots].join(" · ");
  }

  #indexOf(name) {
    return this.state.options[name].findIndex(([value]) => value === this.state.picks[name]);
  }

  #drawPicks() {
    const { elements } = this.form;
    const { options, picks, levels } = this.state;
    for (const name of MENUS) {
      elements[name].replaceChildren(...options[name].map(([, label]) => new Option(label)));
      elements[name].selectedIndex = Math.max(this.#indexOf(name), 0);
    }
    Object.assign(elements.clean, { checked: picks.clean, disabled: picks.language !== "en" });
    if (!elements.bots) this.form.querySelector("fieldset").append(...levels.map(botBox));
    for (const box of elements.bots) box.checked = picks.bots.includes(box.value);
  }

  #drawInvitation(invitation) {
    const card = this.root.querySelector("#invitation");
    card.hidden = !invitation || !this.state.isHost;
    if (invitation && card.querySelector("p").textContent !== invitation.link) {
      card.querySelector("img").src = invitation.code;
      card.querySelector("p").textContent = invitation.link;
    }
  }

  #drawPlayers(players, hasTotals) {
    const shown = JSON.stringify([players, hasTotals, this.state.name]);
    if (shown === this.#shownPlayers) return;
    this.#shownPlayers = shown;
    const rows = players.map(({ name, isHere, total }) => {
      const row = document.createElement("li");
      const remarks = [
        name === this.state.name && "you",
        !isHere && "away",
        hasTotals && `${total}`,
      ];
      row.append(withText("bdi", name), withText("small", remarks.filter(Boolean).join(" · ")));
      if (this.state.isHost) row.append(this.#removeButton(name));
      return row;
    });
    const list = this.root.querySelector("#company ul");
    list.replaceChildren(...(rows.length > 0 ? rows : [withText("li", "Nobody has joined yet.")]));
  }

  #removeButton(name) {
    const button = withText("button", "✕");
    button.setAttribute("aria-label", `Remove ${name}`);
    button.addEventListener("click", () => {
      if (confirm(`Remove ${name} from the game?`)) this.link.send({ action: "remove", name });
    });
    return button;
  }
}
