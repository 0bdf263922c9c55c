// Runs whichever game is under way: passes it time, and shows what it draws.

import { endGame, guarded, tellGame, tickGame } from "page/connection.js";
import { el, fill, words } from "page/dom.js";
import { createField } from "page/game/field.js";
import { listenToDevices } from "page/game/devices.js";
import { createPanel, noticeSheet } from "page/game/panel.js";
import { touchControls } from "page/game/touch.js";
import { ignoreInputBriefly } from "page/keys.js";

const FRAME = 1 / 60;
const JITTER = 0.002;
let current = null;

function finish() {
  current = null;
  endGame();
}

function unseenGame(screen) {
  const work = () => (tickGame(0).done ? finish() : setTimeout(work));
  setTimeout(work, 50);
  const sheet = el("div.column", {}, words("h1", screen.title), el("p", { role: "status" }, screen.words), el("progress", { "aria-label": screen.words }));
  return { node: el("main.game.question", {}, sheet), settle() {} };
}

function shownGame(screen) {
  const stop = new AbortController();
  const [field, panel] = [createField(screen), createPanel()];
  const [caption, notice] = [el("p.caption", { "aria-live": "polite", dir: "auto" }), el("div.veil", { hidden: true })];
  const style = Object.fromEntries(Object.entries(screen.colours).map(([name, colour]) => [`--frame-${name}`, colour]));
  const stage = el("div.stage", {}, panel.headline, field.node, caption);
  const node = el(`main.game.shown.${screen.ornament}`, { style, tabindex: -1 }, stage, panel.node, touchControls(screen, field, stop.signal), notice);
  const pollPad = listenToDevices(node, field, notice, stop.signal);
  let before = null;
  let said = "";

  function showNotice(given) {
    notice.hidden = !given;
    fill(notice, given && noticeSheet(given));
    (notice.querySelector("[data-control=go]") ?? node).focus({ preventScroll: true });
  }

  const nextFrame = () => requestAnimationFrame((now) => guarded(() => frame(now)));

  function frame(now) {
    // Measured time would give some frames two steps and others none.
    const seconds = (now - (before ?? now)) / 1000;
    before = now;
    pollPad();
    const drawn = tickGame(Math.abs(seconds - FRAME) < JITTER ? FRAME : seconds);
    field.paint(drawn);
    if (drawn.panel) panel.update(drawn.panel);
    if ("notice" in drawn) showNotice(drawn.notice);
    if (drawn.caption !== said) fill(caption, (said = drawn.caption));
    if (!drawn.done) return nextFrame();
    stop.abort();
    if (document.fullscreenElement) document.exitFullscreen();
    ignoreInputBriefly();
    finish();
  }

  const away = () => tellGame("away");
  for (const type of ["blur", "pagehide", "gamepaddisconnected"]) addEventListener(type, away, { signal: stop.signal });
  document.addEventListener("visibilitychange", away, { signal: stop.signal });
  nextFrame();
  return { node, settle: () => node.focus({ preventScroll: true }) };
}

export function gameScreen(screen) {
  return (current ??= screen.unseen ? unseenGame(screen) : shownGame(screen));
}
