// The scorer. Its state is a `cartographers-game`, whose edicts may be only partly chosen.

import { Board, brush, spaceName, terrain } from "../board.js";
import { listFaults } from "../faults.js";
import { all, make, one, refill, say, tell } from "../page.js";
import { onNumber, setField, studio } from "../studio.js";

const kind = "cartographers-game";
const SEASONS = all("#seasons input").map((input) => input.value);
const DRAWN = "TVFSX";
const MONSTERS = Symbol("monsters");
const board = new Board("squares", paint);
const first = { map: "a" };
const { work, start } = studio({
  kind,
  isUsable,
  blank,
  first,
  seeded: { edicts: 1 },
  adopt,
  documentOf,
  draw,
  checked,
});
let shown = null;
let marked = null;
let last = null;
let rubsDrawings = true;

const entry = () => work.state.seasons.find(({ season }) => season === shown);
const put = (rows, row, column, symbol) =>
  (rows[row] = [...rows[row]].with(column, symbol).join(""));

function isUsable({ kind: its, grid, seasons }) {
  const fits = (rows) =>
    rows.length === grid.length && rows.every((row) => row.split && row.length === grid[0].length);
  return (
    its === kind &&
    fits(grid) &&
    seasons.length &&
    seasons.every(({ season, drawn }) => SEASONS.includes(season) && fits(drawn))
  );
}

function blank({ grid, edicts }) {
  return {
    kind,
    version: 1,
    grid,
    edicts,
    seasons: [{ season: SEASONS[0], coins: 0, drawn: [...grid] }],
  };
}

/** A map becomes a game with nothing drawn. A game's seasons are all given their names and coins. */
function adopt(found) {
  shown = null;
  if (!found.seasons?.length) return blank(found);
  let [number, coins] = [-1, 0];
  const seasons = found.seasons.slice(0, SEASONS.length).map((end) => {
    number = end.season ? SEASONS.indexOf(end.season) : number + 1;
    coins = end.coins ?? coins;
    const drawn = found.grid.map((row, r) =>
      [...row].map((symbol, c) => end.drawn[r]?.[c] ?? symbol).join(""),
    );
    return { season: SEASONS[number % SEASONS.length], coins, drawn };
  });
  return { ...found, seasons };
}

function documentOf(game) {
  return {
    ...game,
    edicts: game.edicts?.length && game.edicts.every(Boolean) ? game.edicts : undefined,
  };
}

/** A drawing stays through the later seasons. Painting over one corrects it from when it was made. */
function paint(row, column, isFirst) {
  const symbol = brush();
  const isDrawn = (end) => DRAWN.includes(end.drawn[row][column]);
  if (isFirst) rubsDrawings = isDrawn(entry());
  work.change((game) => {
    const from = game.seasons.indexOf(entry());
    const printed = game.grid[row][column];
    if (DRAWN.includes(symbol)) {
      const ends = game.seasons.filter((end, index) => index >= from || isDrawn(end));
      if (".R".includes(printed)) ends.forEach((end) => put(end.drawn, row, column, symbol));
    } else if (symbol === "." && rubsDrawings) {
      if (isDrawn(entry())) game.seasons.forEach((end) => put(end.drawn, row, column, printed));
    } else {
      put(game.grid, row, column, symbol);
      const ends = game.seasons.filter((end) => "MW".includes(symbol) || !isDrawn(end));
      ends.forEach((end) => put(end.drawn, row, column, symbol));
    }
    delete game.moves;
  }, isFirst);
}

function turnTo(season) {
  shown = season;
  marked = null;
  if (entry()) {
    draw();
    return last && checked(last);
  }
  work.change(({ grid, seasons }) => {
    const earlier = seasons.filter((end) => SEASONS.indexOf(end.season) < SEASONS.indexOf(season));
    const { coins = 0, drawn = grid } = earlier.at(-1) ?? {};
    seasons.splice(earlier.length, 0, { season, coins, drawn: [...drawn] });
  });
}

/** Coins are a running sum, so the later seasons move with it. */
function setCoins(coins) {
  const clamped = (number) => Math.max(0, Math.min(one("#coins").max, number));
  work.change(({ seasons }) => {
    const [from, gained] = [seasons.indexOf(entry()), clamped(coins) - entry().coins];
    seasons.forEach(
      (end, index) =>
        (end.coins =
          index < from ? Math.min(end.coins, clamped(coins)) : clamped(end.coins + gained)),
    );
  });
}

function space(symbol, printed) {
  const { name, picture } = terrain(symbol);
  if (symbol === ".") return { name: say("empty"), pictures: [] };
  if (printed !== "R" || symbol === "R") return { name, pictures: [picture] };
  return { name: say("onRuins", { terrain: name }), pictures: [picture, terrain("R").picture] };
}

function draw() {
  const { grid, edicts, seasons } = work.state;
  if (!entry()) shown = seasons.at(-1).season;
  board.show(entry().drawn.map((row, r) => [...row].map((symbol, c) => space(symbol, grid[r][c]))));
  for (const input of all("#seasons input")) input.checked = input.value === shown;
  all("#edicts select").forEach((select, index) => {
    const name = edicts?.[index] ?? "";
    if (![...select.options].some(({ value }) => value === name)) select.append(new Option(name));
    setField(select, name);
  });
  setField(one("#coins"), entry().coins);
  one("#leave-out").disabled = seasons.length < 2;
}

const spaceOf = (found) =>
  /\/(?:grid|drawn)\/(\d+)\/(\d+)/.exec(found.pointer)?.slice(1).map(Number);

function checked(result) {
  const { diagnostics, score } = (last = result);
  const season = score?.seasons[shown];
  board.mark(diagnostics, spaceOf);
  listFaults(
    diagnostics,
    (found) => (spaceOf(found) ? spaceName(...spaceOf(found)) : ""),
    (found) => board.focus(...spaceOf(found)),
  );
  one("#verdict").hidden = !diagnostics.length;
  for (const input of all("#seasons input"))
    one("b", input.parentElement).textContent = score?.seasons[input.value]?.total ?? "–";
  one("#total").textContent = score?.total ?? "–";
  const title = all("#titles option").find(({ value }) => value === score?.title)?.textContent;
  tell(one("#rating"), title && say("rating", { ...score, title }));
  if (!season) return;
  const edicts = season.edicts.map(({ letter, name }) =>
    figure(`${letter} ${name}`, season.cards[name]?.points ?? "?", name),
  );
  const unchosen = make(
    "button",
    { type: "button", className: "wanted", onclick: () => one("#edicts select").focus() },
    say("chooseEdicts"),
  );
  const others = [
    figure(say("coins"), season.coins),
    figure(say("monsters"), -season.monsters.points || 0, MONSTERS),
  ];
  refill(one("#points"), [...(edicts.length ? edicts : [unchosen]), ...others]);
  for (const button of all("[data-card]")) {
    one("b", button).textContent = season.cards[button.dataset.card].points;
    button.ariaPressed = String(marked === button.dataset.card);
  }
  board.single((marked === MONSTERS ? season.monsters : season.cards[marked])?.spaces);
}

/** With a `subject`, pressing it singles out the spaces that scored. */
function figure(label, points, subject = null) {
  const parts = [make("b", {}, String(points).replace("-", "−")), make("span", {}, label)];
  if (!subject)
    return make("button", { type: "button", onclick: () => one("#coins").focus() }, ...parts);
  return make(
    "button",
    { type: "button", ariaPressed: String(marked === subject), onclick: () => mark(subject) },
    ...parts,
  );
}

function mark(subject) {
  marked = marked === subject ? null : subject;
  checked(last);
  board.element.scrollIntoView({ block: "nearest" });
}

one("#seasons").addEventListener("change", ({ target }) => turnTo(target.value));
one("#edicts").addEventListener("change", () =>
  work.change((game) => ({ ...game, edicts: all("#edicts select").map(({ value }) => value) })),
);
one("#leave-out").addEventListener("click", () =>
  work.change((game) => ({ ...game, seasons: game.seasons.filter((end) => end !== entry()) })),
);
onNumber(one("#coins"), setCoins);
for (const button of all("[data-step]"))
  button.addEventListener("click", () => setCoins(entry().coins + Number(button.dataset.step)));
for (const button of all("[data-card]"))
  button.addEventListener("click", () => mark(button.dataset.card));
for (const button of all("[data-side]"))
  button.addEventListener("click", () => start({ map: button.dataset.side }));
