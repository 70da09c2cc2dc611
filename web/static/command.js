// A command's page.

import { drawBlock } from "./core/answer.js";
import { commandLine, nameOfList } from "./core/choices.js";
import { all, make, one, say, tell } from "./core/dom.js";
import { addressOf, askFile, root } from "./core/door.js";
import { nameOfWork } from "./core/files.js";
import { Form } from "./core/form.js";
import { Downloads, drawPreview } from "./core/result.js";
import { go } from "./core/router.js";
import { openWork, Screen } from "./core/screen.js";
import { busy, showTrouble } from "./core/status.js";

/**
 * @typedef {object} State
 * @property {import("./core/choices.js").Choices} choices
 * @property {Record<string, string>} extent What is asked for besides the first, harmless pages.
 *
 * @typedef {object} Answer
 * @property {import("./core/answer.js").Block[]} [blocks]
 * @property {string[]} [remarks]
 * @property {string[]} [told] What came up on the way.
 * @property {string} [summary]
 * @property {string[]} [zipped]
 * @property {Record<string, string[]>} [meant]
 * @typedef {import("./core/result.js").Preview & Answer} Result
 */

/** @param {import("./core/router.js").Visit} visit */
export async function mount(visit) {
  const { path } = visit;
  const kept = await openWork(visit);
  // What was uncovered for one game must not spoil the next.
  const form = new Form(one("#options"), visit, (change, how) =>
    screen.update(({ choices }) => ({ choices: change(choices), extent: {} }), how),
  );
  const first = { choices: form.first(visit.query, kept?.state.choices.files), extent: {} };
  const isBare = !Object.keys(visit.query).length;
  /** @type {Screen<State, Result>} */
  const screen = new Screen(visit, kept, {
    state: first,
    address({ choices }) {
      const isTyped = !Object.keys(choices.files).length && nameOfList(form.fields, choices);
      return { ...form.query(choices), ...(isTyped && { typed: "1" }) };
    },
    question({ choices, extent }) {
      const { values, files } = form.request(choices);
      const question = { path: `${path}/preview`, values: { ...values, ...extent }, files };
      return form.isComplete(choices) ? question : null;
    },
    work({ choices }) {
      const files = Object.values(choices.files).flat();
      const fields = form.fields.filter(({ name }) => choices.files[name]);
      const kinds = fields.flatMap(
        ({ element }) => one(".picker", element).dataset.kinds?.split(" ") ?? [],
      );
      const name = files.length ? nameOfWork(files) : nameOfList(form.fields, choices);
      return name ? { name, kinds, files } : null;
    },
    shows: (fault) => form.shows(fault),
    draw,
  });
  const formats = all("#downloads [data-format]").map((control) => control.dataset.format ?? "");
  const downloads = new Downloads(screen, ({ choices }, { several, zipped }) => {
    return { path, ...form.request(choices), formats, several, zipped };
  });

  /** @param {State} state @param {import("./core/screen.js").Reply<Result>} reply */
  function draw(state, reply) {
    const { choices } = state;
    // A command may need one of several options, of which no single one is required.
    const isUnasked = isBare && state === first && Boolean(reply.fault?.option);
    form.offer("only", reply.last?.parts);
    form.draw(choices, isUnasked ? null : reply.fault);
    if (isUnasked) one(`.field[data-name="${reply.fault?.option}"]`)?.classList.add("wanted");
    one("#waiting").hidden = reply.status !== "none" && !isUnasked;
    one("#refused").hidden = !reply.fault || Boolean(reply.fault.passing) || isUnasked;
    drawPreview(reply);
    drawAnswer(reply.status === "waiting" ? reply.last : reply.result);
    one("#more button").hidden = "_all" in state.extent;
    downloads.draw();
    const words = one("#command").dataset.words?.split(" ") ?? [];
    const onWindows = navigator.userAgent.includes("Windows");
    // Pages from the static site lead back to it, unless the form names another.
    const link = choices.values.link?.trim() || (one("base") ? root.href : "");
    const typed = { ...choices, values: { ...choices.values, link } };
    const line = commandLine(words, form.fields, typed, onWindows, reply.result?.meant);
    drawCommand(line);
    one("#on-screen").hidden = !reply.result;
    // An address cannot hold a file, so it names the work that does.
    const query = form.query(choices);
    if (Object.keys(choices.files).length) query.files_of = screen.workId;
    for (const link of /** @type {HTMLAnchorElement[]} */ (all("#on-screen a"))) {
      link.href = addressOf(link.dataset.path ?? "", query);
    }
  }

  /** @param {string} name */
  const widen = (name) => () =>
    screen.update((state) => ({ ...state, extent: { ...state.extent, [name]: "1" } }));
  one("#covered button").addEventListener("click", widen("_reveal"));
  one("#more button").addEventListener("click", widen("_all"));
  one("#command button").addEventListener("click", copyCommand);
  one("#example").addEventListener("click", () => busy(openExample(visit)));
  form.remarkOnUnknown(visit.query);
  screen.start();
}

/** Word by word, or a line could end between a flag's hyphens. @param {string} line */
function drawCommand(line) {
  const code = one("#command code");
  const words = line.split(/( )/).map((word) => (word.trim() ? make("span", {}, word) : word));
  if (code.textContent !== line) code.replaceChildren(...words);
  one("#command").hidden = false;
}

/** @param {Result | null} result */
function drawAnswer(result) {
  const remarks = (result?.remarks ?? []).map((text) => drawBlock({ type: "sentence", text }));
  one("#answer").replaceChildren(...(result?.blocks ?? []).map(drawBlock), ...remarks);
  one("#remarks").replaceChildren(...(result?.told ?? []).map((text) => make("p", {}, text)));
  one("#answer").hidden = !result?.blocks;
  tell(one("#summary pre"), result?.summary, one("#summary"));
}

/** @param {import("./core/router.js").Visit} visit */
async function openExample({ path, signal }) {
  const { file, fault } = await askFile({ path: `${path}/example/values` }, signal);
  if (signal.aborted) return;
  if (file) await go(path, JSON.parse(await file.text()));
  else showTrouble(fault);
}

async function copyCommand() {
  const [code, control] = [one("#command code"), one("#command button")];
  getSelection()?.selectAllChildren(code);
  try {
    await navigator.clipboard.writeText(code.textContent ?? "");
  } catch {
    // Over the home network there is no clipboard object, since the page is not https.
    document.execCommand("copy");
  }
  control.dataset.label ??= control.textContent ?? "";
  control.textContent = say("onClipboard");
  setTimeout(() => tell(control, control.dataset.label), 1500);
}
