// A voyage on screen.

import { Pause } from "../boards/pause.js";
import { advance, turningScreen } from "../boards/turning.js";
import { one, say } from "../core/dom.js";
import { showPages } from "../core/result.js";
import * as courses from "./course.js";
import { SeaChart } from "./sea_chart.js";

/**
 * @typedef {import("./course.js").Course} Course
 * @typedef {import("./sea_chart.js").Sea & import("../core/result.js").Preview} Voyage
 */

/** @param {import("../core/router.js").Visit} visit */
export async function mount(visit) {
  const pause = new Pause(() => screen?.redraw());
  const chart = new SeaChart(one("#sea"), pause, step);
  const screen = await turningScreen(visit, {
    kind: "adamastor-setup",
    progressOf: courses.courseOf,
    queryOf: courses.queryOf,
    turned: courses.turnedIn,
    earlierKept: say("earlierKept"),
    draw,
  });
  if (!screen) return;

  /** @param {string} taken */
  function step(taken) {
    const sea = screen?.reply.result;
    if (sea) advance(screen, courses.afterStep(screen.state.progress, sea, taken));
  }

  /** @param {Course} course @param {import("../core/screen.js").Reply<Voyage>} reply */
  function draw(course, { result, last }) {
    const now = result && courses.situation(course, result);
    pause.allow(one("#turn"), now === "atEdge");
    pause.allow(one("#back"), course.length > 0);
    if (last) chart.draw(course, last, Boolean(result));
    showPages(last?.pages ?? []);
    if (!result || !now) return;
    const fleet = courses.fleetOf(course, result);
    const words = [say(now, { name: fleet?.name }), fleet?.cloud ? say("underCloud") : ""];
    const log = words.join(" ").trim();
    if (one("#log").textContent !== log) one("#log").textContent = log;
    const next = { n: result.turned + 1, all: result.cards };
    one("#turn").textContent = say(next.n > next.all ? "allTurned" : "turnUp", next);
  }

  const turn = pause.guarding(() => step(courses.TURN));
  const takeBack = pause.guarding(() => advance(screen, screen.state.progress.slice(0, -1)));
  one("#turn").addEventListener("click", turn);
  one("#back").addEventListener("click", takeBack);
  screen.start();
}
