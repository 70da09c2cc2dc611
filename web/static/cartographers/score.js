// The scorer: one player's game.

import { spaceName, spotsOf } from "../boards/grids.js";
import { faultsToMark, Studio } from "../boards/studio.js";
import { all, one, say, tell } from "../core/dom.js";
import { listFaults } from "../core/faults.js";
import { openWork } from "../core/screen.js";
import { EdictMenus } from "./edict_menus.js";
import { figure, ScoreSheet } from "./score_sheet.js";
import { documentOf, gameOf, isGame, newGame, withEdict } from "./seasons.js";

/** @typedef {import("../boards/studio.js").Checked & {score?: import("./score_sheet.js").Points}} Checked */

/** @param {import("../core/router.js").Visit} visit */
export async function mount(visit) {
  const kept = await openWork(visit, { resume: true });
  if (visit.signal.aborted) return;
  const sheet = new ScoreSheet(visit.signal, (change, isFirst) => studio.edit(change, isFirst));
  const menus = new EdictMenus((index, name) =>
    studio.edit((game) => withEdict(game, index, name)),
  );
  /** @template {import("./seasons.js").Game} G @param {G} game */
  const fromItsStart = (game) => {
    sheet.lookAt("");
    return game;
  };
  /** @type {Studio<import("./seasons.js").Game, Checked>} */
  const studio = new Studio(visit, kept, {
    isUsable: isGame,
    first: { map: "a" },
    seeded: { edicts: 1 },
    blank: (game) => fromItsStart(newGame(game)),
    adopt: (found) => fromItsStart(gameOf(found)),
    saved: documentOf,
    values: ({ edicts = [] }) => ({ edicts: edicts.join("\n") }),
    draw(game, reply) {
      const { status, result, last } = /** @type {typeof studio.screen.reply} */ (reply);
      const points = (status === "waiting" ? last : result)?.score;
      sheet.draw(game, points, faultsToMark(reply));
      menus.draw(game.edicts ?? [], last?.score?.cards);
      one("#total").textContent = figure(points?.total);
      const rating = figure(points?.rating ?? undefined);
      tell(one("#rating"), points?.title && say("rating", { rating, title: points.title }));
      listFaults(
        result?.diagnostics.length ? result.diagnostics : null,
        (fault) => spotsOf(fault).slice(0, 1).map(spaceName).join(),
        (fault) => sheet.focus(spotsOf(fault)[0]),
      );
    },
  });
  for (const control of all("[data-side]"))
    control.addEventListener("click", () => studio.roll({ map: control.dataset.side ?? "" }));
  studio.start();
}
