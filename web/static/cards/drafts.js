// The kept drafts: naming one, comparing with it, and going back to it.

import { drawBlock } from "../core/answer.js";
import { button, make, one, refill, say, tell } from "../core/dom.js";
import { notify } from "../core/status.js";
import { remover } from "./controls.js";
import { backAt, editionOf, freeEdition, isKept, keptAs, spliced } from "./work.js";

/** @typedef {import("./work.js").State} State */

export class Drafts {
  #screen;
  /** @type {HTMLInputElement} */
  #name = one("#draft-name");
  /** @type {HTMLInputElement} */
  #reprints = one("#reprints input");
  #drawn = "";
  /** @type {unknown} */
  #changes;

  /** @param {import("../core/screen.js").Screen<State, any>} screen */
  constructor(screen) {
    this.#screen = screen;
    one("#keep").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#keep(this.#name.value.trim() || freeEdition(screen.state));
    });
    this.#name.addEventListener("input", () => tell(one("#draft-taken"), ""));
    this.#reprints.addEventListener("change", () =>
      this.#change((state) => ({ ...state, reprints: this.#reprints.checked })),
    );
  }

  /** @param {State} state @param {import("../core/answer.js").Block[] | undefined} changes */
  draw(state, changes) {
    this.#name.placeholder = freeEdition(state);
    /** @type {HTMLButtonElement} */ (one("#keep button")).disabled = isKept(state);
    const names = state.drafts.map(editionOf);
    const isCompared = names.includes(state.since ?? "");
    const drawn = JSON.stringify([names, state.since]);
    if (drawn !== this.#drawn)
      refill(
        one("#kept"),
        names.map((name) => this.#row(name, name === state.since)),
      );
    this.#drawn = drawn;
    tell(
      one("#reprints span"),
      isCompared ? say("reprint", { name: state.since }) : "",
      one("#reprints"),
    );
    this.#reprints.checked = Boolean(state.reprints);
    one("#changes").hidden = !isCompared || !changes;
    if (changes !== this.#changes)
      one("#changes").replaceChildren(...(changes ?? []).map(drawBlock));
    this.#changes = changes;
  }

  /** @param {(state: State) => State} change */
  #change(change) {
    this.#screen.update(change, { undo: true });
  }

  /** @param {string} name */
  #keep(name) {
    const isTaken = this.#screen.state.drafts.map(editionOf).includes(name);
    tell(one("#draft-taken"), isTaken ? say("draftTaken", { name }) : "");
    if (isTaken) return;
    this.#name.value = "";
    this.#change((state) => keptAs(state, name));
  }

  /** @param {string} name @param {boolean} isCompared */
  #row(name, isCompared) {
    const placeIn = (/** @type {State} */ state) => state.drafts.map(editionOf).indexOf(name);
    const compare = button(say("compare"), () =>
      this.#change((state) => ({
        ...state,
        since: isCompared ? undefined : name,
        reprints: false,
      })),
    );
    compare.setAttribute("aria-pressed", String(isCompared));
    const back = button(say("goBack"), () => {
      const { state } = this.#screen;
      notify(isKept(state) ? "" : say("keptFirst", { name: freeEdition(state) }));
      this.#change((now) => backAt(now, now.drafts[placeIn(now)]));
    });
    const remove = remover(say("draft", { name }), () => {
      const [place, { drafts }] = [placeIn(this.#screen.state), this.#screen.state];
      this.#change((state) => ({ ...state, drafts: spliced(drafts, place, 1) }));
      const run = () =>
        this.#change((state) =>
          placeIn(state) < 0
            ? { ...state, drafts: spliced(state.drafts, place, 0, drafts[place]) }
            : state,
        );
      notify(say("removed", { names: say("draft", { name }) }), { label: say("undo"), run });
    });
    return make("li", {}, make("b", {}, say("draft", { name })), compare, back, remove);
  }
}
