// The table screen: one game, set up once, with its cards and everyone's scores.

import { linkedDocument } from "../../boards/grids.js";
import { Pause } from "../../boards/pause.js";
import { freshSeed } from "../../core/chance.js";
import { all, button, one, say, tell } from "../../core/dom.js";
import { addressOf } from "../../core/door.js";
import { nameOf } from "../../core/files.js";
import { Form } from "../../core/form.js";
import { setAddress } from "../../core/router.js";
import { openWork, Screen } from "../../core/screen.js";
import { notify } from "../../core/status.js";
import { CallPanel } from "../call_panel.js";
import { EdictMenus } from "../edict_menus.js";
import { Roster } from "../roster.js";
import { drawRanking, drawRemarks } from "../rows.js";
import { gameOf, isGame, KIND, SEASONS } from "../seasons.js";
import { Pad } from "./pad.js";
import { Painter } from "./painter.js";
import * as scores from "./scores.js";

/**
 * @typedef {import("./scores.js").Table} Table
 * @typedef {import("../../core/router.js").Visit} Visit
 * @typedef {object} Line
 * @property {Record<string, {parts: number[] | null, total: number | null, wrong: number[]}>} seasons
 * @property {number | null} total
 * @property {number} monsters
 * @property {number | null} place
 * @property {import("../score_sheet.js").Points | null} points
 *
 * @typedef {object} Seen As `table_view` in jobs/cartographers.py gives it.
 * @property {{grid: string[], edicts?: string[], pack?: unknown}} sheet
 * @property {string[]} edicts
 * @property {import("../score_sheet.js").Card[]} cards
 * @property {Record<string, string>} letters
 * @property {boolean} hasOrder
 * @property {import("../call_panel.js").Calling} calling
 * @property {Line[]} players
 * @property {({diagnostics: import("../../boards/board.js").Fault[], yaml: string} | null)[]} maps
 * @property {string} verdict
 * @property {string[]} remarks
 * @property {string[]} told
 * @property {string} [name]
 * @property {number} [round]
 * @property {number} [rounds]
 * @property {string[][]} [tables]
 * @property {{name: string, game: any}[]} [games]
 *
 * @typedef {{view: string, season: string, player: number}} Look It is in the address, and is no work.
 */

const VIEWS = ["game", "cards", "scores", "map"];
const WITH_AN_ORDER = ["card_order", "solo", "round", "turned"];

/** @param {Table} table */
const namesOf = ({ players }) =>
  players.map(
    ({ name }, index) =>
      name.trim() || (players.length > 1 ? say("player", { n: index + 1 }) : say("me")),
  );

/** @param {Visit} visit */
export async function mount(visit) {
  const found = await openWork(visit, { resume: true });
  if (!visit.signal.aborted) new TableScreen(visit, found).start();
}

class TableScreen {
  /** @type {Screen<Table, Seen>} */
  #screen;
  /** @type {Look} */
  #look;
  #form;
  #painter;
  #isJoining = false;
  #pause = new Pause(() => this.#screen.redraw());
  #panel = new CallPanel((turned) => this.#screen.update((table) => ({ ...table, turned })));
  #edicts = new EdictMenus((index, name) =>
    this.#screen.update((table) => ({ ...table, edicts: table.edicts.with(index, name) })),
  );
  #pad = new Pad({
    edit: (index, change) =>
      this.#screen.update((table) => scores.withPlayer(table, index, change), { typing: true }),
    paint: (player) => this.#lookAt({ view: "map", player }),
  });
  /** @type {Roster<import("./scores.js").Player>} */
  #roster = new Roster({
    players: () => this.#screen.state.players,
    newcomer: scores.newPlayer,
    change: (change, how) =>
      this.#screen.update((table) => ({ ...table, players: change(table.players) }), how),
  });

  /** @param {Visit} visit @param {import("../../core/store.js").Work | null} found */
  constructor(visit, found) {
    this.#form = new Form(one("#options"), visit, (change, how) => this.#setUp(change, how));
    // An address that was edited, or that Back returns to, may mean another game than its record.
    const isMeant = this.#form.fields.every(
      ({ name }) => !visit.query.work || visit.query[name] === found?.query?.[name],
    );
    const kept = isMeant ? found : null;
    const state = this.#firstState(visit, kept?.state);
    this.#look = firstLook(visit, state, Boolean(kept));
    this.#screen = new Screen(visit, kept, {
      state,
      address: (table) => this.#addressOf(table),
      question: (table) => {
        const { values, files } = this.#form.request(table.choices);
        const asked = [scores.questionOf(table, namesOf(table))];
        return { path: "table/cartographers/view", values, files: { ...files, table: asked } };
      },
      work: (table) => this.#workOf(table),
      shows: (fault) => this.#look.view === "game" && this.#form.shows(fault),
      draw: (table, reply) => this.#draw(table, reply),
    });
    this.#painter = new Painter(this.#screen, (season) =>
      queueMicrotask(() => {
        const { view, player } = this.#look;
        // A bare sheet begins in the season that it was opened for, whichever is looked at.
        if (view !== "map" || !this.#screen.state.players[player]?.map) return;
        if (this.#look.season === season) return;
        this.#look = { ...this.#look, season };
        this.#screen.start();
      }),
    );
    this.#listen();
  }

  start() {
    const { visit, state } = this.#screen;
    if (visit.hash.startsWith("%7B") && !linkedDocument(visit.hash, isGame))
      notify(say("cutShort"));
    this.#painter.open(this.#look.player, visit.query.season ? this.#look.season : "");
    one("#table").hidden = false;
    if (linkedDocument(visit.hash, isGame)) this.#screen.begin(state);
    else this.#screen.start();
  }

  /**
   * The scorer of release 0.2 kept one document, and began with one player on side A.
   * @param {Visit} visit @param {any} kept @returns {Table}
   */
  #firstState({ path, query, hash }, kept) {
    const linked = linkedDocument(hash, isGame);
    const document = linked ? gameOf(linked) : kept?.document;
    if (document) return scores.tableAround(document, say("me"));
    if (kept) return kept;
    const isScorer = path.endsWith("-score");
    const options = isScorer && !Object.keys(query).length ? { map: "a" } : query;
    const players = isScorer || query.solo ? [scores.newPlayer("")] : [];
    const turned = Math.max(0, Number.parseInt(query.turned, 10) || 0);
    return { ...scores.newTable(this.#form.first(options), players), turned };
  }

  /** @param {Table} table */
  #addressOf({ choices, turned }) {
    const { view, season, player } = this.#look;
    return {
      ...this.#form.query(choices),
      ...(turned > 0 && { turned }),
      view,
      ...((view === "scores" || view === "map") && { season }),
      ...(view === "map" && { player: player + 1 }),
    };
  }

  /** @param {Table} table */
  #workOf(table) {
    const { players, choices, edicts } = table;
    const isBare = !players.length && !Object.keys(choices.files).length && !edicts.some(Boolean);
    if (isBare && !scores.hasBegun(table) && !this.#screen.workId) return null;
    const names = namesOf(table);
    const name = [this.#gameName(table), names.join(", ")].filter(Boolean).join(": ");
    const kinds = players.some(({ map }) => map) ? [KIND] : [];
    return { name, kinds, files: scores.filesOf(table, names) };
  }

  /** @param {Table} table @param {Seen | null} [seen] */
  #gameName({ choices: { values, files } }, seen = null) {
    const side = values.map && say("side", { side: values.map.toUpperCase() });
    const ofSeed = [side, say("ofSeed", { seed: values.seed })].filter(Boolean).join(" · ");
    const game = files.file ? seen?.name || nameOf(files.file[0].path) : ofSeed;
    const n = files.file && seen ? seen.round : values.round;
    return n ? say("ofRound", { game, n }) : game;
  }

  /**
   * A game under way stays in its record, and Back leads to it.
   * @param {(choices: import("../../core/choices.js").Choices) => import("../../core/choices.js").Choices} change
   * @param {import("../../core/screen.js").How} how
   */
  #setUp(change, how) {
    const { state } = this.#screen;
    const next = scores.newTable(change(state.choices), state.players);
    if (!scores.hasBegun(state))
      return this.#screen.update(() => ({ ...next, edicts: state.edicts }), how);
    this.#look = { ...this.#look, season: SEASONS[0] };
    this.#screen.begin(next, { ...how, step: how.step ?? "file" });
    notify(say("earlierKept"));
  }

  /** @param {Partial<Look>} look */
  #lookAt(look) {
    const old = this.#look;
    this.#roster.addTyped();
    this.#look = { ...old, ...look };
    this.#isJoining = false;
    const { view, player, season } = this.#look;
    if (view === "map") {
      this.#painter.open(player, season);
      // So that a phone's Back closes the map, and does not leave the game.
      const query = { ...this.#addressOf(this.#screen.state), work: this.#screen.workId };
      if (this.#screen.workId) setAddress(this.#screen.visit.path, query, true);
    }
    this.#screen.start();
    if (view === old.view && season === old.season) return;
    if (one("#table").getBoundingClientRect().top < 0) one("#table").scrollIntoView();
    if (!one("#views").contains(document.activeElement) && view !== old.view)
      one("#views :checked").focus({ preventScroll: true });
  }

  /** Whether the cards are called here, and not drawn from the box. */
  get #isCalled() {
    return this.#screen.state.turned > 0 || Boolean(this.#screen.reply.last?.hasOrder);
  }

  #listen() {
    for (const input of /** @type {HTMLInputElement[]} */ (all("#views input")))
      input.addEventListener("click", () => this.#show(input.value));
    for (const input of /** @type {HTMLInputElement[]} */ (all("#pad-seasons input")))
      input.addEventListener("change", () => this.#lookAt({ season: input.value }));
    const acts = {
      "#play": () => this.#show(this.#isCalled ? "cards" : "scores"),
      "#to-scores": () => this.#show("scores"),
      "#painted": () => this.#lookAt({ view: "scores" }),
      "#alone": () => {
        this.#isJoining = false;
        this.#screen.update((table) => ({ ...table, players: [scores.newPlayer("")] }));
      },
      "#go-on": () => this.#goOn(),
      "#next-game": () => this.#nextGame(),
    };
    for (const [id, act] of Object.entries(acts))
      one(id).addEventListener("click", this.#pause.guarding(act));
  }

  /** The scores open at the season whose last card has just been called. @param {string} view */
  #show(view) {
    const calling = this.#screen.reply.last?.calling;
    const isDue = this.#look.view === "cards" && calling?.seasonOver;
    this.#lookAt({ view, ...(isDue && { season: calling.season }) });
  }

  #goOn() {
    const [{ season }, calling] = [this.#look, this.#screen.reply.last?.calling];
    const next = SEASONS[SEASONS.indexOf(season) + 1];
    if (!next) {
      this.#screen.update((table) => ({ ...table, isOver: true }));
      return one("#outcome").scrollIntoView({ block: "center" });
    }
    const isDue =
      calling?.seasonOver &&
      calling.season === season &&
      calling.turned === this.#screen.state.turned;
    if (isDue) this.#screen.update((table) => ({ ...table, turned: calling.turned + 1 }));
    this.#lookAt({ season: next, ...(isDue && { view: "cards" }) });
  }

  /** The new seed or round is shown first, since the players need its sheets. */
  #nextGame() {
    const { state, reply } = this.#screen;
    const choices = scores.nextChoices(state.choices, freshSeed(), reply.last ?? {});
    this.#screen.begin(scores.newTable(choices, state.players), { step: "next" });
    this.#lookAt({ view: "game", season: SEASONS[0] });
    notify(say("earlierKept"));
  }

  /** @param {NonNullable<Seen["games"]>} games */
  #seatGames(games) {
    const names = games.map(({ name, game }) => game.name ?? name);
    const areApart = new Set(names).size === names.length;
    const players = games.map(({ name, game }, index) =>
      scores.paintedPlayer(areApart ? names[index] : name, gameOf(game)),
    );
    const isOver = players.every(({ map }) => map?.isOver);
    this.#screen.update((table) =>
      table.isUnread ? { ...table, players, isOver, isUnread: false } : table,
    );
    this.#lookAt({ view: "scores", season: scores.latestSeason(this.#screen.state) });
  }

  /** @param {Table} table @param {import("../../core/screen.js").Reply<Seen>} reply */
  #draw(table, reply) {
    const { result, last, status, fault } = reply;
    const [seen, names, { season, player }] = [
      status === "waiting" ? last : result,
      namesOf(table),
      this.#look,
    ];
    const view = this.#look.view === "map" && !table.players[player] ? "scores" : this.#look.view;
    const games = table.isUnread && result?.games;
    if (games) queueMicrotask(() => this.#screen.state === table && this.#seatGames(games));
    for (const part of all("[data-view]"))
      part.hidden = !part.dataset.view?.split(" ").includes(view);
    check("#views", view === "map" ? "scores" : view);
    check("#pad-seasons", season);
    one("#which").textContent = this.#gameName(table, seen);
    this.#drawSetup(table, fault, seen);
    this.#panel.draw(result?.calling ?? null);
    one("#to-scores").hidden = !last?.calling.seasonOver;
    one("#turn").classList.toggle("primary", !last?.calling.seasonOver);
    const letters = last?.letters[view === "cards" ? last.calling.season : season] ?? "";
    const printed = last?.sheet.edicts && last.edicts;
    this.#edicts.draw(
      printed ?? table.edicts,
      last?.cards,
      Boolean(printed),
      view === "map" ? "" : letters,
    );
    this.#pad.draw(table.players, names, season, seen);
    this.#drawOutcome(table, names, seen);
    if (view === "map") this.#painter.draw(names[player]);
  }

  /** @param {Table} table @param {import("../../core/door.js").Fault | null} fault @param {Seen | null} seen */
  #drawSetup({ choices, players }, fault, seen) {
    for (const { name, element } of this.#form.fields) {
      const isOfTheFile =
        name === "file" || (name === "round" && Boolean(seen?.rounds || choices.values.round));
      element.hidden = Boolean(choices.files.file) && !isOfTheFile;
    }
    for (const id of ["#options > details", "#by-seed"])
      one(id).hidden = Boolean(choices.files.file);
    const names = players.flatMap(({ name }) => name.trim() || []).join(",");
    const sheet = { ...this.#form.query(choices), ...(names && { names }) };
    one("#to-print").setAttribute("href", addressOf("cartographers/sheet", sheet));
    one("#to-print").hidden = Object.keys(choices.files).length > 0;
    one("#field-round").setAttribute("placeholder", seen?.rounds ? "1" : "");
    this.#form.draw(choices, this.#look.view === "game" ? fault : null);
    this.#roster.draw(namesOf(this.#screen.state));
    drawRemarks(one("#told"), seen?.told ?? []);
    const tables = scores.hasBegun(this.#screen.state) ? [] : (seen?.tables ?? []);
    for (const holder of all(".seatings")) {
      const labels = tables.map((own, n) => say("seatTable", { n: n + 1, names: own.join(", ") }));
      if (holder.textContent === labels.join("")) continue;
      const seat = (/** @type {number} */ n) => () =>
        this.#screen.update((table) => ({ ...table, players: tables[n].map(scores.newPlayer) }));
      holder.replaceChildren(...labels.map((label, n) => button(label, seat(n))));
    }
    // The first name must not take the field away from under the second.
    this.#isJoining ||= !players.length;
    one("#nobody").hidden = !this.#isJoining;
    one("#alone").hidden = players.length > 0;
    one("#scoring-pad").hidden = !players.length;
  }

  /** @param {Table} table @param {string[]} names @param {Seen | null} seen */
  #drawOutcome({ isOver }, names, seen) {
    const lines = names.length > 1 && seen?.players.length === names.length ? seen.players : [];
    const placed = lines.flatMap(({ place, total, monsters }, index) =>
      place
        ? [/** @type {[number, string, number, number]} */ ([place, names[index], monsters, total])]
        : [],
    );
    drawRanking(
      seen?.verdict ?? "",
      placed.sort(([a], [b]) => a - b),
      seen?.remarks ?? [],
    );
    one("#outcome").classList.toggle("final", isOver);
    const next = SEASONS[SEASONS.indexOf(this.#look.season) + 1];
    tell(
      one("#go-on"),
      isOver ? "" : next ? say("onTo", { season: say(next) }) : say("nameWinner"),
    );
    one("#next-game").hidden = !isOver;
  }
}

/** @param {string} group @param {string} value */
function check(group, value) {
  /** @type {HTMLInputElement} */ (one(`${group} [value="${value}"]`)).checked = true;
}

/** @param {Visit} visit @param {Table} table @param {boolean} isKept @returns {Look} */
function firstLook({ path, query, hash }, table, isKept) {
  const season = SEASONS.includes(query.season) ? query.season : scores.latestSeason(table);
  const player = Math.max(0, (Number.parseInt(query.player, 10) || 1) - 1);
  const look = (/** @type {string} */ view) => ({ view, season, player });
  if (VIEWS.includes(query.view)) return look(query.view);
  if (path.endsWith("-score") || hash.startsWith("%7B")) return look("map");
  if (table.isOver) return look("scores");
  if (path.endsWith("-caller") || table.turned || WITH_AN_ORDER.some((name) => query[name]))
    return look("cards");
  return look(
    isKept ? (scores.hasBegun(table) ? "scores" : "game") : query.seed ? "scores" : "game",
  );
}
