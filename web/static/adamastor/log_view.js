// The logbook: its record in the store, the `logbook` macro, and the dialog for one entry.

import { drawBlock } from "../core/answer.js";
import { freshId } from "../core/chance.js";
import { all, button, make, one, refill, say } from "../core/dom.js";
import { addressOf, language } from "../core/door.js";
import { busy, notify, showTrouble } from "../core/status.js";
import { changes, listWork, reviseWork } from "../core/store.js";
import { latestFirst, recordsOf, spreadsheetOf, withEntry } from "./entries.js";

/** @typedef {import("./entries.js").Entry} Entry */

const PATH = "table/adamastor-logbook";
/** @param {string} name @returns {HTMLInputElement} */
const field = (name) => one(`#entry [name=${name}]`);
/** @param {string} name @returns {Record<string, string>} */
const labelsOf = (name) =>
  Object.fromEntries(
    all("option", field(name)).map((one) => [one.getAttribute("value"), one.textContent]),
  );

function localDate() {
  const now = new Date();
  return new Date(Number(now) - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {string} date */
function dateInWords(date) {
  const locale = navigator.language.startsWith(language()) ? navigator.language : language();
  return new Date(`${date}T12:00`).toLocaleDateString(locale, { dateStyle: "medium" });
}

export class Logbook {
  /** @type {Entry[]} */
  entries = [];
  #signal;
  #most;

  /** @param {AbortSignal} signal @param {number} most How many of the latest entries to list. */
  constructor(signal, most = Number.POSITIVE_INFINITY) {
    this.#signal = signal;
    this.#most = most;
    changes.addEventListener("message", () => this.read(), { signal });
  }

  /** One that was deleted and brought back is read together with the one begun meanwhile. */
  async read() {
    const records = await busy(listWork().catch(() => []));
    const books = records.filter(({ path, deleted }) => path === PATH && !deleted);
    this.entries = books.reverse().flatMap(({ state }) => state.entries);
    if (!this.#signal.aborted) this.#draw();
  }

  /**
   * Asks for an entry, with these figures filled in.
   * @param {Partial<Entry>} given
   * @param {string} [remark] From a voyage's screen, which knows its name and level and asks for neither.
   * @returns {Promise<Entry | null>} Null if the player would rather not.
   */
  ask(given, remark = "") {
    const dialog = /** @type {HTMLDialogElement} */ (one("#entry"));
    if (dialog.open) return Promise.resolve(null);
    const first = { date: localDate(), level: "regular", result: "won", name: "", ...given };
    for (const [name, value] of Object.entries({ rounds: "", morale: "", ...first })) {
      if (field(name)) field(name).value = String(value);
    }
    const hasNoMorale = () => field("result").value === "morale";
    field("result").onchange = () => {
      field("morale").disabled = hasNoMorale();
    };
    field("morale").disabled = hasNoMorale();
    one("#entry .help span").textContent = remark;
    one("#entry .voyage-fields").hidden = Boolean(remark);
    one("#entry [data-cancel]").onclick = () => dialog.close();
    dialog.showModal();
    return new Promise((resolve) => {
      const entered = () => {
        const [date, name, level, result] = ["date", "name", "level", "result"].map((key) =>
          field(key).value.trim(),
        );
        const morale = hasNoMorale() ? 0 : field("morale").valueAsNumber;
        const figures = { rounds: field("rounds").valueAsNumber, morale };
        return { id: freshId(), ...given, date, name, level, result, ...figures };
      };
      one("#entry form").onsubmit = () => resolve(entered());
      dialog.onclose = () => dialog.open || resolve(null);
    });
  }

  /** @param {Entry} entry */
  write(entry) {
    return this.#revise(entry.id, (entries) => withEntry(entries, entry));
  }

  /** @param {string} id @param {() => unknown} [restored] What else its Undo does. */
  async remove(id, restored) {
    const entry = this.entries.find((one) => one.id === id);
    if (!entry || !(await this.#revise(id, (old) => old.filter((one) => one.id !== id)))) return;
    const run = () => this.write(entry).then(restored);
    notify(say("entryRemoved"), { label: say("undo"), run });
  }

  /** @param {string} id @param {(entries: Entry[]) => Entry[]} change @returns {Promise<boolean>} */
  #revise(id, change) {
    const title = say("logbook");
    const blank = { path: PATH, title, name: title, kinds: [], state: { entries: [] } };
    const holds = (/** @type {{state: {entries: Entry[]}}} */ { state }) =>
      state.entries.some((entry) => entry.id === id);
    const failed = { error: say("notLogged"), passing: true };
    const revising = reviseWork(PATH, (books) => {
      const book = books.find(holds) ?? books[0] ?? blank;
      const entries = change(book.state.entries);
      const files = [{ path: "adamastor-logbook.csv", content: spreadsheetOf(entries) }];
      return { ...book, files, state: { entries } };
    });
    return busy(
      revising.then(
        () => this.read().then(() => true),
        () => {
          showTrouble(failed, () => this.#revise(id, change));
          return false;
        },
      ),
    );
  }

  #draw() {
    const levels = labelsOf("level");
    const rows = recordsOf(this.entries, Object.keys(levels)).map((record) => [
      levels[record.level],
      say("wonOf", record),
      record.best ? say("figures", record.best) : "",
    ]);
    const head = [say("level"), say("won"), say("best")];
    const table = drawBlock({ type: "table", caption: "", head, rows, figures: [] });
    one("#records").replaceChildren(table);
    one("#records").hidden = !rows.length;
    one("#no-entries").hidden = rows.length > 0;
    const shown = latestFirst(this.entries).slice(0, this.#most);
    refill(
      one("#entries"),
      shown.map((entry) => this.#row(entry, levels[entry.level])),
    );
  }

  /** @param {Entry} entry @param {string} level */
  #row(entry, level) {
    const { name, query } = entry;
    const voyage = query?.seed === name && addressOf("table/adamastor-voyage", query);
    const told = make(
      "div",
      {},
      make("b", {}, labelsOf("result")[entry.result]),
      ` · ${say("figures", entry)}`,
      make(
        "small",
        {},
        `${dateInWords(entry.date)} · ${level}${name && " · "}`,
        voyage ? make("a", { href: voyage }, name) : name,
      ),
    );
    const tasks = {
      correctEntry: () => this.ask(entry).then((corrected) => corrected && this.write(corrected)),
      removeEntry: () => this.remove(entry.id),
    };
    const actions = Object.entries(tasks).map(([word, task]) => {
      // A second tap would land on the row that has moved up.
      const control = button(say(word), (event) => event.detail < 2 && task());
      control.setAttribute("aria-label", `${say(word)}: ${name} ${dateInWords(entry.date)}`);
      return control;
    });
    return make("li", {}, told, make("div", { className: "ways" }, ...actions));
  }
}
