// A screen on which a game's secrets are turned up one by one. Python sends only what is face up.

import { make, one } from "../core/dom.js";
import { nameOf } from "../core/files.js";
import { Form } from "../core/form.js";
import { openWork, Screen } from "../core/screen.js";
import { notify } from "../core/status.js";

/**
 * @template P
 * @typedef {{choices: import("../core/choices.js").Choices, progress: P}} Table
 */

/**
 * @template P, R
 * @typedef {object} Game
 * @property {string} kind That of the file that it may be opened from.
 * @property {string} [field] The option that takes this file, if it is not `file`.
 * @property {(query: Record<string, string>) => P} progressOf An empty query is the start.
 * @property {(progress: P) => Record<string, string>} queryOf The other way round.
 * @property {(progress: P) => Record<string, string>} asked What Python is told of it.
 * @property {(answer: R) => string} [nameOf] For Your work, in place of the seed or the file's name.
 * @property {(progress: P, reply: import("../core/screen.js").Reply<R>) => void} draw
 * @property {string} earlierKept Is said when another game takes the place of one under way.
 */

/**
 * The page has the `options` of a form, with a seed and a `file`, and #told for remarks on that.
 * @template P, R
 * @param {import("../core/router.js").Visit} visit
 * @param {Game<P, R>} game
 * @returns {Promise<Screen<Table<P>, R> | null>} Not yet started. Null if the page has been left.
 */
export async function turningScreen(visit, game) {
  const found = await openWork(visit, { resume: true });
  if (visit.signal.aborted) return null;
  /** @param {Table<P>} table */
  const hasBegun = ({ progress }) => Object.keys(game.queryOf(progress)).length > 0;
  const form = new Form(one("#options"), visit, (change, how) => {
    const next = { choices: change(screen.state.choices), progress: game.progressOf({}) };
    if (!hasBegun(screen.state)) return screen.update(() => next, how);
    screen.begin(next, { ...how, step: how.step ?? "file" });
    notify(game.earlierKept);
  });
  /** An address that was edited, or that Back returns to, may mean another game than its record. */
  const isMeant = form.fields.every(
    ({ name }) => !visit.query.work || visit.query[name] === found?.query?.[name],
  );
  const kept = isMeant ? found : null;
  /** @type {Screen<Table<P>, R>} */
  const screen = new Screen(visit, kept, {
    state: /** @type {Table<P>} */ (
      kept?.state ?? { choices: form.first(visit.query), progress: game.progressOf(visit.query) }
    ),
    address: ({ choices, progress }) => ({ ...form.query(choices), ...game.queryOf(progress) }),
    question: ({ choices, progress }) => {
      const { values, files } = form.request(choices);
      const asked = game.asked(progress);
      const question = { path: `${visit.path}/view`, values: { ...values, ...asked }, files };
      return form.isComplete(choices) ? question : null;
    },
    work: (table, last) => {
      const files = table.choices.files[game.field ?? "file"] ?? [];
      const hasFiles = Object.keys(table.choices.files).length > 0;
      if (!hasFiles && !hasBegun(table) && !screen.workId) return null;
      const plain = files.length ? nameOf(files[0].path) : table.choices.values.seed;
      const name = (last && hasBegun(table) && game.nameOf?.(last)) || plain;
      return { name, kinds: files.length ? [game.kind] : [], files };
    },
    shows: (fault) => form.shows(fault),
    draw: ({ choices, progress }, reply) => {
      form.draw(choices, reply.fault);
      game.draw(progress, reply);
      const told = /** @type {{told?: string[]} | null} */ (reply.last)?.told ?? [];
      one("#told").replaceChildren(...told.map((remark) => make("p", {}, remark)));
    },
  });
  return screen;
}

/**
 * @template P
 * @param {Screen<Table<P>, any>} screen @param {P} progress
 */
export function advance(screen, progress) {
  screen.update((table) => (table.progress === progress ? table : { ...table, progress }));
}
