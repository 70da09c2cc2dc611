// The card editor. All that it knows of a kind of card comes from its page's plan.

import { all, one, say, tell } from "../core/dom.js";
import { listFaults, worst } from "../core/faults.js";
import { isPicture } from "../core/files.js";
import { Form } from "../core/form.js";
import { Downloads } from "../core/result.js";
import { openWork, Screen } from "../core/screen.js";
import { busy, choose } from "../core/status.js";
import { Actions } from "./actions.js";
import { Focuser } from "./art.js";
import { Drafts } from "./drafts.js";
import { Faces } from "./faces.js";
import { Fields, isWithin } from "./fields.js";
import { CardView, Grid } from "./grid.js";
import { described, goOnWith, listenForFiles } from "./opening.js";
import { Table } from "./table.js";
import { valueAt } from "./values.js";
import { asFiles, cardsOf, editionOf, nameOfCard } from "./work.js";

/**
 * @typedef {import("./work.js").State} State
 * @typedef {import("./values.js").Field} Field
 * @typedef {import("./fields.js").Fault} Fault
 *
 * @typedef {object} Plan As routes/cards.py gives it.
 * @property {string} kind
 * @property {Field[]} lists
 * @property {Field[]} settings
 * @property {import("./values.js").Entry} starter
 * @property {Record<string, string>} icons
 * @property {string[]} drawn The lists whose entries are printed as cards.
 *
 * @typedef {object} Result
 * @property {Fault[]} diagnostics
 * @property {string[]} formats
 * @property {import("../core/answer.js").Block[]} [changes]
 * @property {string[]} [touched] The names of the cards that changed.
 */

const OF_A_FACE = ["theme", "card_size", "lang"];

/** @param {import("../core/router.js").Visit} visit */
export async function mount(visit) {
  /** @type {Plan} */
  const plan = JSON.parse(one("#plan").textContent ?? "");
  const { lists, settings } = plan;
  const title = one("h1").textContent ?? "";
  const kept = await openWork(visit, { resume: true });
  const form = new Form(one("#options"), visit, (change, how) =>
    screen.update((state) => ({ ...state, choices: change(choicesOf(state)) }), {
      ...how,
      step: "",
    }),
  );
  const usual = form.first(plan.drawn.length ? { theme: "color" } : {});
  const choicesOf = (/** @type {State} */ state) => state.choices ?? usual;
  let isTable = visit.query.view === "table";

  /** @param {State} state @param {{small: boolean, compares: boolean}} how */
  function requestOf(state, { small, compares }) {
    const { values, files } = form.request(choicesOf(state));
    const draft = compares && state.drafts.find((old) => editionOf(old) === state.since);
    const old = draft ? asFiles(draft, "kept", { small }) : [];
    return { values, files: { ...files, files: asFiles(state, "now", { small }), old } };
  }

  /** @type {Screen<State, Result>} */
  const screen = new Screen(visit, kept, {
    state: kept?.state ?? { document: plan.starter, files: [], drafts: [] },
    address: () => /** @type {Record<string, string>} */ (isTable ? { view: "table" } : {}),
    question: (state) => ({
      path: `${visit.path}/verdict`,
      ...requestOf(state, { small: true, compares: true }),
    }),
    work: (state) => described(state, title),
    shows: (fault) => form.shows(fault),
    draw,
  });
  const act = new Actions(screen, lists);
  const faces = new Faces(visit, () => screen.redraw());
  const drafts = new Drafts(screen);
  const downloads = new Downloads(screen, (state, { formats }) => {
    const request = requestOf(state, { small: false, compares: Boolean(state.reprints) });
    return { path: `${visit.path}/file`, ...request, formats, several: true };
  });
  const fields = new Fields(one("#fields"), {
    icons: plan.icons,
    set: (path, value, how) => act.set(path, value, how),
    takePicture: (path, file) => act.takePicture(path, file),
  });
  const grid = new Grid(one("#grid"), {
    choose: (place) => act.show(act.list, place),
    move: (from, to) => act.move(from, to),
    drop(place, event) {
      const [file, path] = [event.dataTransfer?.files[0], act.artPath(place)];
      if (!file || !path || !isPicture(file.name) || event.dataTransfer?.files[1]) return;
      event.preventDefault();
      act.show(act.list, place);
      act.takePicture(path, file);
    },
  });
  const table = new Table(act);
  const shown = new CardView();
  const focuser = new Focuser((focus) => act.set([act.list.key, act.place, "focus"], focus));
  shown.element.append(focuser.element);
  one("#shown").append(shown.element);

  /** @param {State} state @param {import("../core/screen.js").Reply<Result>} reply */
  function draw(state, reply) {
    const result = reply.status === "waiting" ? reply.last : reply.result;
    const faults = result?.diagnostics ?? [];
    const showsTable = isTable && !act.isInSettings;
    drawTabs(state, faults);
    [one("#table").hidden, one("#desk").hidden] = [!showsTable, showsTable];
    if (showsTable) table.draw(act.list, act.cards, faults);
    else drawDesk(state, reply, result);
    /** @type {HTMLButtonElement} */ (one("#undo")).disabled = !screen.canUndo;
    /** @type {HTMLButtonElement} */ (one("#redo")).disabled = !screen.canRedo;
    listFaults(reply.result?.diagnostics ?? null, placeOf, goTo);
    drafts.draw(state, result?.changes);
    form.draw(choicesOf(state), reply.fault);
    downloads.draw();
  }

  /** @param {State} state @param {Fault[]} faults */
  function drawTabs(state, faults) {
    for (const tab of all("#lists button")) {
      const list = lists.find(({ key }) => key === tab.dataset.list);
      const own = faults.filter((fault) => listOfFault(fault) === list && fault.pointer);
      tab.className = worst(own) ?? "";
      tab.setAttribute(
        "aria-pressed",
        String(list ? !act.isInSettings && list === act.list : act.isInSettings),
      );
      if (list) tell(one("small", tab), String(cardsOf(state.document, list).length));
    }
    for (const view of all("[data-view]")) {
      view.setAttribute("aria-pressed", String((view.dataset.view === "table") === isTable));
    }
  }

  /** @param {State} state @param {import("../core/screen.js").Reply<Result>} reply @param {Result | null} result */
  function drawDesk(state, reply, result) {
    const { list, cards, place, isInSettings } = act;
    const hasFaces = plan.drawn.includes(list.key) && place >= 0;
    if (hasFaces) {
      const asked = Object.entries(form.request(choicesOf(state)).values);
      const look = Object.fromEntries(asked.filter(([name]) => OF_A_FACE.includes(name)));
      const places = [...new Set([place, ...cards.keys()])];
      faces.follow(
        { draft: state, lists: lists.map(({ key }) => key), list: list.key, places, look },
        reply,
      );
    }
    const tiles = cards.map((card, n) => {
      const { face, isCurrent } = hasFaces ? faces.at(n) : { face: undefined, isCurrent: true };
      const own = (result?.diagnostics ?? []).filter((fault) =>
        isWithin(fault, `/${list.key}/${n}`),
      );
      const faults = [...own, ...(face?.warnings ?? [])];
      const isChanged = Boolean(state.since && result?.touched?.includes(nameOfCard(card)));
      return { card, face, isCurrent, faults, severity: worst(faults), isChanged };
    });
    grid.draw(tiles, list, isInSettings ? -1 : place);
    const tile = tiles[place];
    one("#shown").hidden = !tile?.face && !(hasFaces && tile);
    one("#handling").hidden = isInSettings || !tile;
    one("#fields").hidden = !isInSettings && !tile;
    one("#none").hidden = Boolean(tile);
    if (tile) shown.draw(tile, list);
    const path = isInSettings ? undefined : act.artPath(place);
    const art = path && state.files.find((file) => file.path === valueAt(state.document, path));
    focuser.draw(tile?.face, art, tile?.card.focus);
    /** @type {HTMLButtonElement} */ (one("#earlier")).disabled = place < 1;
    /** @type {HTMLButtonElement} */ (one("#later")).disabled = place === cards.length - 1;
    const shared = (result?.diagnostics ?? []).filter((fault) => !listOfFault(fault));
    if (isInSettings) fields.draw(settings, [], state.document, shared);
    else if (tile) fields.draw(list.fields ?? [], [list.key, place], state.document, tile.faults);
  }

  /** @param {Fault} fault */
  function listOfFault(fault) {
    return lists.find(({ key }) => isWithin(fault, `/${key}`));
  }

  /** @param {Fault} fault */
  function pathOf({ pointer }) {
    return (pointer ?? "")
      .split("/")
      .slice(1)
      .map((step) => (/^\d+$/.test(step) ? Number(step) : step));
  }

  /** @param {Fault} fault */
  function placeOf(fault) {
    const [key, place] = pathOf(fault);
    const card = listOfFault(fault) && screen.state.document[key]?.[place];
    if (card) return nameOfCard(card) || say("cardNumber", { n: Number(place) + 1 });
    return [...lists, ...settings].find((field) => field.key === key)?.label ?? "";
  }

  /** @param {Fault} fault */
  function goTo(fault) {
    const [path, list] = [pathOf(fault), listOfFault(fault)];
    act.show(list, Number(path[1]) || 0);
    if (isTable && list) table.focus(Number(path[1]) || 0, String(path[2]));
    else fields.focus(path);
  }

  async function startAfresh() {
    const choice = await choose(say("startWith"), [say("fromNothing"), say("fromExample")]);
    if (choice < 0) return;
    const needed = settings
      .filter(({ required }) => required)
      .map(({ key }) => [key, plan.starter[key]]);
    const empty = lists.filter(({ required }) => required).map(({ key }) => [key, []]);
    const blank = { kind: plan.kind, ...Object.fromEntries([...needed, ...empty]) };
    screen.begin(
      { document: choice ? plan.starter : blank, files: [], drafts: [] },
      { keep: !choice },
    );
    act.show(lists[0]);
  }

  /** @param {HTMLElement} control Its command's page opens with these cards chosen. */
  function use({ dataset: { path = "", option = "" }, textContent }) {
    const work = described(screen.state, title);
    const state = { choices: { values: {}, files: { [option]: work.files } }, extent: {} };
    busy(goOnWith({ ...work, path, title: textContent ?? "", state }));
  }

  const toName = () => {
    const key = act.list.fields?.find(({ type }) => type === "text")?.key ?? "";
    if (isTable) table.focus(act.place, key);
    else fields.focus([act.list.key, act.place, key]);
  };
  /** @type {Record<string, (control: HTMLElement) => unknown>} */
  const presses = {
    "#add": () => [act.show(act.list), act.add(), toName()],
    "#copy": () => [act.copy(), toName()],
    "#earlier": () => act.move(act.place, act.place - 1),
    "#later": () => act.move(act.place, act.place + 1),
    "#undo": () => act.travel("undo"),
    "#redo": () => act.travel("redo"),
    "#afresh": startAfresh,
    "#uses button": use,
    "#lists button": ({ dataset }) => act.show(lists.find(({ key }) => key === dataset.list)),
    "[data-view]": ({ dataset }) => {
      isTable = dataset.view === "table";
      act.show(act.list, Math.max(0, act.place));
      screen.start();
    },
  };
  for (const [selector, press] of Object.entries(presses)) {
    for (const control of all(selector)) control.addEventListener("click", () => press(control));
  }
  // The second half of a double tap would take the next card too.
  one("#delete").addEventListener("click", ({ detail }) => detail < 2 && act.remove(act.place));
  /** @param {KeyboardEvent} event */
  const pressed = (event) => {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    const isElsewhere = /** @type {Element} */ (event.target).closest("#options, #keep, dialog");
    if (isElsewhere || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    act.travel(key === "y" || event.shiftKey ? "redo" : "undo");
  };
  addEventListener("keydown", pressed, { signal: visit.signal });
  /** @param {import("../core/files.js").Item[]} items */
  const takes = (items) =>
    items.every(({ path }) => isPicture(path)) && Boolean(busy(act.takePictures(items)));
  listenForFiles(visit, takes, (state) => screen.begin(state));
  screen.start();
}
