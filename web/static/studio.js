// What the editors share: starting a document, checking it, and its files.

import { Work } from "./board.js";
import { worst } from "./faults.js";
import { one, root, say, tell } from "./page.js";
import { Downloads, showPages } from "./result.js";
import { ask, Follower, showTrouble } from "./server.js";

function formData(values) {
  const body = new FormData();
  for (const pair of values instanceof URLSearchParams ? values : Object.entries(values))
    body.append(...pair);
  return body;
}

const jsonFile = (content, name) => new File([JSON.stringify(content)], `${name}.json`);
const fileStem = (content) =>
  content.name?.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || content.kind;

/** Says what opening a file left out or stood in for. */
function remarkOn({ documents, diagnostics }) {
  if (documents > 1) return { error: say("firstOnly") };
  return worst(diagnostics) === "error" ? { error: say("mended"), diagnostics } : null;
}

/** A number that is being typed counts only once it is in range. */
export function onNumber(input, take) {
  input.addEventListener(
    "change",
    () => input.value && input.reportValidity() && take(input.valueAsNumber),
  );
}

export function setField(input, value) {
  if (input.value !== String(value)) input.value = value;
}

/**
 * An editor gives its `kind`, and functions: `isUsable` and `blank` for a document, `draw` after a
 * change and `checked` after its check. `first` and `seeded` are options of the command that rolls one.
 */
export function studio(editor) {
  const { adopt = (found) => found, documentOf = (state) => state } = editor;
  const path = location.pathname.slice(root.length);
  const paging = { paper: document.body.dataset.paper, lang: document.documentElement.lang };
  let yaml = "";
  let remark = null;
  const work = new Work(editor.kind, editor.isUsable, changed);
  const file = () => jsonFile(documentOf(work.state), fileStem(work.state));
  const follower = new Follower(`${path}/view`, () => formData({ document: file(), ...paging }), show);
  const savedYaml = () =>
    follower.settled.then(() => new File([yaml], `${fileStem(work.state)}.yaml`));
  const downloads = new Downloads("/render", () => formData({ files: file(), ...paging }), {
    yaml: savedYaml,
  });

  function changed() {
    editor.draw();
    follower.refresh();
  }

  function show(result) {
    yaml = result.yaml;
    editor.checked(result);
    if (one("#pages")) showPages(result.pages);
    downloads.offer(result);
    tell(
      one("#undrawn"),
      result.undrawn?.error ?? (worst(result.diagnostics) === "error" ? say("unchecked") : ""),
    );
    showTrouble(remark);
    remark = null;
  }

  async function start(values) {
    document.body.ariaBusy = "true";
    const { result, ...fault } = await ask(`${path}/start`, formData(values));
    remark = result ? remarkOn(result) : fault;
    if (result) work.change(() => adopt(result.document));
    if (work.state) return changed();
    document.body.ariaBusy = "false";
    showTrouble(remark);
  }

  one("#blank").addEventListener("click", () => work.state && work.change(editor.blank));
  one("#file").addEventListener("change", async ({ target }) => {
    if (target.files.length) await start({ files: target.files[0] });
    target.value = "";
  });
  one("#from-seed").addEventListener("submit", (event) => {
    event.preventDefault();
    start({ ...editor.seeded, seed: one("#seed").value });
  });
  // An address with a command's options starts from that result. Undo brings back the earlier work.
  const options = new URLSearchParams(location.search);
  options.delete("key");
  history.replaceState(null, "", location.pathname + location.hash);
  queueMicrotask(() =>
    options.size ? start(options) : work.state ? changed() : start(editor.first),
  );
  return { work, start };
}
