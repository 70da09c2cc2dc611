// A voyage on screen.

import { Pause } from "../boards/pause.js";
import { advance, turningScreen } from "../boards/turning.js";
import { today } from "../core/chance.js";
import { all, one, say } from "../core/dom.js";
import { nameOf } from "../core/files.js";
import { allWritten } from "../core/keeper.js";
import * as courses from "./course.js";
import { nextSeed } from "./entries.js";
import { Logbook } from "./log_view.js";
import { SeaChart } from "./sea_chart.js";
import { Helm } from "./voyage_view.js";

/**
 * @typedef {import("./course.js").Course} Course
 * @typedef {import("./voyage_view.js").Voyage} Voyage
 */

const LATEST_ENTRIES = 3;

/** @param {import("../core/router.js").Visit} visit */
export async function mount(visit) {
  const pause = new Pause(() => screen?.redraw());
  const [chart, helm] = [new SeaChart(one("#sea"), pause, step), new Helm(pause, step)];
  const logbook = new Logbook(visit.signal, LATEST_ENTRIES);
  const screen = await turningScreen(visit, {
    kind: "adamastor-setup",
    progressOf: courses.courseOf,
    queryOf: courses.queryOf,
    asked: (course) => ({
      turned: String(courses.turnedIn(course)),
      over: courses.isOver(course) ? "1" : "",
    }),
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
    // The whole sea is not left in view for a voyage that goes on, or for the next one.
    const isSpoiling = last?.cheapest && !courses.isOver(course);
    one("#sea").classList.toggle("veiled", Boolean(isSpoiling));
    if (last) chart.draw(course, last, Boolean(result));
    helm.draw(course, result);
  }

  /** Its entry has the id of its record, so that one voyage is never written twice. @param {string} result */
  const finish = async (result) => {
    const [{ choices, progress }, sea] = [screen.state, screen.reply.result];
    if (!sea) return;
    const [file] = choices.files.file ?? [];
    const name = file ? nameOf(file.path) : choices.values.seed;
    const query = Object.keys(choices.files).length ? undefined : choices.values;
    const known = { name, query, level: sea.level, result, rounds: courses.roundIn(progress) };
    const entry = await logbook.ask(known, say("willTurn"));
    if (!entry || screen.state.progress !== progress) return;
    step(courses.END);
    await allWritten(); // If another tab has changed the record, this one now has a copy.
    logbook.write({ ...entry, id: screen.workId });
  };

  const takeBack = () => {
    const { progress } = screen.state;
    advance(screen, progress.slice(0, -1));
    if (!courses.isOver(progress)) return;
    const shorter = screen.state.progress;
    logbook.remove(screen.workId, () => {
      if (screen.state.progress === shorter) advance(screen, progress);
    });
  };

  /** @param {Record<string, string>} [seeding] In place of the seed, or of a saved setup. */
  const sailAnew = (seeding) => {
    const { values, files } = screen.state.choices;
    const [{ daily: _, ...options }, { file: __, ...others }] = [values, files];
    const other = { values: { ...options, ...seeding }, files: others };
    const choices = seeding ? other : screen.state.choices;
    screen.begin({ choices, progress: [] }, { keep: false, step: "voyage" });
    one("#main").focus();
  };

  /** @type {Record<string, () => void>} */
  const actions = {
    turn: () => step(courses.TURN),
    round: () => step(courses.ROUND),
    back: takeBack,
    finish: () => finish("won"),
    lost: () => finish("riot"),
    again: () => sailAnew(),
    next: () => sailAnew({ seed: nextSeed(screen.state.choices.values.seed) }),
    today: () => sailAnew({ seed: today(), daily: "1" }),
  };
  for (const control of all("#result button[id]")) {
    control.addEventListener("click", pause.guarding(actions[control.id]));
  }
  screen.start();
  await logbook.read();
}
