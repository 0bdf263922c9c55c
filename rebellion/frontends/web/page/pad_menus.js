// Works the menus by gamepad. It moves the focus and presses what has it, so no screen need know of it.

import { pads, padsPressed } from "page/gamepad.js";

const KEYS = { B: "Escape", Start: "Escape", X: "j", Y: "i", Back: "m" };
const WAYS = { up: -1, down: 1, left: -1, right: 1 };
const CONTROLS = "button:not([tabindex='-1']), select, summary, input:not([type=file])";
// Further than in a game, so that a push is seldom two directions at once.
const STICK_PUSHED = 0.72;
const [FIRST_REPEAT_MS, REPEAT_MS] = [400, 120];
const SCROLL_SHARE = 0.6;

const scope = () => document.querySelector("dialog[open]") ?? document.getElementById("screen");

/** Says whether the page took it. */
const sendKey = (key) => !document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));

/** Says whether there was any further to go. */
function scroll(by) {
  const box = scope().querySelector(".scroll");
  const before = box?.scrollTop;
  box?.scrollBy({ top: by * box.clientHeight * SCROLL_SHARE, behavior: "instant" });
  return box?.scrollTop !== before;
}

function moveFocus(by) {
  const controls = [...scope().querySelectorAll(CONTROLS)].filter((each) => each.offsetParent && !each.disabled);
  const at = controls.indexOf(document.activeElement);
  // From the text, what is unread is read first.
  if (at < 0 && (scroll(by) || (by > 0 && sendKey("Enter")))) return;
  controls.at(at < 0 ? Math.min(0, by) : (at + by) % controls.length)?.focus();
}

/** Says whether the control has a value to turn. */
function turn(control, by) {
  if (control.matches("select")) {
    control.selectedIndex = (control.selectedIndex + by + control.length) % control.length;
    control.dispatchEvent(new Event("change", { bubbles: true }));
  } else if (control.matches("[type=range]")) {
    control.stepUp(by);
    control.dispatchEvent(new Event("input", { bubbles: true }));
  } else {
    return control.matches("[inputmode=numeric]") && sendKey(by < 0 ? "ArrowLeft" : "ArrowRight");
  }
  return true;
}

function choose(control) {
  if (control.matches("select")) turn(control, 1);
  else if (control.matches("button, summary, [type=radio]")) control.click();
  else if (control.form) control.form.querySelector("button:not([type=button])")?.click();
  else if (!sendKey("Enter")) moveFocus(1);
}

function press(name) {
  const control = document.activeElement;
  document.documentElement.classList.add("by-pad");
  if (name === "A") choose(control);
  else if (name === "LB" || name === "RB") scroll(name === "LB" ? -1 : 1);
  else if (name in KEYS) scope().querySelector(`[aria-keyshortcuts~="${KEYS[name]}"]`)?.click();
  else if (name === "up" || name === "down" || (name in WAYS && !turn(control, WAYS[name]))) moveFocus(WAYS[name]);
}

export function listenForPad() {
  // When each held button next counts. Those held through the end of a game have had their turn.
  let due = new Map();
  let polling = false;

  function poll(now) {
    polling = pads().length > 0;
    if (polling) requestAnimationFrame(poll);
    const inGame = Boolean(document.querySelector(".game"));
    const held = padsPressed(STICK_PUSHED);
    const name = !inGame && held.find((each) => (due.get(each) ?? 0) <= now);
    const wait = due.has(name) ? REPEAT_MS : FIRST_REPEAT_MS;
    due = new Map(held.map((each) => [each, inGame ? Infinity : (due.get(each) ?? 0)]));
    if (!name) return;
    due.set(name, name in WAYS ? now + wait : Infinity);
    press(name);
  }

  const begin = () => polling || poll(performance.now());
  addEventListener("gamepadconnected", begin);
  addEventListener("pointerdown", () => document.documentElement.classList.remove("by-pad"));
  begin();
}
