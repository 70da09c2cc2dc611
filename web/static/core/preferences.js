// The player's language and paper: as chosen, or else as the browser suggests.

import { recall, remember } from "./local.js";

const ON_LETTER = "US CA MX PH PR CL CO CR DO GT NI PA SV VE".split(" ");
const A_YEAR = 365 * 24 * 3600;
let justChosen = "";

/** @param {string} tag As in "en-US". */
export function paperOfRegion(tag) {
  const parts = tag.toUpperCase().split(/[-_]/).slice(1);
  return parts.some((part) => ON_LETTER.includes(part)) ? "letter" : "a4";
}

/** @param {readonly (string | null | undefined)[]} wanted @param {string[]} known */
export function bestLanguage(wanted, known) {
  const codes = wanted.map((tag) => tag?.toLowerCase().split(/[-_]/)[0] ?? "");
  return codes.find((code) => known.includes(code)) ?? "en";
}

/** @param {string} name */
function cookie(name) {
  return new RegExp(`(?:^|; )${name}=([^;]*)`).exec(document.cookie)?.[1];
}

export function language() {
  const known = document.documentElement.dataset.languages?.split(" ") ?? [];
  const chosen = [justChosen, recall("language"), cookie("lang")];
  return bestLanguage([...chosen, ...navigator.languages], known);
}

/** @param {string} code */
export function chooseLanguage(code) {
  justChosen = code;
  remember("language", code);
  // biome-ignore lint/suspicious/noDocumentCookie: a server needs it for the first page, and Safari 16 has no other way
  document.cookie = `lang=${code};path=/;max-age=${A_YEAR};samesite=lax`;
}

/** @param {unknown} name */
const isUsual = (name) => name === "a4" || name === "letter";

/** @returns {string} */
export function paper() {
  return [recall("paper"), cookie("paper")].find(isUsual) ?? paperOfRegion(navigator.language);
}

/** @param {string} name Another size is for one job, and is not remembered. */
export function choosePaper(name) {
  if (isUsual(name)) remember("paper", name);
}
