// All that stands under a voyage's chart: the round's points, the buttons, the paths and the texts.

import { drawBlock } from "../core/answer.js";
import { all, button, make, one, say, tell } from "../core/dom.js";
import * as courses from "./course.js";

/**
 * @typedef {import("./course.js").Course} Course
 * @typedef {import("../core/answer.js").Block} Block
 * @typedef {object} Told
 * @property {number[]} extras What a weather can add to each space.
 * @property {string} level
 * @property {Block[]} deal
 * @property {Block[]} rules
 * @typedef {import("./sea_chart.js").Sea & Told} Voyage
 */

export class Helm {
  #pause;
  #step;
  /** @type {Voyage | null} */
  #voyage = null;

  /** @param {import("../boards/pause.js").Pause} pause @param {(step: string) => void} step */
  constructor(pause, step) {
    this.#pause = pause;
    this.#step = step;
  }

  /** @param {Course} course @param {Voyage | null} voyage Null while none is current. */
  draw(course, voyage) {
    if (voyage && voyage !== this.#voyage) this.#build(voyage);
    const isOver = courses.isOver(course);
    const allows = (/** @type {string} */ step) =>
      Boolean(voyage && courses.allows(course, voyage, step));
    const { TURN, ROUND, END } = courses;
    const steps = { turn: TURN, round: ROUND, finish: END, lost: END };
    for (const [id, step] of Object.entries(steps)) this.#pause.allow(one(`#${id}`), allows(step));
    this.#pause.allow(one("#back"), course.length > 0);
    for (const control of all("#extras button")) {
      const extra = Number(control.dataset.extra);
      this.#pause.allow(control, allows(`+${extra}`));
      control.setAttribute("aria-pressed", String(extra === courses.extraIn(course)));
    }
    for (const control of all("#onward button")) this.#pause.allow(control, isOver);
    const now = voyage && courses.situation(course, voyage);
    const hasArrived = now === "arrived";
    const shown = {
      sailing: !isOver,
      tally: !isOver,
      turn: !isOver && !hasArrived,
      lost: !isOver && !hasArrived,
      finish: hasArrived,
      onward: isOver,
      paths: now === "over",
    };
    for (const [id, isShown] of Object.entries(shown)) one(`#${id}`).hidden = !isShown;
    if (!voyage || !now) return;
    const fleet = courses.fleetOf(course, voyage);
    const isClouded = fleet?.cloud && !isOver && !hasArrived;
    const words = [say(now, { name: fleet?.name }), isClouded ? say("underCloud") : ""];
    tell(one("#log"), words.join(" ").trim());
    const next = { n: voyage.turned + 1, all: voyage.cards };
    one("#turn").textContent = say(next.n > next.all ? "allTurned" : "turnUp", next);
    drawTally(course, voyage);
    if (isOver) drawPaths(course, voyage);
  }

  /** @param {Voyage} voyage */
  #build(voyage) {
    this.#voyage = voyage;
    one("#deal").replaceChildren(...voyage.deal.map(drawBlock));
    one("#rules").replaceChildren(...voyage.rules.map(drawBlock));
    const toggles = voyage.extras.map((extra) => {
      const toggle = () => {
        this.#step(control.getAttribute("aria-pressed") === "true" ? "+0" : `+${extra}`);
      };
      const control = button(say("extra", { n: extra }), this.#pause.guarding(toggle));
      control.dataset.extra = String(extra);
      return control;
    });
    one("#extras").replaceChildren(...toggles);
  }
}

/** @param {Course} course @param {Voyage} voyage */
function drawTally(course, voyage) {
  const rounds = courses.roundsOf(course, voyage);
  const { sum } = rounds[rounds.length - 1];
  const terms = sum.length > 1 ? `${sum.join(" + ")} = ` : "";
  one("#tally b").textContent = say("round", { n: rounds.length });
  one("#tally span").textContent = say("spent", { sum: terms + courses.total(sum) });
}

/** @param {Course} course @param {Voyage} voyage */
function drawPaths(course, voyage) {
  // A name such as 2-B3 is never split over two lines.
  const spaces = (/** @type {string[]} */ path) =>
    make("small", {}, path.join(" ").replaceAll("-", "-\u2060"));
  const { paid, weather } = courses.pointsOf(courses.roundsOf(course, voyage));
  const path = courses.pathOf(course);
  const cost = say(weather ? "sailedInWeather" : "sailed", { calm: paid - weather, weather });
  const since = courses.isWhole(course, voyage) ? "" : say("sailedSince", { name: path[0] });
  one("#sailed").replaceChildren(`${cost} ${since}`.trim(), spaces(path));
  const best = voyage.cheapest;
  one("#best").hidden = !best;
  if (best) one("#best").replaceChildren(say("cheapest", best), spaces(best.path));
}
