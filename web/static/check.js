// The Check page. The files stay in the browser, and go to the server with each check.

import { Editor, goToCell, showTables } from "./editor.js";
import { listFaults, placeOf, worst } from "./faults.js";
import { addressKeeper, Form } from "./form.js";
import { all, make, one, recall, refill, remember, root, saveFile, say, tell } from "./page.js";
import { Downloads, Preview } from "./result.js";
import { Follower, showTrouble } from "./server.js";

const TYPING = 300;
/** Each file by its path: a Blob as it came, or the text that it has been edited to. */
const files = new Map(recall("check")?.texts);
let shown = recall("check")?.shown ?? "";
let last = null;
let timer;

const keepAddress = addressKeeper();
const form = new Form(() => {
  keepAddress(form.query());
  follower.refresh();
});
const editor = new Editor(edited);
const follower = new Follower("/check/report", request, show, (fault) => form.refuse(fault));
const preview = new Preview(() => follower.refresh());
const downloads = new Downloads("/render", () => body({}));
const asText = one("#as-text input");

function body(more) {
  const data = form.body({ shown, ...more });
  for (const [path, content] of files) data.append("files", new Blob([content]), path);
  return data;
}

function request() {
  one("#desk").hidden = !files.size;
  one("#intake").classList.toggle("slim", files.size > 0);
  remember("check", {
    shown,
    texts: [...files].filter(([, content]) => typeof content === "string"),
  });
  if (files.size) return body(preview.extent);
  showTrouble(null);
}

function edited(text) {
  files.set(shown, text);
  clearTimeout(timer);
  document.body.ariaBusy = "true";
  timer = setTimeout(() => follower.refresh(), TYPING);
}

function show(result) {
  last = result;
  shown = result.shown;
  const { kind, diagnostics } = result.files.find((file) => file.path === shown);
  const own = files.get(shown);
  const faults = own === "" ? [] : diagnostics;
  const hasText = typeof own === "string" || typeof result.text === "string";
  const hasTable = Boolean(result.tables?.length);
  // Pasted text that turns out to be a table must not vanish under the typist's hands.
  if (document.activeElement === one("#editor textarea")) asText.checked = true;
  const isTable = hasTable && !(hasText && asText.checked);
  form.refuse(result.undrawn);
  if (kind) form.suit(kind);
  showTabs(result);
  one("#as-text").hidden = !(hasTable && hasText);
  one("#tables").hidden = !isTable;
  one("#editor").hidden = isTable || !hasText;
  editor.text = typeof own === "string" ? own : (result.text ?? "");
  editor.mark(faults);
  showTables(isTable ? result.tables : [], faults);
  listFaults(faults, placeOf, (found) => (isTable ? goToCell(found) : editor.go(found)));
  one("#verdict").hidden = own === "";
  preview.show(result);
  downloads.offer(result, result.formats ?? []);
  const isDraft = result.pages.length && worst(faults) === "error";
  tell(one("#undrawn"), result.undrawn?.error ?? (isDraft ? say("draft") : ""));
}

function showTabs(result) {
  const tabs = result.files.map(({ path, diagnostics }) => {
    const level = worst(diagnostics);
    const properties = { type: "button", className: level ?? "sound", onclick: () => turnTo(path) };
    const remark = make("span", { className: "unseen" }, ` ${say(level ?? "faultless")}`);
    return make("button", { ...properties, ariaPressed: String(path === shown) }, path, remark);
  });
  const others = files.size - result.files.length;
  if (others > 0) tabs.push(make("span", { className: "quiet" }, say("skipped", { n: others })));
  refill(one("#tabs"), tabs);
}

function turnTo(path) {
  shown = path;
  preview.extent = {};
  asText.checked = false;
  // Until the answer comes, typing would put the old file's text under the new one's name.
  const own = files.get(path);
  one("#editor").hidden = typeof own !== "string";
  editor.text = typeof own === "string" ? own : "";
  editor.mark([]);
  follower.refresh();
}

/** They are read at once, because a browser forbids reading a file that has been saved since. */
async function add(found) {
  const visible = found.filter(([path]) => !/(^|\/)(\.|~\$)/.test(path));
  document.body.ariaBusy = "true";
  for (const [path, file] of visible) files.set(path, new Blob([await file.arrayBuffer()]));
  turnTo(visible.length === 1 ? visible[0][0] : "");
}

function addText(stem, ending, text) {
  let path = `${stem}.${ending}`;
  for (let n = 2; files.has(path); n++) path = `${stem}-${n}.${ending}`;
  files.set(path, text);
  one("#desk").hidden = false;
  turnTo(path);
  editor.go();
}

async function addStarter(kind) {
  document.body.ariaBusy = "true";
  const response = await fetch(`${root}/new/${kind}.yaml`).catch(() => null);
  if (response?.ok) return addText(kind, "yaml", await response.text());
  document.body.ariaBusy = "false";
  showTrouble({ error: say("unreachable") });
}

async function filesUnder(entry) {
  if (entry.isFile)
    return [[entry.fullPath.slice(1), await new Promise((...ends) => entry.file(...ends))]];
  const reader = entry.createReader();
  const found = [];
  for (let batch; (batch = await new Promise((...ends) => reader.readEntries(...ends))).length;) {
    for (const inner of batch.filter(({ name }) => name[0] !== "."))
      found.push(...(await filesUnder(inner)));
  }
  return found;
}

for (const input of [one("#files"), one("#folder")]) {
  input.addEventListener("change", async () => {
    await add([...input.files].map((file) => [file.webkitRelativePath || file.name, file]));
    input.value = "";
  });
}
addEventListener(
  "dragover",
  (event) => event.dataTransfer.types.includes("Files") && event.preventDefault(),
);
addEventListener("drop", async (event) => {
  const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
  if (event.defaultPrevented || !items.length) return;
  event.preventDefault();
  const reading = items.map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry ? filesUnder(entry) : [[file.name, file]];
  });
  add((await Promise.all(reading)).flat());
});
addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text");
  if (!text || event.target.closest("textarea, input:not([type=file])")) return;
  event.preventDefault();
  addText(say("pasted"), "txt", text);
});
one("#paste").addEventListener("click", () => addText(say("pasted"), "txt", ""));
one("#begin").addEventListener("click", () => addStarter(one("#starter").value));
one("#save").addEventListener("click", () => {
  // Without the byte order mark, Excel takes UTF-8 for the local code page.
  const mark = typeof files.get(shown) === "string" && /\.[ct]sv$/i.test(shown) ? "\ufeff" : "";
  saveFile(new Blob([mark, files.get(shown)]), shown.split("/").pop());
});
one("#close").addEventListener("click", () => {
  if (!files.delete(shown)) files.clear();
  turnTo("");
});
one("#close-all").addEventListener("click", () => {
  files.clear();
  turnTo("");
});
asText.addEventListener("change", () => show(last));

// A link from the first page names a starter. Work on it that was begun earlier goes on.
const starter = new URLSearchParams(location.search).get("starter");
keepAddress(form.query());
if (files.has(`${starter}.yaml`)) turnTo(`${starter}.yaml`);
else if (all("#starter option").some(({ value }) => value === starter)) addStarter(starter);
else turnTo(shown);
