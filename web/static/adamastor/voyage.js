// A voyage on screen. The server sends only the cards that are face up.

import { make, one, say, setPicture, setVariables } from "../page.js";
import { showPages } from "../result.js";
import { turning } from "../turning.js";

const picture = make("img", { alt: say("chart") });
const chart = make("div", { className: "chart" }, picture);
let drawn = null;

function show(game) {
  const { result } = game;
  if (result !== drawn) drawSea(game);
  const pawn = result.spaces.find((space) => space.name === game.at);
  for (const button of chart.querySelectorAll("button")) markSpace(button, pawn);
  const isAllUp = result.turned === result.cards;
  const state = !pawn
    ? "placePawn"
    : pawn.goal
      ? "arrived"
      : pawn.edge && !isAllUp
        ? "atEdge"
        : "sailing";
  one("#log").textContent =
    `${say(state, { name: game.at })} ${pawn?.cloud ? say("underCloud") : ""}`;
  one("#turn").textContent = isAllUp
    ? say("allTurned")
    : say("turnUp", { n: result.turned + 1, all: result.cards });
  one("#turn").ariaDisabled = String(isAllUp);
  one("#back").ariaDisabled = String(result.turned < 2);
  one(".pawn")?.scrollIntoView({ block: "nearest", inline: "center" });
}

function drawSea(game) {
  const { svg, size, spaces, turned, cards, pages } = (drawn = game.result);
  setPicture(picture, svg);
  setVariables(one("#sea"), { width: size[0], height: size[1] });
  const buttons = spaces.map((space) => {
    const button = make("button", {
      type: "button",
      space,
      onclick: () => game.move({ at: space.name }),
    });
    setVariables(button, { x: space.spot[0], y: space.spot[1] });
    return button;
  });
  chart.replaceChildren(picture, ...buttons);
  const backs = Array.from({ length: cards - turned }, (_, n) => {
    const back = one("#face-down").content.cloneNode(true);
    one("b", back).textContent = turned + n + 1;
    return back;
  });
  one("#sea").replaceChildren(chart, ...backs);
  one("#sea").scrollLeft = chart.offsetWidth - one("#sea").clientWidth * 0.9;
  showPages(pages);
}

/** Any space can be tapped, but the keyboard stops only where the fleet is or can go. */
function markSpace(button, pawn) {
  const { name, start } = button.space;
  const cost = pawn?.costs[name];
  const isPawn = button.space === pawn;
  button.className = isPawn ? "pawn" : cost ? "near" : start && !pawn ? "start" : "";
  button.tabIndex = button.className ? 0 : -1;
  button.ariaLabel = isPawn ? say("fleet", { name }) : cost ? say("costs", { name, cost }) : name;
  button.replaceChildren(
    isPawn ? one("#pawn").content.cloneNode(true) : cost ? make("b", {}, cost) : "",
  );
}

turning(1, show);
