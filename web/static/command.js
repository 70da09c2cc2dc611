// A command's page.

import { drawBlock } from "./answer.js";
import { addressKeeper, Form } from "./form.js";
import { all, one, root, say, tell } from "./page.js";
import { Downloads, Preview } from "./result.js";
import { Follower, showTrouble } from "./server.js";

const path = location.pathname.slice(root.length);
let isUntouched = !location.search;
const keepAddress = addressKeeper();
const form = new Form(changed);
const follower = new Follower(`${path}/preview`, request, show, refused);
const preview = new Preview(() => follower.refresh());
const downloads = new Downloads(path, () => form.body());

function changed(cause) {
  if (cause) isUntouched = false;
  keepAddress(form.query(), cause);
  // What was uncovered for one game must not spoil the next.
  delete preview.extent._reveal;
  follower.refresh();
}

function request() {
  one("#waiting").hidden = true;
  if (form.isComplete) return form.body(preview.extent);
  showNothing();
}

function showNothing() {
  one("#waiting").hidden = false;
  show({ pages: [] });
  showTrouble(null);
  one("#downloads").hidden = true;
}

function refused(fault) {
  const isAtField = form.refuse(fault);
  // A command may need one of several options, of which no single one is required.
  if (isAtField && isUntouched) {
    showNothing();
    return true;
  }
  // On a phone the field may be out of sight, so the result says it too.
  return isAtField && one("#pages img") && matchMedia("(min-width: 50rem)").matches;
}

function show(result) {
  form.refuse(null);
  preview.show(result);
  downloads.offer(result, null, form.hasFiles ? null : form.query());
  const remarks = (result.remarks ?? []).map((text) => ({ type: "sentence", text }));
  one("#answer").replaceChildren(...[...(result.blocks ?? []), ...remarks].map(drawBlock));
  one("#answer").hidden = !result.blocks;
  tell(one("#summary pre"), result.summary, one("#summary"));
  tell(one("#command code"), result.command, one("#command"));
  // An address cannot carry a file, so the link would lead to another game.
  one("#on-screen").hidden = form.hasFiles;
  for (const link of all("#on-screen a")) link.search = form.query();
}

async function copy({ currentTarget: button }) {
  const code = one("#command code");
  getSelection().selectAllChildren(code);
  // Over the home network there is no clipboard object, since the page is not https.
  await (navigator.clipboard?.writeText(code.textContent) ?? Promise.reject()).catch(() =>
    document.execCommand("copy"),
  );
  button.dataset.label ??= button.textContent;
  button.textContent = say("copied");
  setTimeout(() => (button.textContent = button.dataset.label), 1500);
}

one("#command button").addEventListener("click", copy);
addEventListener("popstate", () => {
  form.load(new URLSearchParams(location.search));
  changed(null);
});
changed(null);
