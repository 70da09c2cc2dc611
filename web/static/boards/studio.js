// What the editors share: starting a document, checking it, undoing, keeping it, and its files.

import { freshSeed } from "../core/chance.js";
import { one, say, tell } from "../core/dom.js";
import { addressOf, ask } from "../core/door.js";
import { worst } from "../core/faults.js";
import { isPicture, nameOfWork } from "../core/files.js";
import { Picker } from "../core/picker.js";
import { language, paper } from "../core/preferences.js";
import { Downloads, PICTURES, showPages } from "../core/result.js";
import { Screen } from "../core/screen.js";
import { busy, notify, showTrouble } from "../core/status.js";
import { draftOf, fileOf } from "./drafts.js";
import { linkedDocument } from "./grids.js";

/**
 * @typedef {import("./drafts.js").Named} Named
 * @typedef {import("./board.js").Fault} Fault
 * @typedef {Record<string, string | number>} Query
 * @typedef {object} Checked As `view` in jobs/painting.py gives it.
 * @property {Fault[]} diagnostics
 * @property {string} yaml
 * @property {import("../core/result.js").Page[]} pages
 * @property {boolean} [printable]
 * @property {{error: string}} [undrawn]
 */

/**
 * @template D
 * @typedef {object} Desk The state of an editor.
 * @property {D | null} document Null until the first one has come.
 * @property {string} [label] What it is called while it has no name: its seed, or its file.
 * @property {Query} [from] The options that give it, as long as it is unchanged.
 * @property {{part: number, document: D}} [uncut] As it was before the latest run of resizes.
 */

/**
 * @template D, R
 * @typedef {object} Editor
 * @property {(found: any) => found is D} isUsable
 * @property {Query} first The options of the command that makes the document to start with.
 * @property {Query} [seeded] Those that go with a seed.
 * @property {(document: D) => D} blank
 * @property {(document: D, reply: import("../core/screen.js").Reply<R>) => void} draw
 * @property {(found: any) => D} [adopt] Makes its own of what a file or a command gives.
 * @property {(document: D) => Named} [saved] The other way round.
 * @property {(document: D) => Query} [values] More to ask with.
 */

/** @template {Named} D @template {Checked} R */
export class Studio {
  /** @type {Screen<Desk<D>, R>} */
  screen;
  #editor;
  #downloads;
  /** Whether the next change is a step of its own for Undo. */
  #isNewStep = true;
  #openings = 0;
  /** @type {Desk<D> | null} The state that a notice's Undo belongs to. */
  #noticed = null;

  /**
   * @param {import("../core/router.js").Visit} visit
   * @param {import("../core/store.js").Work | null} kept
   * @param {Editor<D, R>} editor
   */
  constructor(visit, kept, editor) {
    this.#editor = editor;
    const printing = () => ({ paper: paper(), lang: language() });
    this.screen = new Screen(visit, kept, {
      state: /** @type {Desk<D>} */ (kept?.state ?? { document: null }),
      address: ({ from }) => from ?? {},
      question: (desk) =>
        desk.document && {
          path: `${visit.path}/view`,
          values: { ...printing(), ...editor.values?.(desk.document) },
          files: { document: [this.#file(desk)] },
        },
      work: (desk) => desk.document && draftOf(this.#saved(desk), desk.label ?? say("untitled")),
      draw: (desk, reply) => this.#draw(desk, reply),
    });
    this.#downloads = new Downloads(this.screen, (desk, { printable, undrawn, yaml }) => {
      const file = this.#file(desk);
      return {
        path: "render",
        values: printing(),
        files: { files: [file] },
        formats: [...(printable && !undrawn ? PICTURES : []), "yaml"],
        several: true,
        own: { yaml: new File([yaml], file.path.replace(/json$/, "yaml")) },
      };
    });
    this.#listen(visit);
  }

  /** From the record, or a document in the address, or the options there. */
  start() {
    const { visit, state } = this.screen;
    const { work: _, ...options } = visit.query;
    const linked = linkedDocument(visit.hash, this.#editor.isUsable);
    if (linked) return this.screen.begin({ document: linked });
    if (visit.hash.startsWith("%7B")) notify(say("cutShort"));
    if (state.document) return this.screen.start();
    if (visit.carried) {
      const label = nameOfWork(Object.values(visit.carried).flat());
      this.screen.begin({ document: null }, { keep: false });
      return this.#open({ values: options, files: visit.carried }, { label });
    }
    const from = Object.keys(options).length ? options : this.#editor.first;
    // A sheet without a seed would be another one after each reload.
    const isSettled = "seed" in from || "map" in from;
    this.screen.begin({ document: null, from }, { keep: false });
    this.roll(isSettled ? from : { ...from, seed: freshSeed() });
  }

  /**
   * @param {(document: D) => D} change
   * @param {boolean} isFirst The later changes of a stroke or of some typing join its first.
   * @param {Desk<D>["uncut"]} [uncut]
   */
  edit(change, isFirst = true, uncut = undefined) {
    const { document: old, label } = this.screen.state;
    const document = old && change(old);
    this.#isNewStep ||= isFirst;
    if (document === old) return;
    const undo = this.#isNewStep;
    this.#isNewStep = false;
    // What is still on its way must not replace this.
    this.#openings++;
    this.screen.update(() => ({ document, label, uncut }), { undo, typing: !isFirst });
  }

  /**
   * What one resize cuts off, the next brings back.
   * @param {(document: D) => D} change @param {number} part Of a document that has several boards.
   */
  resize(change, part = 0) {
    const { document, uncut } = this.screen.state;
    const whole = uncut?.part === part ? uncut.document : document;
    if (whole) this.edit(() => change(whole), true, { part, document: whole });
  }

  /** With a notice that offers to take it back. @param {(document: D) => D} change @param {string} notice */
  wipe(change, notice) {
    const before = this.screen.state;
    this.edit(change);
    const { state } = this.screen;
    if (state === before) return;
    const run = () => this.screen.state === state && this.screen.undo();
    notify(notice, { label: say("undo"), run });
    this.#noticed = state;
  }

  /** Keeps a text field and the document in step. @param {HTMLInputElement} input @param {(document: D, text: string) => D} change */
  onTyping(input, change) {
    let typed = this.screen.state;
    input.addEventListener("input", () => {
      this.edit((document) => change(document, input.value), typed !== this.screen.state);
      typed = this.screen.state;
    });
  }

  /** Starts from what the command makes of these options. @param {Query} from */
  roll(from) {
    const label = from.map ? say("side", { side: String(from.map).toUpperCase() }) : from.seed;
    return this.#open({ values: from }, { from, label: String(label) });
  }

  /**
   * In a new record. The old one stays under "Your work", and Back leads to it.
   * @param {Omit<import("../core/door.js").Question, "path">} source
   * @param {Omit<Desk<D>, "document">} desk
   */
  async #open(source, desk) {
    const { visit } = this.screen;
    const opening = ++this.#openings;
    const question = { path: `${visit.path}/start`, ...source };
    const { result, fault } = await busy(ask(question, { signal: visit.signal }));
    if (opening !== this.#openings || visit.signal.aborted) return;
    showTrouble(fault, () => this.#open(source, desk));
    if (fault) return;
    const document = this.#editor.adopt?.(result.document) ?? result.document;
    if (!this.#editor.isUsable(document)) return showTrouble({ error: say("nothingToPaint") });
    const [step, hadWork] = [this.screen.state.document ? "open" : "", this.screen.workId];
    this.screen.begin({ ...desk, document }, { keep: !desk.from, step });
    if (result.documents > 1) notify(say("firstOnly"));
    else if (hadWork) notify(say("earlierKept"));
    if (result.diagnostics.length)
      showTrouble({ error: say("mended"), diagnostics: result.diagnostics });
  }

  /** @param {Desk<D>} desk */
  #saved(desk) {
    const document = /** @type {D} */ (desk.document);
    return this.#editor.saved?.(document) ?? document;
  }

  /** @param {Desk<D>} desk */
  #file(desk) {
    return fileOf(this.#saved(desk), desk.label ?? "");
  }

  /** @param {Desk<D>} desk @param {import("../core/screen.js").Reply<R>} reply */
  #draw(desk, reply) {
    const { result, last, status } = reply;
    one(".studio").classList.toggle("unopened", !desk.document);
    one("#undo").setAttribute("aria-disabled", String(!this.screen.canUndo));
    one("#redo").setAttribute("aria-disabled", String(!this.screen.canRedo));
    if (this.#noticed && this.#noticed !== desk) {
      this.#noticed = null;
      notify("");
    }
    this.#downloads.draw();
    if (!desk.document) return;
    // The list keeps its room until the next answer, so that what is below stays under the finger.
    const faults = one("#faults");
    faults.style.minHeight = status === "waiting" ? `${faults.offsetHeight}px` : "";
    this.#editor.draw(desk.document, reply);
    const hash = encodeURIComponent(JSON.stringify(desk.document));
    one("#copy-link").setAttribute("href", `${addressOf(this.screen.visit.path)}#${hash}`);
    if (one("#pages")) showPages(last?.pages ?? []);
    if (status === "waiting") return;
    const hasErrors = worst(result?.diagnostics ?? []) === "error";
    tell(one("#undrawn"), result?.undrawn?.error ?? (hasErrors ? say("unchecked") : ""));
  }

  /** @param {import("../core/router.js").Visit} visit */
  #listen(visit) {
    /** @param {"undo" | "redo"} way */
    const travel = (way) => {
      this.#isNewStep = true;
      this.screen[way]();
    };
    one("#undo").addEventListener("click", () => travel("undo"));
    one("#redo").addEventListener("click", () => travel("redo"));
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const key = event.key?.toLowerCase();
      const isTyping = event.target instanceof HTMLInputElement && event.target.type === "text";
      if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || isTyping) return;
      event.preventDefault();
      travel(key === "y" || event.shiftKey ? "redo" : "undo");
    };
    addEventListener("keydown", onKey, { signal: visit.signal });
    one("#blank").addEventListener("click", () => this.wipe(this.#editor.blank, say("wiped")));
    one("#from-seed").addEventListener("submit", (event) => {
      event.preventDefault();
      const seed = /** @type {HTMLInputElement} */ (one("#seed")).value.trim() || freshSeed();
      this.roll({ ...this.#editor.seeded, seed });
    });
    new Picker(one("#file"), visit, {
      items: () => [],
      change: (items) => {
        const files = items.filter(({ path }) => !isPicture(path));
        if (!files.length) return showTrouble({ error: say("isPicture") });
        const label = files[0].path.replace(/^.*\/|\.\w+$/g, "");
        this.#open({ files: { files } }, { label });
      },
      anywhere: true,
    });
  }
}

/**
 * The faults to mark. Those of the last answer stay, faded, until the next comes, so that a
 * stroke does not make them flicker.
 * @param {import("../core/screen.js").Reply<Checked>} reply
 */
export function faultsToMark({ status, result, last }) {
  return (status === "waiting" ? last : result)?.diagnostics ?? [];
}

/**
 * A value that a menu lacks is added to it, since a file may hold any.
 * @param {HTMLElement} field @param {string | number} value
 */
export function setField(field, value) {
  const [input, text] = [/** @type {HTMLInputElement} */ (field), String(value)];
  if (field instanceof HTMLSelectElement && ![...field.options].some((one) => one.value === text))
    field.add(new Option(text));
  if (input.value !== text) input.value = text;
}

/** @param {HTMLElement} field @param {(value: string) => void} take */
export function onChoice(field, take) {
  field.addEventListener("change", () => take(/** @type {HTMLInputElement} */ (field).value));
}
