// The keys of the menus. Each works a button that is on the screen, found by its aria-keyshortcuts.

import { readOn } from "page/screens/reading.js";

const GUARD_MS = 400;
let deafUntil = 0;

/** Keys and fingers that were busy in a fight must not pick whatever comes next. */
export function ignoreInputBriefly() {
  deafUntil = performance.now() + GUARD_MS;
}

const isTyping = (target) => target.matches("input:not([type=radio], [type=range], [type=checkbox], [type=file])");

/** Digits, and the letters of a layout with no Latin ones, go by their places. */
export function keyName({ key, code }) {
  const [, kind, place] = /^(Key|Digit)(.)$/.exec(code) ?? [];
  if (key === "?" || /^[a-z]$/i.test(key)) return key.toLowerCase();
  return kind === "Digit" || (kind && /^[^ -~]$/.test(key)) ? place.toLowerCase() : key;
}

function moveFocus(scope, by) {
  const rows = [...scope.querySelectorAll(".choice, .stop")].filter((row) => row.offsetParent);
  const at = rows.indexOf(document.activeElement);
  rows.at(at < 0 ? Math.min(0, by) : (at + by) % rows.length)?.focus();
  return rows.length > 0;
}

function handle(event) {
  const { target, key } = event;
  const dialog = document.querySelector("dialog[open]");
  const scope = dialog ?? document.getElementById("screen");
  const by = { ArrowUp: -1, ArrowDown: 1 }[key];
  if (by) return !target.matches("select, [type=radio], [type=range]") && moveFocus(scope, by);
  const isFigure = target.matches("[inputmode=numeric]");
  if (isTyping(target) && !(isFigure ? /^(Escape|F\d|[a-z?])$/i : /^(Escape|F\d)$/).test(key)) return false;
  if (!dialog && readOn(event)) return true;
  const name = key === "F1" ? "?" : keyName(event);
  const worked = [...scope.querySelectorAll("[aria-keyshortcuts]")].find((each) =>
    each.getAttribute("aria-keyshortcuts").split(" ").includes(name),
  );
  if (!event.repeat) worked?.click();
  return Boolean(worked);
}

export function listenForKeys() {
  const deaf = (event) => {
    const held = event.repeat && (event.key === "Enter" || event.key === " ") && !isTyping(event.target);
    if (document.querySelector(".game") || !(held || performance.now() < deafUntil)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("keydown", deaf, true);
  addEventListener("click", deaf, true);
  addEventListener("keydown", (event) => {
    const taken = event.defaultPrevented || event.isComposing || event.ctrlKey || event.metaKey || event.altKey;
    if (!taken && !document.querySelector(".game") && handle(event)) event.preventDefault();
  });
}
