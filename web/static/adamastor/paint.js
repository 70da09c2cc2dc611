// The editor of Adamastor's map cards.

import { Board, brush, resized, spaceName, terrain } from "../board.js";
import { listFaults, worst } from "../faults.js";
import { make, one, refill, say } from "../page.js";
import { onNumber, setField, studio } from "../studio.js";

const kind = "adamastor-maps";
const CLOUD = "*";
const SVG = "http://www.w3.org/2000/svg";
const board = new Board("hexagons", paint);
const seeded = { regular: 2, destinations: 1 };
const { work } = studio({
  kind,
  isUsable,
  blank,
  seeded,
  first: { ...seeded, seed: "first-light" },
  draw,
  checked,
});
let place = 0;
let last = { diagnostics: [] };
let addsClouds = true;

const current = () => work.state.cards[place];
const tokensOf = (card) => card.rows.map((row) => row.trim().split(/\s+/));

function isUsable(pack) {
  return pack.kind === kind && pack.cards.length && pack.cards.every((card) => card.rows[0].split);
}

/** With the columns lined up, as a person would type them. */
function spelt(tokens) {
  const width = (column) => Math.max(...tokens.map((row) => row[column].length));
  return tokens.map((row) =>
    row
      .map((token, column) => token.padEnd(width(column)))
      .join("  ")
      .trimEnd(),
  );
}

function newCard(id, height) {
  return { id, type: "regular", rows: spelt(resized([], 5, height, ".")) };
}

function blank(pack) {
  return { kind, version: pack.version, cards: [newCard("R1", 4)] };
}

/** A stroke of clouds adds them, or clears them if it starts on one. */
function paint(row, column, isFirst) {
  const tokens = tokensOf(current());
  const hasCloud = tokens[row][column].endsWith(CLOUD);
  if (isFirst) addsClouds = !hasCloud;
  const [ground, isClouded] =
    brush() === CLOUD
      ? [tokens[row][column].replace(CLOUD, ""), addsClouds]
      : [brush(), hasCloud && !".L".includes(brush())];
  tokens[row][column] = ground + (isClouded ? CLOUD : "");
  work.change(() => {
    current().rows = spelt(tokens);
    delete current().blank;
  }, isFirst);
}

function resize(card, width, height) {
  card.rows = spelt(resized(tokensOf(card), width, height, "."));
  const isOnCard = ({ at }) => at.toUpperCase().charCodeAt(0) - 65 < height && at.slice(1) <= width;
  card.labels &&= card.labels.filter(isOnCard);
}

function space(token) {
  const { name, picture } = terrain(token.replace(CLOUD, ""));
  if (!token.endsWith(CLOUD)) return { name, pictures: [picture] };
  return { name: say("clouded", { terrain: name }), pictures: [picture, terrain(CLOUD).picture] };
}

function draw() {
  place = Math.min(place, work.state.cards.length - 1);
  const tokens = tokensOf(current());
  board.show(tokens.map((row) => row.map(space)));
  setField(one("#name"), current().name ?? "");
  setField(one("#type"), current().type);
  setField(one("#columns"), tokens[0].length);
  setField(one("#rows"), tokens.length);
  one("#remove").disabled = work.state.cards.length < 2;
  showTabs();
}

function showTabs() {
  const tabs = work.state.cards.map((card, index) => {
    const className = worst(last.diagnostics.filter((found) => cardOf(found) === index)) ?? "sound";
    return make(
      "button",
      {
        type: "button",
        className,
        ariaPressed: String(index === place),
        onclick: () => turnTo(index),
      },
      card.id,
    );
  });
  refill(one("#cards"), tabs);
}

function turnTo(index) {
  place = index;
  draw();
  checked(last);
}

const cardOf = (found) => Number(/^\/cards\/(\d+)/.exec(found.pointer)?.[1]);
const spaceOf = (found) => /\/rows\/(\d+)\/(\d+)/.exec(found.pointer)?.slice(1).map(Number);

function checked(result) {
  last = result;
  const { diagnostics, routes } = result;
  board.mark(
    diagnostics.filter((found) => cardOf(found) === place),
    spaceOf,
  );
  const where = (found) => [
    work.state.cards[cardOf(found)]?.id,
    spaceOf(found) && spaceName(...spaceOf(found)),
  ];
  listFaults(
    diagnostics,
    (found) => where(found).filter(Boolean).join(" "),
    (found) => {
      turnTo(cardOf(found));
      board.focus(...(spaceOf(found) ?? [0, 0]));
    },
  );
  showTabs();
  const route = routes?.cards[place];
  const whole = routes?.pack && work.state.cards.length > 1 ? say("packRoute", routes.pack) : "";
  one("#route").textContent = `${route ? say("route", route) : say("noRoute")} ${whole}`;
  drawRoute(route?.cells ?? []);
}

/** In the units of boards.css: a hexagon is 1 wide and 1 high. */
function drawRoute(cells) {
  const tokens = tokensOf(current());
  const [svg, line] = ["svg", "polyline"].map((tag) => document.createElementNS(SVG, tag));
  svg.setAttribute("viewBox", `0 0 ${tokens[0].length * 0.75 + 0.25} ${tokens.length + 0.5}`);
  svg.setAttribute("preserveAspectRatio", "none");
  line.setAttribute(
    "points",
    cells.map(([column, row]) => [column * 0.75 + 0.5, row + 0.5 + (column % 2) / 2]).join(" "),
  );
  svg.ariaHidden = "true";
  svg.append(line);
  one("svg", board.element)?.remove();
  board.element.append(svg);
}

onNumber(one("#columns"), (width) =>
  work.change(() => resize(current(), width, current().rows.length)),
);
// Cards that join have one height.
onNumber(one("#rows"), (height) => {
  const joins = (card) => (card.type === "historical") === (current().type === "historical");
  work.change((pack) =>
    pack.cards.filter(joins).forEach((card) => resize(card, tokensOf(card)[0].length, height)),
  );
});
for (const key of ["name", "type"]) {
  one(`#${key}`).addEventListener("change", ({ target }) => {
    work.change(() => {
      current()[key] = target.value.trim() || undefined;
    });
  });
}
one("#add").addEventListener("click", () => {
  work.change(({ cards }) => {
    let number = 1;
    while (cards.some((card) => card.id.toUpperCase() === `R${number}`)) number++;
    const card = newCard(`R${number}`, current().rows.length);
    place = cards.findLastIndex(({ type }) => type === "regular") + 1;
    cards.splice(place, 0, card);
  });
});
one("#remove").addEventListener("click", () => {
  work.change(({ cards }) => {
    cards.splice(place, 1);
  });
});
