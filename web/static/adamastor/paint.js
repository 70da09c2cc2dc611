// The editor of Adamastor's map cards.

import { Board, Palette } from "../boards/board.js";
import { spaceName, spotsOf } from "../boards/grids.js";
import { Pause } from "../boards/pause.js";
import { faultsToMark, onChoice, Studio, setField } from "../boards/studio.js";
import { button, one, refill, say } from "../core/dom.js";
import { listFaults, worst } from "../core/faults.js";
import { openWork } from "../core/screen.js";
import { drawLine } from "./lines.js";
import * as packs from "./packs.js";

/**
 * @typedef {import("./packs.js").Pack} Pack
 * @typedef {import("../boards/board.js").Fault} Fault
 * @typedef {{cost: number, cells: [column: number, row: number][]} | null} Route
 * @typedef {import("../boards/studio.js").Checked & {routes?: {cards: Route[], pack: Route}}} Checked
 */

const SEEDED = { regular: 2, destinations: 1 };

/** @param {import("../core/router.js").Visit} visit */
export async function mount(visit) {
  const kept = await openWork(visit, { resume: true });
  if (!visit.signal.aborted) new PackEditor(visit, kept).studio.start();
}

/** @param {Fault} fault */
function cardOf(fault) {
  return Number(/^\/cards\/(\d+)/.exec(fault.pointer ?? "")?.[1]);
}

class PackEditor {
  /** @type {Studio<Pack, Checked>} */
  studio;
  #palette = new Palette(one("#palette"));
  #pause = new Pause(() => this.studio.screen.redraw());
  #board;
  /** The card that is looked at, which is no part of the work. */
  #index = 0;
  /** @type {Pack | null} */
  #drawn = null;
  #addsClouds = true;

  /** @param {import("../core/router.js").Visit} visit @param {import("../core/store.js").Work | null} kept */
  constructor(visit, kept) {
    this.#board = new Board(one("#board"), (spot, first) => this.#paint(spot, first), visit.signal);
    this.studio = new Studio(visit, kept, {
      isUsable: packs.isPack,
      first: { ...SEEDED, seed: "first-light" },
      seeded: SEEDED,
      blank: packs.blankPack,
      draw: (pack, reply) => this.#draw(pack, /** @type {any} */ (reply)),
    });
    this.#listen();
  }

  /**
   * A stroke of clouds adds them, or clears them if it starts on one.
   * @param {import("../boards/grids.js").Spot} spot @param {boolean} isFirst
   */
  #paint(spot, isFirst) {
    this.studio.edit((pack) => {
      if (isFirst) this.#addsClouds = !packs.hasCloud(pack.cards[this.#index], spot);
      return packs.painted(pack, this.#index, spot, this.#palette.brush, this.#addsClouds);
    }, isFirst);
  }

  #listen() {
    const { studio } = this;
    /** @type {HTMLSelectElement[]} */
    const menus = [one("#columns"), one("#rows")];
    const resize = () => {
      const [width, height] = menus.map(({ value }) => Number(value));
      studio.resize((pack) => packs.withSize(pack, this.#index, width, height), this.#index);
    };
    for (const menu of menus) onChoice(menu, resize);
    studio.onTyping(one("#name"), (pack, name) => packs.withCard(pack, this.#index, { name }));
    studio.onTyping(one("#pack-name"), (pack, name) => ({ ...pack, name }));
    onChoice(one("#type"), (type) =>
      studio.edit((pack) => packs.withType(pack, this.#index, type)),
    );
    const acts = {
      "#add": () => studio.edit(packs.withNewCard),
      "#copy": () => studio.edit((pack) => packs.withCopy(pack, this.#index)),
      "#earlier": () => studio.edit((pack) => packs.moved(pack, this.#index, this.#index - 1)),
      "#later": () => studio.edit((pack) => packs.moved(pack, this.#index, this.#index + 1)),
      "#remove": () => {
        const names = this.#drawn?.cards[this.#index].id;
        studio.wipe((pack) => packs.without(pack, this.#index), say("removed", { names }));
      },
    };
    for (const [id, act] of Object.entries(acts))
      one(id).addEventListener("click", this.#pause.guarding(act));
  }

  /** @param {number} index */
  #turnTo(index) {
    this.#index = index;
    this.studio.screen.redraw();
  }

  /** @param {string} token @returns {import("../boards/board.js").Space} */
  #space(token) {
    const ground = this.#palette.space(token.replace(packs.CLOUD, ""));
    if (!token.endsWith(packs.CLOUD)) return ground;
    const pictures = [...ground.pictures, ...this.#palette.space(packs.CLOUD).pictures];
    return { name: say("clouded", { terrain: ground.name }), pictures };
  }

  /** @param {Pack} pack @param {import("../core/screen.js").Reply<Checked>} reply */
  #draw(pack, reply) {
    const isAnother = !this.#drawn || !(this.studio.screen.canUndo || this.studio.screen.canRedo);
    if (pack !== this.#drawn)
      this.#index =
        this.#drawn && !isAnother ? packs.cardToShow(this.#drawn, pack, this.#index) : 0;
    this.#drawn = pack;
    const [index, faults] = [this.#index, faultsToMark(reply)];
    const card = pack.cards[index];
    const tokens = packs.tokensOf(card);
    const spaces = tokens.map((row) => row.map((token) => this.#space(token)));
    this.#board.show(spaces, { faults: faults.filter((fault) => cardOf(fault) === index) });
    setField(one("#name"), card.name ?? "");
    setField(one("#pack-name"), pack.name ?? "");
    setField(one("#type"), card.type);
    setField(one("#columns"), tokens[0].length);
    setField(one("#rows"), tokens.length);
    one("#this-card").textContent = say("thisCard", { id: card.id });
    const isLast = index === pack.cards.length - 1;
    const allowed = { add: true, copy: true, earlier: index > 0, later: !isLast };
    for (const [id, isAllowed] of Object.entries({ ...allowed, remove: pack.cards.length > 1 }))
      this.#pause.allow(one(`#${id}`), isAllowed);
    this.#drawTabs(pack, reply.result?.diagnostics);
    this.#drawFaults(pack, reply.result?.diagnostics);
    this.#drawRoute(reply.result, tokens);
  }

  /** @param {Pack} pack @param {Fault[]} [faults] */
  #drawTabs(pack, faults) {
    // The buttons are kept, since an answer may come between a finger's press and its release.
    const holder = one("#cards");
    if (holder.children.length !== pack.cards.length)
      refill(
        holder,
        pack.cards.map((_, index) => button("", () => this.#turnTo(index))),
      );
    for (const [index, tab] of [...holder.children].entries()) {
      const own = faults?.filter((fault) => cardOf(fault) === index);
      if (tab.textContent !== pack.cards[index].id) tab.textContent = pack.cards[index].id;
      tab.className = own ? (worst(own) ?? "sound") : "";
      tab.setAttribute("aria-pressed", String(index === this.#index));
    }
  }

  /** @param {Pack} pack @param {Fault[]} [faults] */
  #drawFaults(pack, faults) {
    /** @param {Fault} fault */
    const place = (fault) =>
      [pack.cards[cardOf(fault)]?.id, ...spotsOf(fault).slice(0, 1).map(spaceName)]
        .join(" ")
        .trim();
    listFaults(faults ?? null, place, (fault) => {
      this.#turnTo(cardOf(fault));
      this.#board.focus(spotsOf(fault)[0] ?? [0, 0]);
    });
  }

  /** @param {Checked | null} result @param {string[][]} tokens */
  #drawRoute(result, tokens) {
    const routes = result?.routes;
    const route = routes?.cards[this.#index];
    const whole = routes?.pack && routes.cards.length > 1 ? say("packRoute", routes.pack) : "";
    const own = route ? say("route", route) : say("noRoute");
    one("#route").textContent = routes ? `${own} ${whole}`.trim() : "";
    // In the units of boards.css, where a hexagon is 1 wide and 1 high.
    const points = (route?.cells ?? []).map(([x, y]) => [x * 0.75 + 0.5, y + 0.5 + (x % 2) / 2]);
    drawLine(this.#board.element, [tokens[0].length * 0.75 + 0.25, tokens.length + 0.5], points);
  }
}
