// One player's map, to have it counted. Its Undo reaches only what was painted since it was opened.

import { fileOf } from "../../boards/drafts.js";
import { spaceName, spotsOf } from "../../boards/grids.js";
import { onChoice, setField } from "../../boards/studio.js";
import { one, say } from "../../core/dom.js";
import { addressOf } from "../../core/door.js";
import { listFaults, worst } from "../../core/faults.js";
import { language, paper } from "../../core/preferences.js";
import { Downloads, PICTURES } from "../../core/result.js";
import { notify } from "../../core/status.js";
import { figure } from "../rows.js";
import { ScoreSheet } from "../score_sheet.js";
import { before, endOf, newGame, withSpent } from "../seasons.js";
import { gameFile, withMap, withPlayer } from "./scores.js";

/**
 * @typedef {import("./scores.js").Player} Player
 * @typedef {import("../seasons.js").Game} Game
 * @typedef {import("../../core/screen.js").Screen<import("./scores.js").Table, import("./screen.js").Seen>} Screen
 */

export class Painter {
  #screen;
  #sheet;
  #downloads;
  #index = 0;
  #name = "";
  #season = "";
  /** @type {Player[]} */
  #past = [];
  /** @type {Player[]} */
  #future = [];
  #isNewStep = true;

  /** @param {Screen} screen @param {(season: string) => void} onSeason Is told the one in view. */
  constructor(screen, onSeason) {
    this.#screen = screen;
    this.#sheet = new ScoreSheet(
      screen.visit.signal,
      (change, isFirst) => this.#edit(change, isFirst),
      () => {
        this.#drawSpent();
        onSeason(this.#sheet.season);
      },
    );
    this.#downloads = new Downloads(screen, (table, { maps }) => {
      const [map, found] = [table.players[this.#index]?.map, maps[this.#index]];
      if (!map || !found) return { path: "render", formats: [] };
      const file = fileOf(gameFile(table, map, this.#index), this.#name);
      return {
        path: "render",
        values: { paper: paper(), lang: language() },
        files: { files: [file] },
        formats: [...(worst(found.diagnostics) === "error" ? [] : PICTURES), "yaml"],
        several: true,
        own: { yaml: new File([found.yaml], file.path.replace(/json$/, "yaml")) },
      };
    });
    one("#undo").addEventListener("click", () => this.#travel(this.#past, this.#future));
    one("#redo").addEventListener("click", () => this.#travel(this.#future, this.#past));
    one("#blank").addEventListener("click", () => this.#wipe());
    onChoice(one("#spent"), (coins) =>
      this.#edit((game) => withSpent(game, this.#sheet.season, Number(coins))),
    );
  }

  /** @param {number} index @param {string} season With none, the latest that is painted. */
  open(index, season) {
    [this.#index, this.#season, this.#past, this.#future] = [index, season, [], []];
    this.#sheet.lookAt(season);
  }

  /** Until something is painted, it is the bare sheet in the season that was asked for. */
  get #game() {
    const { state, reply } = this.#screen;
    const own = state.players[this.#index]?.map;
    return own ?? (reply.result && newGame(reply.result.sheet, this.#season || undefined));
  }

  /** @param {(game: Game) => Game} change */
  #edit(change, isFirst = true) {
    const [game, old] = [this.#game, this.#screen.state.players[this.#index]];
    this.#isNewStep ||= isFirst;
    const player = game && old && withMap(old, game, change(game), this.#sheet.season);
    if (player && player !== old) this.#become(player, !isFirst);
  }

  /** @param {Player} player @param {boolean} typing */
  #become(player, typing) {
    if (this.#isNewStep) this.#past.push(this.#screen.state.players[this.#index]);
    [this.#future, this.#isNewStep] = [[], false];
    this.#screen.update((table) => withPlayer(table, this.#index, () => player), { typing });
  }

  #wipe() {
    const [index, old] = [this.#index, this.#screen.state.players[this.#index]];
    if (!old?.map) return;
    this.#isNewStep = true;
    this.#become({ ...old, map: null, counted: [] }, false);
    this.#sheet.lookAt("");
    const { state } = this.#screen;
    const run = () =>
      this.#screen.update((now) => (now === state ? withPlayer(now, index, () => old) : now));
    notify(say("wiped"), { label: say("undo"), run });
  }

  /** @param {Player[]} from @param {Player[]} to */
  #travel(from, to) {
    const player = from.pop();
    if (!player) return;
    to.push(this.#screen.state.players[this.#index]);
    this.#isNewStep = true;
    this.#screen.update((table) => withPlayer(table, this.#index, () => player));
  }

  /** @param {string} name */
  draw(name) {
    const [{ state, reply }, game] = [this.#screen, this.#game];
    const seen = reply.status === "waiting" ? reply.last : reply.result;
    this.#name = name;
    one("#whose").textContent = say("mapOf", { name });
    one("#total").textContent = figure(seen?.players[this.#index]?.total);
    one("#undo").setAttribute("aria-disabled", String(!this.#past.length));
    one("#redo").setAttribute("aria-disabled", String(!this.#future.length));
    this.#downloads.draw();
    one("#painter").classList.toggle("unopened", !game);
    if (!game) return;
    const points = seen?.players[this.#index]?.points;
    const bare = { seasons: {}, cards: reply.last?.cards ?? [] };
    this.#sheet.draw(game, points ?? bare, seen?.maps[this.#index]?.diagnostics);
    const faults = reply.result?.maps[this.#index]?.diagnostics;
    listFaults(
      faults?.length ? faults : null,
      (fault) => spotsOf(fault).slice(0, 1).map(spaceName).join(),
      (fault) => this.#sheet.focus(spotsOf(fault)[0]),
    );
    const copy = encodeURIComponent(JSON.stringify(gameFile(state, game, this.#index)));
    one("#copy-link").setAttribute("href", `${addressOf(this.#screen.visit.path)}#${copy}`);
  }

  #drawSpent() {
    const [game, { season, isOpen }] = [this.#game, this.#sheet];
    setField(one("#spent"), (game && (endOf(game, season) ?? before(game, season)).spent) ?? 0);
    one("#spent").toggleAttribute("disabled", !isOpen);
  }
}
