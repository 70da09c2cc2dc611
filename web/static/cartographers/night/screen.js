// The organiser's screen: a club night's scores, table by table, and its standings.

import { fileOf } from "../../boards/drafts.js";
import { onChoice, setField } from "../../boards/studio.js";
import { all, make, one, say } from "../../core/dom.js";
import { ask } from "../../core/door.js";
import { sentence } from "../../core/faults.js";
import { Picker } from "../../core/picker.js";
import { language, paper } from "../../core/preferences.js";
import { Downloads, PICTURES } from "../../core/result.js";
import { openWork, Screen } from "../../core/screen.js";
import { busy, notify, showTrouble } from "../../core/status.js";
import { Roster } from "../roster.js";
import { drawRanking, drawRemarks, figureField, setText } from "../rows.js";
import * as results from "./results.js";

/**
 * @typedef {import("./results.js").Night} Night
 * @typedef {import("../../core/faults.js").Diagnostic} Diagnostic
 * @typedef {object} Seen As `night_view` in jobs/cartographers.py gives it.
 * @property {Diagnostic[]} diagnostics
 * @property {{place: number, name: string, games: number, monsters: number, total: number}[]} [standings]
 *   Only if there is no error.
 * @property {string} [verdict]
 * @property {string[]} [remarks]
 */

const KIND = "cartographers-results";

/** @param {Night} night */
const namesOf = ({ players }) =>
  players.map(({ name }, index) => name.trim() || say("player", { n: index + 1 }));

/** @param {Night} night */
function spreadsheetOf(night) {
  const { path } = fileOf({ kind: KIND, name: night.title }, say("clubNight"));
  return {
    path: path.replace(/json$/, "csv"),
    content: results.spreadsheetOf(night, namesOf(night)),
  };
}

/** @param {import("../../core/router.js").Visit} visit */
export async function mount(visit) {
  const kept = await openWork(visit, { resume: true });
  if (!visit.signal.aborted) new NightScreen(visit, kept).start();
}

class NightScreen {
  /** @type {Screen<Night, Seen>} */
  #screen;
  #downloads;
  /** The one that is looked at. */
  #round;
  #seating = "";
  #openings = 0;
  /** @type {Roster<import("./results.js").Entrant>} */
  #roster = new Roster({
    players: () => this.#screen.state.players,
    newcomer: results.newEntrant,
    change: (change, how) =>
      this.#screen.update((night) => ({ ...night, players: change(night.players) }), how),
  });

  /** @param {import("../../core/router.js").Visit} visit @param {import("../../core/store.js").Work | null} kept */
  constructor(visit, kept) {
    const state = /** @type {Night} */ (kept?.state ?? results.NO_NIGHT);
    this.#round = Number.parseInt(visit.query.round, 10) || results.latestRound(state) || 1;
    const files = (/** @type {Night} */ night) => ({ document: [spreadsheetOf(night)] });
    this.#screen = new Screen(visit, kept, {
      state,
      address: (night) => ({ ...(night.players.length > 0 && { round: this.#roundOf(night) }) }),
      question: (night) =>
        night.players.length ? { path: `${visit.path}/view`, files: files(night) } : null,
      work: (night) => ({
        name: night.title.trim() || say("clubNight"),
        kinds: [KIND],
        files: [spreadsheetOf(night)],
      }),
      draw: (night, reply) => this.#draw(night, reply),
    });
    this.#downloads = new Downloads(this.#screen, (night, { standings }) => ({
      path: `${visit.path}/file`,
      values: { title: night.title, paper: paper(), lang: language() },
      files: files(night),
      formats: standings ? [...PICTURES, "xlsx", "csv"] : [],
      several: true,
    }));
    this.#listen(visit);
  }

  /** A club night's page leads here with its options. */
  start() {
    const { visit, state, workId } = this.#screen;
    one("#night").hidden = false;
    one("#setting-up").toggleAttribute("open", !state.players.length);
    const { query: values, carried: files } = visit;
    if ((values.names || files?.names) && !workId) this.#open({ values, files });
    else this.#screen.start();
  }

  /** @param {Night} night */
  #roundOf({ rounds }) {
    return Math.max(1, Math.min(this.#round, rounds));
  }

  /** @param {import("../../core/router.js").Visit} visit */
  #listen(visit) {
    for (const [id, step] of Object.entries({ "#earlier": -1, "#later": 1 })) {
      one(id).addEventListener("click", () => {
        this.#round = this.#roundOf(this.#screen.state) + step;
        this.#screen.start();
      });
    }
    /** @type {HTMLInputElement} */
    const title = one("#title");
    title.addEventListener("input", () =>
      this.#screen.update((night) => ({ ...night, title: title.value }), { typing: true }),
    );
    onChoice(one("#rounds"), (rounds) =>
      this.#screen.update((night) => results.withRounds(night, Number(rounds))),
    );
    one("#next-night").addEventListener("click", () => {
      const { rounds, players } = this.#screen.state;
      this.#begin({
        title: "",
        rounds,
        players: players.map(({ name }) => results.newEntrant(name)),
      });
    });
    new Picker(one("#file"), visit, {
      items: () => [],
      change: (file) => this.#open({ files: { file } }),
      anywhere: true,
    });
  }

  /** @param {Omit<import("../../core/door.js").Question, "path">} source @returns {Promise<void>} */
  async #open(source) {
    const [{ visit }, opening] = [this.#screen, ++this.#openings];
    const question = { path: `${visit.path}/start`, ...source };
    const { result, fault } = await busy(ask(question, { signal: visit.signal }));
    if (opening !== this.#openings || visit.signal.aborted) return;
    if (fault) {
      if (source.values) this.#draw(this.#screen.state, this.#screen.reply);
      return showTrouble(fault, () => this.#open(source));
    }
    showTrouble(null);
    drawRemarks(one("#told"), result.told);
    const night = results.nightOf(result.night);
    if (results.isReseated(this.#screen.state, night)) {
      this.#screen.update((old) => results.withSeats(old, night));
      notify(say("reseated"));
    } else this.#begin(night);
    one("#setting-up").toggleAttribute("open", result.told.length > 0);
    one("#night").scrollIntoView({ block: "nearest" });
  }

  /** In a new record. The old one stays under "Your work", and Back leads to it. @param {Night} night */
  #begin(night) {
    const hadWork = Boolean(this.#screen.workId);
    this.#round = results.latestRound(night) || 1;
    this.#screen.begin(night, { step: hadWork ? "open" : "" });
    if (hadWork) notify(say("earlierKept"));
  }

  /** @param {Night} night @param {import("../../core/screen.js").Reply<Seen>} reply */
  #draw(night, { status, result, last }) {
    const [seen, names, round] = [
      status === "waiting" ? last : result,
      namesOf(night),
      this.#roundOf(night),
    ];
    for (const id of ["#scoring", "#result"]) one(id).hidden = !night.players.length;
    one("#next-night").hidden = !results.latestRound(night);
    one("#round").textContent = say("round", { n: round });
    one("#earlier").setAttribute("aria-disabled", String(round === 1));
    one("#later").setAttribute("aria-disabled", String(round === night.rounds));
    setText(one("#title"), night.title);
    setField(one("#rounds"), night.rounds);
    this.#roster.draw(names);
    this.#downloads.draw();
    const faults = (seen?.diagnostics ?? [])
      .filter(({ line }) => line)
      .map((fault) => ({ ...fault, ...results.fieldAt(night, fault) }));
    this.#drawTables(night, names, round, faults);
    const slips = faults.map((fault) => {
      const isFigure = fault.round && fault.severity === "error";
      const text = isFigure ? say("wholeNumber") : `${sentence(fault.message)}.`;
      return fault.round
        ? say("faultOf", { name: names[fault.index], n: fault.round, fault: text })
        : text;
    });
    drawRanking(
      seen?.verdict ?? "",
      (seen?.standings ?? []).map((own) => [
        own.place,
        own.name,
        own.games,
        own.monsters,
        own.total,
      ]),
      [...slips, ...(seen?.remarks ?? [])],
    );
  }

  /**
   * @param {Night} night @param {string[]} names @param {number} round
   * @param {ReturnType<typeof results.fieldAt>[]} faults
   */
  #drawTables(night, names, round, faults) {
    const tables = results.tablesIn(night, round);
    const seating = JSON.stringify([round, tables]);
    if (seating !== this.#seating)
      one("#tables").replaceChildren(
        ...tables.map((table) => this.#table(table, round, tables.length)),
      );
    this.#seating = seating;
    for (const line of all("#tables [data-player]")) {
      const index = Number(line.dataset.player);
      one("span", line).textContent = names[index];
      for (const [part, input] of /** @type {HTMLInputElement[]} */ (
        all("input", line)
      ).entries()) {
        const isWrong = faults.some(
          (at) => at.index === index && at.round === round && at.part === part,
        );
        setText(input, night.players[index].games[round]?.[part] ?? "");
        input.setAttribute("aria-invalid", String(isWrong));
        input.setAttribute(
          "aria-label",
          say("figureOf", { name: names[index], part: say(part ? "monsters" : "score") }),
        );
      }
    }
  }

  /** @param {[number, number[]]} table @param {number} round @param {number} count */
  #table([number, players], round, count) {
    const title = number ? say("table", { n: number }) : count > 1 && say("noTable");
    const lines = players.map((index) => {
      const fields = [0, 1].map((part) =>
        figureField(one("#tables"), (text) =>
          this.#screen.update((night) => results.withFigure(night, index, round, part, text), {
            typing: true,
          }),
        ),
      );
      const line = make("div", { className: "entry" }, make("span"), ...fields);
      line.dataset.player = String(index);
      return line;
    });
    const head = [
      make(title ? "h3" : "span", {}, title),
      make("small", {}, say("score")),
      make("small", {}, say("monsters")),
    ];
    return make(
      "div",
      { className: "seated" },
      make("div", { className: "entry" }, ...head),
      ...lines,
    );
  }
}
