// The one dialog that can be open over a screen.

import { act } from "page/connection.js";
import { button, choiceList, messageLine } from "page/controls.js";
import { listsBody, packBody } from "page/dialogs/lists.js";
import { mapBody } from "page/dialogs/map.js";
import { savesBody } from "page/dialogs/saves.js";
import { settingsBody } from "page/dialogs/settings.js";
import { el, fill, words } from "page/dom.js";
import { glow, picture } from "page/pictures.js";
import { standingParts } from "page/screens/standing.js";

const BODIES = {
  question: (given) => [given.words && el("p", { id: "dialog-words", dir: "auto" }, given.words), choiceList(given.choices)],
  standing: (given) => el("div.standing.whole", {}, standingParts(given.standing)),
  lists: listsBody,
  pack: packBody,
  map: mapBody,
  saves: savesBody,
  settings: settingsBody,
};
const ALSO_CLOSED_BY = { Pack: "i", Journal: "j", Help: "?" };
const node = document.body.appendChild(el("dialog", { "aria-labelledby": "dialog-title", "aria-describedby": "dialog-words" }));
let shown = null;

node.addEventListener("cancel", (event) => {
  // A file chooser's own cancel event bubbles up to here.
  if (event.target !== node) return;
  event.preventDefault();
  act(shown.close);
});
node.addEventListener("click", (event) => {
  const onSplash = shown?.kind === "splash" && event.target.isConnected && !event.target.closest("button");
  if (shown && event.detail < 2 && (event.target === node || onSplash)) act(shown.close);
});

export const isDialogOpen = () => node.open;

export function closeDialog() {
  shown = null;
  node.close();
  node.replaceChildren();
}

function splash(given) {
  const lines = el("div", { id: "dialog-words" }, given.lines.map((line) => words("p", line)));
  const onward = button("primary.stop", "Continue", given.close, { "aria-keyshortcuts": "Escape" });
  return [glow(given.picture), el("div.cover", {}, picture(given.picture), el("h2", { id: "dialog-title", dir: "auto" }, given.title), lines, onward)];
}

function sheet(given, message) {
  const keys = ["Escape", given.kind === "map" ? "m" : ALSO_CLOSED_BY[given.title]].filter(Boolean).join(" ");
  const close = button("tool", "Close", given.close, { "aria-keyshortcuts": keys, "data-key": "Esc" });
  const top = el("div.top", {}, el("h2", { id: "dialog-title", dir: "auto" }, given.title), words("p.faint", given.aside), close);
  return [top, el("div.scroll", { tabindex: 0, role: "group", "aria-labelledby": "dialog-title" }, BODIES[given.kind](given)), messageLine(message)];
}

export function showDialog(given, message) {
  const same = shown?.kind === given.kind && shown.title === given.title;
  const [focus, scrolled] = same ? [document.activeElement.dataset.id, node.querySelector(".scroll")?.scrollTop] : [];
  // Opened afresh, so that a screen reader announces it.
  if (!same) node.close();
  shown = given;
  node.className = `as-${given.kind}`;
  fill(node, given.kind === "splash" ? splash(given) : sheet(given, message));
  if (!node.open) node.showModal();
  const again = focus && [...node.querySelectorAll("[data-id]")].find((each) => each.dataset.id === focus);
  const byTouch = document.documentElement.classList.contains("by-touch");
  const first = node.querySelector(byTouch ? ".choice, button.stop" : ".choice, .stop") ?? node.querySelector(".scroll");
  (again || first).focus({ preventScroll: true });
  node.querySelector(".scroll")?.scrollTo(0, scrolled ?? 0);
}
