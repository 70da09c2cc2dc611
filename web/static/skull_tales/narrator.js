// The narrator. It is sent only what has been revealed, and the step that each button takes.

import { Pause } from "../boards/pause.js";
import { advance, turningScreen } from "../boards/turning.js";
import { all, make, one, refill, say, tell } from "../core/dom.js";
import { go } from "../core/router.js";
import { drawCard, drawOpen, stepButton } from "./cards.js";
import { drawCrew } from "./crew.js";
import { rollStep, undone, withStep, withTyping } from "./steps.js";

/**
 * @typedef {import("./cards.js").Action} Action
 * @typedef {import("./cards.js").Card} Card
 * @typedef {{value: number, down: string, up: string}} Figure
 * @typedef {Action & {chart: number, isUsual: boolean, faces: number[], dice: number, hasSecondDie: boolean}} Column
 * @typedef {{title: string, warning: string, onward: Action | null, rewards: (Action & {actions: Action[]})[]}} Over
 *
 * @typedef {Record<"story" | "name" | "place" | "refusal", string>
 *   & Record<"taken" | "news", number>
 *   & Record<"flag" | "difficulty", Figure>
 *   & Record<"canJoin" | "isEnding", boolean>
 *   & Record<"now" | "journal" | "reference", Card[]>
 *   & Record<"due" | "draws" | "searches" | "happenings" | "watchwords" | "piles" | "endings", Action[]>
 *   & {
 *     open: import("./cards.js").Open[],
 *     goals: (Action & {isHeld: boolean})[],
 *     charts: Column[],
 *     crew: import("./crew.js").Character[],
 *     over: Over | null,
 *     told?: string[],
 *   }} View
 */

const die = () => 1 + (crypto.getRandomValues(new Uint32Array(1))[0] % 6);
/** @param {Action[]} actions */
const buttons = (actions, className = "") => actions.map((a) => stepButton(a, { className }));

/** @param {import("../core/router.js").Visit} visit */
export async function mount(visit) {
  // The page that copies one of the book's adventures links here, as all that make adventures do.
  if (visit.query.id) {
    return go("table/skull-tales-narrator", { adventure: visit.query.id }, { replace: true });
  }
  const pause = new Pause(() => screen?.redraw());
  /** @type {HTMLSelectElement} */
  const menu = one("#column");
  /** @type {HTMLInputElement} */
  const code = one("#code");
  /** @type {View | null} */
  let drawn = null;
  const screen = await turningScreen(visit, {
    kind: "skull-tales-adventure",
    field: "adventure",
    progressOf: () => /** @type {string[]} */ ([]),
    queryOf: (steps) => Object.fromEntries(steps.length ? [["step", String(steps.length)]] : []),
    asked: (steps) => ({ steps: steps.join("\n") }),
    nameOf: (/** @type {View} */ view) => view.story,
    earlierKept: say("earlierKept"),
    draw,
  });
  if (!screen) return;

  /** @param {string} step */
  function take(step, add = withStep) {
    if (screen) advance(screen, add(screen.state.progress, screen.reply.result, step));
  }

  /** @param {string[]} steps @param {import("../core/screen.js").Reply<View>} reply */
  function draw(steps, { status, result, last }) {
    one("#telling").hidden = !last || status === "none" || (status === "fault" && !steps.length);
    if (result && result !== drawn) {
      drawView(result, (step) => take(step, withTyping));
      drawColumns(menu, result, drawn);
      const isNews = drawn && (result.news !== drawn.news || result.due.length > drawn.due.length);
      if (isNews && steps.length) bringIntoView(result.news !== drawn?.news ? "#now" : "#due");
      // The options of a generated story rename it, and stay open for whoever is tuning them.
      const isNewStory = !drawn || (visit.path.endsWith("narrator") && result.name !== drawn.name);
      if (isNewStory && !steps.length) makeRoom(Boolean(result.told?.length));
      if (!result.refusal && steps.at(-1) === `look-up ${code.value.trim()}`) code.value = "";
      // The crew's totals are seen to grow as the rewards are paid.
      if (result.over && !drawn?.over) one("#log").setAttribute("open", "");
    }
    tell(one("#refusal"), result?.refusal);
    if (result?.refusal && result !== drawn) one("#look-up").scrollIntoView({ block: "nearest" });
    drawn = result ?? drawn;
    for (const control of all("#telling [data-step]")) {
      pause.allow(control, Boolean(result && control.dataset.step));
    }
    for (const control of all("#roll, #telling form button")) pause.allow(control, Boolean(result));
    pause.allow(one("#undo"), steps.length > 0 && (result?.taken ?? 1) > 0);
  }

  const column = () => drawn?.charts.find(({ step }) => step === menu.value);
  /** @param {HTMLElement} control @param {Event} event @param {() => void} act */
  const deliberately = (control, event, act) =>
    pause.guarding(act)(
      /** @type {any} */ ({ currentTarget: control, timeStamp: event.timeStamp }),
    );

  one("#telling").addEventListener("click", (event) => {
    /** @type {HTMLElement | null} */
    const control = /** @type {Element} */ (event.target).closest("[data-step]");
    const step = control?.dataset.step;
    if (!control || !step) return;
    deliberately(control, event, () => {
      one("#settings").removeAttribute("open");
      take(control.hasAttribute("data-rolled") ? `${step} ${die()}` : step);
    });
  });
  const takeBack = () => advance(screen, undone(screen.state.progress, screen.reply.result));
  one("#undo").addEventListener("click", pause.guarding(takeBack));
  const roll = () => {
    const chosen = column();
    if (chosen) take(rollStep(chosen, die));
  };
  one("#roll").addEventListener("click", pause.guarding(roll));
  menu.addEventListener("change", () => {
    drawFaces(column());
    screen.redraw();
  });
  for (const form of all("#look-up, #tick")) {
    /** @type {HTMLInputElement} */
    const input = one("input", form);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!input.value.trim()) return;
      deliberately(one(".row button", form), event, () => {
        take(`${form.id} ${input.value.trim()}`);
        if (input !== code) input.value = "";
        input.blur();
      });
    });
  }
  // Whoever comes by a link has chosen already.
  const isChosen = screen.state.progress.length > 0 || "seed" in visit.query;
  const isBlank = visit.path.endsWith("narrator") && !visit.query.adventure && !screen.workId;
  one("#settings").toggleAttribute("open", !isChosen || isBlank);
  screen.start();
}

/** On a phone the choices fill the screen. @param {boolean} hasRemarks Those on a file stay to be read. */
function makeRoom(hasRemarks) {
  const settings = one("#settings");
  if (!settings.hasAttribute("open") || !matchMedia("(max-width: 49.99rem)").matches) return;
  // The remarks are drawn after the story.
  if (hasRemarks) return void requestAnimationFrame(() => one("#told").scrollIntoView());
  if (settings.contains(document.activeElement)) one("summary", settings).focus();
  settings.removeAttribute("open");
  scrollTo(0, 0);
}

/** @param {string} selector */
function bringIntoView(selector) {
  const { top } = one(selector).getBoundingClientRect();
  const isHidden = top < one("#figures").getBoundingClientRect().bottom || top > innerHeight * 0.7;
  if (isHidden) one(selector).scrollIntoView({ block: selector === "#now" ? "start" : "center" });
}

/** @param {View} view @param {(step: string) => void} type */
function drawView(view, type) {
  tell(one("#name"), view.name);
  tell(one("#place"), view.place);
  for (const name of /** @type {const} */ (["flag", "difficulty"])) {
    const [down, up] = all(`#${name} button`);
    [down.dataset.step, up.dataset.step] = [view[name].down, view[name].up];
    one(`#${name} output`).textContent = String(view[name].value);
  }
  for (const name of /** @type {const} */ (["now", "journal", "reference"])) {
    refill(one(`#${name}`), view[name].map(drawCard));
  }
  refill(one("#due"), buttons(view.due, "primary"));
  refill(one("#draws"), buttons(view.draws, "primary"));
  refill(one("#happenings"), buttons(view.happenings));
  refill(one("#piles"), buttons(view.piles));
  for (const list of all(".endings")) refill(list, buttons(view.endings));
  /** @param {string} words @returns {(action: Action) => HTMLElement} */
  const named = (words) => (a) => stepButton(a, { ariaLabel: say(words, { name: a.label }) });
  refill(one("#searches"), view.searches.map(named("searchOn")));
  refill(one("#watchwords"), view.watchwords.map(named("untick")));
  refill(
    one("#goals"),
    view.goals.map((goal) => stepButton(goal, { ariaPressed: String(goal.isHeld) })),
  );
  refill(one("#waiting"), view.open.map(drawOpen));
  drawCrew(one("#crew"), view.crew, type);
  for (const control of all(".join")) control.dataset.step = view.canJoin ? "join" : "";
  one("#books").hidden = !view.goals.length;
  one("#open").hidden = !view.open.length;
  one("#ending").hidden = !view.isEnding || Boolean(view.over);
  for (const part of all("#playing, #give-up")) part.hidden = Boolean(view.over);
  drawOver(view.over);
}

/** @param {Over | null} over */
function drawOver(over) {
  one("#over").hidden = !over;
  tell(one("#over h3"), over?.title);
  tell(one("#unsettled"), over?.warning);
  const rewards = (over?.rewards ?? []).flatMap(({ label, note, actions }) => [
    make("p", {}, `${label}: `, make("b", {}, note)),
    make("div", { className: "chips" }, ...buttons(actions)),
  ]);
  refill(one("#rewards"), rewards);
  for (const part of all("#paying, #joining")) part.hidden = !rewards.length;
  refill(one("#onward"), buttons(over?.onward ? [over.onward] : [], "primary"));
}

/**
 * The column follows the game. One that the players chose stays until the game's own changes.
 * @param {HTMLSelectElement} menu @param {View} view @param {View | null} before
 */
function drawColumns(menu, view, before) {
  const chart = before?.charts.find(({ step }) => step === menu.value)?.chart ?? 0;
  /** @param {View | null} of */
  const usual = (of) => of?.charts.find((c) => c.isUsual && c.chart === chart)?.step;
  const isSame = usual(view) === usual(before) && view.name === before?.name;
  const wanted = isSame ? menu.value : usual(view);
  menu.replaceChildren(...view.charts.map((c) => make("option", { value: c.step }, c.label)));
  const chosen = view.charts.find(({ step }) => step === wanted) ?? view.charts[0];
  menu.value = chosen?.step ?? "";
  one("#enemies").hidden = !chosen;
  drawFaces(chosen);
}

/** @param {Column | undefined} column */
function drawFaces(column) {
  const faces = (column?.faces ?? []).map((n) => {
    const action = { label: String(n), step: `${column?.step} ${n}` };
    return stepButton(action, { ariaLabel: say("rolled", { n }) });
  });
  refill(one("#faces"), faces);
}
