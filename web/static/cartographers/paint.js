// The editor of a Cartographers map.

import { Board, Palette } from "../boards/board.js";
import { spaceName, spotsOf } from "../boards/grids.js";
import { faultsToMark, onChoice, Studio, setField } from "../boards/studio.js";
import { one } from "../core/dom.js";
import { listFaults } from "../core/faults.js";
import { openWork } from "../core/screen.js";
import { cleared, countOf, isMap, painted, withSize } from "./maps.js";

/** @typedef {import("./maps.js").GameMap} GameMap */

/**
 * A file needs a line to point at, but no one mountain is to blame for there being too many.
 * @param {import("../boards/board.js").Fault} fault
 */
function placed(fault) {
  return fault.code.endsWith("-count") ? { ...fault, pointer: "" } : fault;
}

/** @param {import("../core/router.js").Visit} visit */
export async function mount(visit) {
  const kept = await openWork(visit, { resume: true });
  if (visit.signal.aborted) return;
  const palette = new Palette(one("#palette"));
  const board = new Board(
    one("#board"),
    (spot, isFirst) => studio.edit((map) => painted(map, spot, palette.brush), isFirst),
    visit.signal,
  );
  /** @type {HTMLInputElement[]} */
  const [name, byTheDice, columns, rows] = ["#name", "#by-the-dice", "#columns", "#rows"].map(
    (id) => one(id),
  );
  /** @type {Studio<GameMap, import("../boards/studio.js").Checked>} */
  const studio = new Studio(visit, kept, {
    isUsable: isMap,
    first: { seed: "first-light" },
    blank: cleared,
    draw(map, reply) {
      const spaces = map.grid.map((row) => [...row].map((symbol) => palette.space(symbol)));
      board.show(spaces, { faults: faultsToMark(reply).map(placed) });
      for (const symbol of "MRW") palette.tally(symbol, countOf(map, symbol));
      setField(name, map.name ?? "");
      setField(columns, map.grid[0].length);
      setField(rows, map.grid.length);
      byTheDice.checked = map.rules === "tabula-rasa";
      listFaults(
        reply.result?.diagnostics.map(placed) ?? null,
        (fault) => spotsOf(fault).slice(0, 1).map(spaceName).join(),
        (fault) => board.focus(spotsOf(fault)[0]),
      );
    },
  });
  for (const menu of [columns, rows])
    onChoice(menu, () =>
      studio.resize((map) => withSize(map, Number(columns.value), Number(rows.value))),
    );
  studio.onTyping(name, (map, text) => ({ ...map, name: text }));
  onChoice(byTheDice, () =>
    studio.edit((map) => ({ ...map, rules: byTheDice.checked ? "tabula-rasa" : "custom" })),
  );
  studio.start();
}
