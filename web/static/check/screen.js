// The Check page. The files stay in the browser, and go to Python with each check.

import { all, button, make, one, refill, saveFile, say, tell } from "../core/dom.js";
import { askFile } from "../core/door.js";
import { listFaults, placeOf, worst } from "../core/faults.js";
import { fileOf, isPicture, nameOfWork } from "../core/files.js";
import { Form } from "../core/form.js";
import { Picker } from "../core/picker.js";
import { drawRecent } from "../core/recent.js";
import { Downloads, drawPreview, PICTURES } from "../core/result.js";
import { openWork, Screen } from "../core/screen.js";
import { busy, notify, showTrouble } from "../core/status.js";
import { edited, turnedTo, withFiles, withNewText } from "./desk.js";
import { drawTables, drawText, goToCell, goToLine } from "./editor.js";

/**
 * @typedef {import("./desk.js").Desk} Desk
 * @typedef {import("../core/files.js").Item} Item
 * @typedef {import("../core/faults.js").Diagnostic} Diagnostic
 * @typedef {{text?: string | null, tables?: import("./editor.js").Table[]}} View
 * @typedef {object} Inspection As `inspection` in jobs/check.py gives it.
 * @property {{path: string, kind: string | null, diagnostics: Diagnostic[]}[]} files
 * @property {string} shown
 * @property {string[]} remarks
 * @property {string[]} [formats]
 * @property {import("../core/door.js").Fault} [undrawn]
 * @typedef {import("../core/result.js").Preview & Inspection & View} Result
 * @typedef {import("../core/screen.js").Reply<Result>} Reply
 */

/** @param {import("../core/router.js").Visit} visit */
export async function mount(visit) {
  const kept = await openWork(visit);
  const { starter, ...query } = visit.query;
  const form = new Form(one("#options"), visit, (change, { typing }) =>
    screen.update((desk) => ({ ...desk, choices: change(desk.choices) }), { typing }),
  );
  const choices = form.first(query, kept?.state.choices.files);
  /** @type {Desk} */
  let first = { files: [], shown: "", ...kept?.state, choices, extent: {} };
  const opening = !kept && starter && (await starterOf(starter));
  if (opening) first = { ...withNewText(first, opening.path, opening.text), starter };
  if (visit.signal.aborted) return;

  /** @param {Desk} desk @param {Record<string, string>} more */
  function request(desk, more) {
    const { values, files } = form.request(desk.choices);
    return { values: { ...values, ...more }, files: { ...files, files: desk.files } };
  }

  /** @type {Screen<Desk, Result>} */
  const screen = new Screen(visit, kept, {
    state: first,
    address: (desk) => ({
      ...form.query(desk.choices),
      ...(desk.starter && { starter: desk.starter }),
    }),
    question(desk) {
      const question = {
        path: "check/report",
        ...request(desk, { shown: desk.shown, ...desk.extent }),
      };
      return desk.files.length ? question : null;
    },
    work({ files, starter: untouched }, last) {
      if (!files.length || untouched) return null;
      const kinds = last ? last.files.flatMap(({ kind }) => kind ?? []) : (kept?.kinds ?? []);
      return { name: nameOfWork(files), kinds: [...new Set(kinds)], files };
    },
    shows: (fault) => form.shows(fault),
    draw,
  });
  const picker = new Picker(one("#files"), visit, {
    items: () => screen.state.files,
    change: (items, added) => screen.update((desk) => withFiles(desk, items, added)),
    anywhere: true,
  });
  const downloads = new Downloads(screen, (desk, { shown, several, pages, covered, formats }) => {
    const pictures = pages.length || covered ? PICTURES : [];
    const offered = [...pictures, ...(formats ?? [])];
    return { path: "render", ...request(desk, { shown }), formats: offered, several };
  });
  /** @type {WeakMap<object, View>} What Python has made of some bytes. */
  const views = new WeakMap();
  /** @type {Item | undefined} */
  let current;

  /** @param {Desk} desk @param {Reply} reply */
  function draw(desk, reply) {
    const { result, status } = reply;
    const known = status === "waiting" ? reply.last : result;
    const path = result?.shown ?? (desk.shown || reply.last?.shown);
    // With no answer to choose one, the first text can still be read and mended.
    const text = status === "fault" && desk.files.find((item) => typeof item.content === "string");
    current = desk.files.find((item) => item.path === path) ?? (text || undefined);
    if (result && current && typeof current.content !== "string")
      views.set(current.content, result);
    const isEmpty = desk.files.length === 0;
    if (isEmpty && !one("#desk").hidden) busy(drawRecent("check"));
    one("#desk").hidden = isEmpty;
    one("#intake").classList.toggle("slim", !isEmpty);
    suitOptions(form, desk, reply.last);
    form.offer("only", reply.last?.parts);
    form.draw(desk.choices, reply.fault ?? result?.undrawn);
    picker.draw(desk.files.filter((item) => isPicture(item.path)));
    drawTabs(desk, result);
    drawFile(desk, known?.shown === path ? known : null, Boolean(result));
    one("#remarks").replaceChildren(...(known?.remarks ?? []).map((text) => make("p", {}, text)));
    drawPreview(reply);
    one("#more button").hidden = Boolean(desk.extent?._all);
    downloads.draw();
  }

  /** @param {Desk} desk @param {Result | null} known */
  function drawTabs(desk, known) {
    const tabs = desk.files.flatMap(({ path }) => {
      const report = known?.files.find((file) => file.path === path);
      if (isPicture(path)) return [];
      const level = report ? (worst(report.diagnostics) ?? "sound") : "unread";
      const tab = button(path, () => screen.update((now) => turnedTo(now, path)), {
        className: level,
      });
      const word = { sound: "faultless", unread: "unread" }[/** @type {string} */ (level)] ?? level;
      if (known) tab.append(make("span", { className: "unseen" }, ` ${say(word)}`));
      tab.setAttribute("aria-pressed", String(path === current?.path));
      return make("span", {}, tab, picker.remover(path));
    });
    refill(one("#tabs"), tabs);
  }

  /** @param {Desk} desk @param {Result | null} known @param {boolean} isCurrent */
  function drawFile(desk, known, isCurrent) {
    const content = current?.content;
    const isTyped = typeof content === "string";
    const view =
      (isTyped ? { tables: known?.tables, text: content } : content && views.get(content)) ?? {};
    const report = known?.files.find((file) => file.path === known.shown);
    const faults = content === "" ? null : (report?.diagnostics ?? null);
    const [hasText, hasTable] = [typeof view.text === "string", Boolean(view.tables?.length)];
    const isTable = hasTable && !(hasText && desk.asText);
    one("#as-text").hidden = !(hasTable && hasText);
    /** @type {HTMLInputElement} */ (one("#as-text input")).checked = !isTable;
    one("#tables").hidden = !isTable;
    one("#editor").hidden = isTable || !hasText;
    one("#save").hidden = !current;
    drawText(view.text ?? "", faults ?? []);
    drawTables(isTable ? (view.tables ?? []) : [], faults ?? []);
    listFaults(faults, placeOf, isTable ? goToCell : goToLine);
    if (!isCurrent) Object.assign(one("#verdict"), { className: "verdict", textContent: "" });
    const isDraft = known?.pages.length && worst(faults ?? []) === "error";
    tell(one("#undrawn"), known?.undrawn?.error ?? (isDraft ? say("draft") : ""));
  }

  /** @param {string} path @param {string} text */
  function addText(path, text) {
    screen.update((desk) => withNewText(desk, path, text));
    goToLine();
  }

  /** @param {string} selector @param {string} event @param {(event: any) => unknown} handle */
  const on = (selector, event, handle) => one(selector).addEventListener(event, handle);
  /** @param {string} name */
  const widen = (name) => () =>
    screen.update((desk) => ({ ...desk, extent: { ...desk.extent, [name]: "1" } }));
  on("#editor textarea", "input", ({ target }) =>
    screen.update((desk) => edited(desk, current?.path ?? "", target.value), { typing: true }),
  );
  on("#as-text", "change", ({ target }) =>
    screen.update((desk) => ({ ...desk, asText: target.checked })),
  );
  on("#covered button", "click", widen("_reveal"));
  on("#more button", "click", widen("_all"));
  on("#paste", "click", () => addText(`${say("pasted")}.txt`, ""));
  on("#starter", "change", async ({ target }) => {
    const kind = target.value;
    target.value = "";
    const found = kind && (await busy(starterOf(kind)));
    if (found && !visit.signal.aborted) addText(found.path, found.text);
  });
  on("#save", "click", () => current && saveFile(fileOf(current), fileOf(current).name));
  on("#put-away", "click", () => {
    const { files, choices: own, starter: untouched } = screen.state;
    screen.begin({ files: [], shown: "", choices: { values: own.values, files: {} } });
    notify(untouched ? "" : say("putAway", { name: nameOfWork(files) }));
  });
  /** @param {ClipboardEvent} event */
  const pasted = ({ target, clipboardData }) => {
    const isInField =
      target instanceof Element && target.closest("textarea, input:not([type=file])");
    const text = clipboardData?.getData("text");
    if (text && !isInField) setTimeout(() => addText(`${say("pasted")}.txt`, text));
  };
  addEventListener("paste", pasted, { signal: visit.signal });
  form.remarkOnUnknown(query);
  screen.start();
  if (!first.files.length) await drawRecent("check");
}

/** @param {string} kind */
async function starterOf(kind) {
  const { file, fault } = await askFile({ path: `new/${encodeURIComponent(kind)}.yaml` });
  showTrouble(fault);
  return file && { path: `${kind}.yaml`, text: await file.text() };
}

/**
 * Hides the options that none of the files heeds, but never one that is set: it still applies.
 * @param {Form} form @param {Desk} desk @param {Result | null} last
 */
function suitOptions(form, { choices }, last) {
  const kinds = last?.files.map(({ kind }) => kind) ?? [];
  const given = form.query(choices);
  for (const { name, element } of form.fields) {
    const isHeeded =
      element.dataset.owners?.split(" ").some((kind) => kinds.includes(kind)) ?? true;
    const isInUse =
      name in given || name in choices.files || element.contains(document.activeElement);
    element.hidden = !isHeeded && !isInUse;
  }
  for (const fold of all("#options > details")) fold.hidden = !one(".field:not([hidden])", fold);
}
