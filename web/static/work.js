// "Your work": all that is kept in this browser, to reopen, rename, download or delete.

import { button, make, one, refill, saveFile, say } from "./core/dom.js";
import { askFile } from "./core/door.js";
import { fileOf } from "./core/files.js";
import { allWritten } from "./core/keeper.js";
import { linkTo } from "./core/recent.js";
import { busy, choose, notify, showTrouble } from "./core/status.js";
import * as store from "./core/store.js";

/** @typedef {import("./core/store.js").Work} Work */

/** @param {import("./core/router.js").Visit} visit */
export async function mount({ signal }) {
  let renaming = "";

  async function draw() {
    const records = await store.listWork();
    if (signal.aborted || one("#kept form")) return;
    const deleted = records.filter((work) => work.deleted);
    const kept = records.filter((work) => !work.deleted);
    refill(
      one("#kept"),
      kept.map((work) => (work.id === renaming ? nameForm(work) : row(work))),
    );
    refill(one("#deleted ul"), deleted.map(deletedRow));
    one("#nothing").hidden = kept.length > 0;
    one("#deleted").hidden = !deleted.length;
    /** @type {HTMLInputElement | null} */ (one("#kept input"))?.select();
  }

  /** @param {() => Promise<unknown>} task */
  function perform(task) {
    const failed = () => signal.aborted || showTrouble({ error: say("noStore") });
    return busy(task().then(draw).catch(failed));
  }

  /** @param {string} word @param {Work} work @param {() => Promise<unknown>} task */
  function action(word, work, task) {
    // A second tap would land on the row that has moved up.
    const control = button(say(word), (event) => event.detail < 2 && perform(task));
    control.setAttribute("aria-label", `${say(word)}: ${work.name}`);
    return control;
  }

  /** @param {Work} work */
  function row(work) {
    const undo = { label: say("undo"), run: () => perform(() => store.restoreWork(work.id)) };
    const remove = async () => {
      await store.deleteWork(work.id);
      notify(say("deleted", { name: work.name }), undo);
    };
    const rename = async () => {
      one("#kept form")?.remove();
      renaming = work.id;
    };
    const actions = [
      action("rename", work, rename),
      work.files.length > 0 && action("download", work, () => download(work.id)),
      action("delete", work, remove),
    ];
    return make("li", {}, linkTo(work), make("div", { className: "ways" }, ...actions));
  }

  /** @param {Work} work */
  function nameForm(work) {
    const input = make("input", { value: work.name, maxLength: 100 });
    input.setAttribute("aria-label", say("name"));
    /** @param {string} name */
    const finish = (name) => {
      renaming = "";
      form.className = "";
      form.replaceWith(...form.children);
      perform(async () => name && name !== work.name && store.renameWork(work.id, name));
    };
    const cancel = button(say("cancel"), () => finish(""));
    const form = make("form", { className: "row" }, input, make("button", {}, say("save")), cancel);
    form.onsubmit = (event) => {
      event.preventDefault();
      finish(input.value.trim());
    };
    form.onkeydown = ({ key }) => void (key === "Escape" && finish(""));
    return make("li", {}, form);
  }

  /** @param {Work} work */
  function deletedRow(work) {
    const restore = action("restore", work, () => store.restoreWork(work.id));
    return make("li", {}, make("span", {}, work.name), restore);
  }

  one("#purge").addEventListener("click", async () => {
    if ((await choose(say("reallyPurge"), [say("purge")])) < 0) return;
    notify("");
    perform(() => store.purgeWork(Date.now()));
  });
  store.changes.addEventListener("message", () => perform(async () => {}), { signal });
  await perform(() => allWritten().then(() => store.purgeWork()));
}

/** One file comes as it is, and several in a zip. @param {string} id */
async function download(id) {
  const work = await store.readWork(id);
  if (!work) return;
  if (work.files.length === 1) return saveFile(fileOf(work.files[0]), fileOf(work.files[0]).name);
  const { file, fault } = await askFile({ path: "work/files.zip", files: { files: work.files } });
  showTrouble(fault);
  if (file) saveFile(file, `${work.name}.zip`);
}
