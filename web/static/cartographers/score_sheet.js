// One player's map, season by season, with its points. It draws the macros of scoring.html.
// Looking changes nothing, and a finished season is locked until the player asks to correct it.

import { Board, Palette } from "../boards/board.js";
import { spaceName } from "../boards/grids.js";
import { Pause } from "../boards/pause.js";
import { all, make, one, say, tell } from "../core/dom.js";
import { figure } from "./rows.js";
import * as seasons from "./seasons.js";

/**
 * @typedef {import("./seasons.js").Game} Game
 * @typedef {import("../boards/grids.js").Spot} Spot
 * @typedef {{points: number, spaces: Spot[]}} Scored
 * @typedef {object} SeasonPoints As `points` in api/cartographers/screen.py gives them.
 * @property {{letter: string, name: string}[]} edicts One that is not chosen has no name.
 * @property {Record<string, Scored>} cards
 * @property {number} coins
 * @property {Scored} monsters
 * @property {number} total
 * @typedef {{name: string, number: number | null, reminder: string}} Card
 * @typedef {object} Points
 * @property {Record<string, SeasonPoints>} seasons
 * @property {Card[]} cards
 */

const MONSTERS = Symbol("monsters");

export class ScoreSheet {
  #edit;
  #onDrawn;
  #board;
  #palette = new Palette(one("#palettes"));
  #pause = new Pause(() => this.#redraw());
  /** @type {HTMLInputElement} */
  #printing = one("#printing");
  #mostCoins = Number(one("#coins").dataset.most);
  /** The season that is looked at, if it is not the one that is being played. */
  #lookedAt = "";
  #isCorrecting = false;
  /** @type {string | typeof MONSTERS} The card whose spaces are singled out. */
  #singled = "";
  /** @type {Parameters<ScoreSheet["draw"]> | null} */
  #drawn = null;
  /** @type {Card[]} */
  #cards = [];

  /**
   * @param {AbortSignal} signal
   * @param {(change: (game: Game) => Game, isFirst?: boolean) => void} edit
   *   The later changes of a stroke are not `isFirst`.
   * @param {() => void} onDrawn The season in view, or its lock, may have changed.
   */
  constructor(signal, edit, onDrawn) {
    this.#onDrawn = onDrawn;
    this.#edit = edit;
    this.signal = signal;
    this.#board = new Board(one("#board"), (spot, isFirst) => this.#paint(spot, isFirst), signal);
    for (const input of all("#seasons input"))
      input.addEventListener("change", () => this.lookAt(input.getAttribute("value") ?? ""));
    const acts = {
      "#finish": () => this.#change((game) => seasons.finished(game, this.season), ""),
      "#begin": () => this.#change((game) => seasons.begun(game, this.season), this.season),
      "#leave-out": () => this.#change((game) => seasons.leftOut(game, this.season), ""),
      "#correct": () => this.#correct(true),
      "#corrected": () => this.#correct(false),
    };
    for (const [id, act] of Object.entries(acts))
      one(id).addEventListener("click", this.#pause.guarding(act));
    for (const control of all("[data-step]"))
      control.addEventListener("click", () => this.#addCoins(Number(control.dataset.step)));
    for (const [index, control] of all("#points button").entries())
      control.addEventListener("click", () => this.#pressPoints(index));
    this.#printing.addEventListener("change", () => {
      one(this.#printing.checked ? "#printed input" : "#drawn input").click();
      this.#redraw();
      this.#board.element.scrollIntoView({ block: "center" });
    });
  }

  /** The one in view. */
  get season() {
    return this.#lookedAt || (this.#drawn?.[0].seasons.at(-1)?.season ?? seasons.SEASONS[0]);
  }

  get isOpen() {
    return this.#stage === "playing" || this.#stage === "correcting";
  }

  /** @returns {"playing" | "finished" | "correcting" | "toCome"} */
  get #stage() {
    const game = this.#drawn?.[0];
    if (!game || !seasons.endOf(game, this.season)) return "toCome";
    if (!seasons.isFinished(game, this.season)) return "playing";
    return this.#isCorrecting ? "correcting" : "finished";
  }

  /** @param {string} season With none, the one that is being played. */
  lookAt(season) {
    [this.#lookedAt, this.#isCorrecting, this.#singled] = [season, false, ""];
    tell(one("#remark"), "");
    this.#redraw();
  }

  /** @param {Spot} spot */
  focus(spot) {
    this.#board.focus(spot);
  }

  /** @param {(game: Game) => Game} change @param {string} season The one to look at then. */
  #change(change, season) {
    this.#edit(change);
    this.lookAt(season);
  }

  /** @param {boolean} isCorrecting */
  #correct(isCorrecting) {
    this.#isCorrecting = isCorrecting;
    tell(one("#remark"), "");
    this.#redraw();
    one(isCorrecting ? "#corrected" : "#correct").focus({ preventScroll: true });
  }

  /** @param {Spot} spot @param {boolean} isFirst */
  #paint(spot, isFirst) {
    const [game, season, { brush }] = [this.#drawn?.[0], this.season, this.#palette];
    if (!game) return;
    const hindrance = this.#hindrance(game, spot, brush);
    if (isFirst) tell(one("#remark"), hindrance);
    this.#singled = "";
    this.#edit((old) => {
      if (hindrance) return old;
      if (this.#printing.checked) return seasons.printed(old, spot, brush);
      return seasons.drawn(old, season, spot, brush);
    }, isFirst);
    this.#redraw();
  }

  /** Why this space cannot be painted, if it cannot. @param {Game} game @param {Spot} spot @param {string} brush */
  #hindrance(game, spot, brush) {
    const [name, drawnIn] = [spaceName(spot), seasons.drawnIn(game, spot)];
    if (this.#printing.checked)
      return drawnIn && "MW".includes(brush) ? say("drawnOver", { name }) : "";
    if (this.#stage === "finished") return say("locked");
    if (this.#stage === "toCome") return say("beginFirst");
    const obstacle = seasons.obstacle(game, this.season, spot, brush);
    return obstacle ? say(obstacle, { name, season: drawnIn && say(drawnIn) }) : "";
  }

  /** @param {number} step */
  #addCoins(step) {
    const { season } = this;
    if (!this.isOpen) return;
    this.#edit((game) => {
      const coins = (seasons.endOf(game, season)?.coins ?? 0) + step;
      return seasons.withCoins(game, season, coins, this.#mostCoins);
    });
  }

  /** @param {number} index The two edicts, the coins, the monsters. */
  #pressPoints(index) {
    const edict = this.#drawn?.[1]?.seasons[this.season]?.edicts[index];
    if (index === 3) this.#single(MONSTERS);
    else if (index === 2) one("[data-step='1']").focus();
    else if (edict?.name) this.#single(edict.name);
    else one(`#edicts [data-letter="${edict?.letter ?? "A"}"]`).focus();
  }

  /** @param {string | typeof MONSTERS} subject */
  #single(subject) {
    this.#singled = this.#singled === subject ? "" : subject;
    this.#redraw();
    this.#board.element.scrollIntoView({ block: "nearest" });
  }

  #redraw() {
    if (this.#drawn && !this.signal.aborted) this.draw(...this.#drawn);
  }

  /**
   * @param {Game} game
   * @param {Points | undefined} points Those of an earlier state may stand while the page is waiting.
   * @param {import("../boards/board.js").Fault[]} faults
   */
  draw(game, points, faults = []) {
    this.#drawn = [game, points, faults];
    const { season } = this;
    const end = seasons.endOf(game, season) ?? seasons.before(game, season);
    const own = points?.seasons[season];
    const scored = this.#singled === MONSTERS ? own?.monsters : own?.cards[this.#singled];
    const spaces = end.drawn.map((line, row) =>
      [...line].map((symbol, column) => this.#space(symbol, game.grid[row][column])),
    );
    this.#board.show(spaces, { faults, singled: scored?.spaces });
    for (const input of /** @type {HTMLInputElement[]} */ (all("#seasons input"))) {
      input.checked = input.value === season;
      const total = points?.seasons[input.value]?.total;
      one("b", input.closest("label") ?? input).textContent = figure(total);
    }
    this.#drawControls(game, end.coins);
    this.#drawPoints(own);
    this.#drawCards(points?.cards ?? this.#cards, own);
    this.#onDrawn();
  }

  /** @param {string} symbol @param {string} printed @returns {import("../boards/board.js").Space} */
  #space(symbol, printed) {
    const top = this.#palette.space(symbol);
    if (printed !== "R" || symbol === "R") return top;
    const pictures = [...top.pictures, ...this.#palette.space("R").pictures];
    return { name: say("onRuins", { terrain: top.name }), pictures };
  }

  /** @param {Game} game @param {number} coins */
  #drawControls(game, coins) {
    const [season, stage, isPrinting] = [this.season, this.#stage, this.#printing.checked];
    const { isOpen } = this;
    const shown = {
      "#drawn": isOpen && !isPrinting,
      "#printed": isPrinting,
      "#closed": !isOpen && !isPrinting,
      "#correct": stage === "finished",
      "#begin": stage === "toCome",
      "#finish": stage === "playing",
      "#corrected": stage === "correcting",
    };
    for (const [id, isShown] of Object.entries(shown)) one(id).hidden = !isShown;
    for (const id of ["#correct", "#begin", "#finish", "#corrected"])
      this.#pause.allow(one(id), true);
    for (const brush of all("#drawn [data-with-pack]")) brush.hidden = !game.pack;
    this.#pause.allow(one("#leave-out"), isOpen && game.seasons.length > 1);
    one("#closed p").textContent = say(stage === "finished" ? "isFinished" : "toCome");
    one("#board").classList.toggle("locked", !isOpen && !isPrinting);
    one("#coins").textContent = String(coins);
    const least = seasons.before(game, season).coins;
    one("[data-step='-1']").setAttribute("aria-disabled", String(!isOpen || coins <= least));
    const isFull = coins >= this.#mostCoins;
    one("[data-step='1']").setAttribute("aria-disabled", String(!isOpen || isFull));
  }

  /** @param {SeasonPoints | undefined} own */
  #drawPoints(own) {
    const edicts = [0, 1].map((index) => {
      const { letter = "", name = "" } = own?.edicts[index] ?? {};
      const label = letter && (name ? `${letter} ${name}` : say("chooseEdict", { letter }));
      return { label, points: own?.cards[name]?.points, subject: name || null };
    });
    const parts = [
      ...edicts,
      { label: say("coins"), points: own?.coins, subject: null },
      { label: say("monsters"), points: own && 0 - own.monsters.points, subject: MONSTERS },
    ];
    for (const [index, control] of all("#points button").entries()) {
      const { label, points, subject } = parts[index];
      one("b", control).textContent = figure(points);
      one("span", control).textContent = label;
      control.toggleAttribute("disabled", !own);
      control.classList.toggle("wanted", index < 2 && !subject);
      if (subject) control.setAttribute("aria-pressed", String(subject === this.#singled));
      else control.removeAttribute("aria-pressed");
    }
  }

  /** @param {Card[]} cards @param {SeasonPoints | undefined} own */
  #drawCards(cards, own) {
    if (JSON.stringify(cards) !== JSON.stringify(this.#cards)) {
      const rows = cards.map(({ name, reminder }) => {
        const words = make("span", {}, name, make("small", {}, reminder));
        const onclick = () => this.#single(name);
        return make("button", { type: "button", value: name, onclick }, words, make("b"));
      });
      one("#every-card div").replaceChildren(...rows);
    }
    this.#cards = cards;
    for (const row of /** @type {HTMLButtonElement[]} */ (all("#every-card button"))) {
      one("b", row).textContent = figure(own?.cards[row.value]?.points);
      row.setAttribute("aria-pressed", String(row.value === this.#singled));
    }
  }
}
