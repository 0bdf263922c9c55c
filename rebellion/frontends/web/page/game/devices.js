// Passes the keyboard, the mouse and the gamepad to the game. What each works is for games/devices.py to say.

import { tellGame } from "page/connection.js";
import { padsPressed } from "page/gamepad.js";

const MOUSE = ["left", "middle", "right"];
const WHEEL_REST_MS = 250;

function obey(control) {
  if (control !== "full" || !document.fullscreenEnabled) return;
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen().catch(() => {});
}

const deviceOf = (event) => (event.pointerType === "mouse" ? "mouse" : event.pointerType ? "touch" : "keys");

function listenToKeys(notice, on) {
  on(window, "keydown", (event) => {
    const { target, key } = event;
    const presses = (key === "Enter" || key === " ") && target.matches("button") && target.dataset.control !== "go";
    const slides = target.matches("input") && key.startsWith("Arrow");
    const leaves = key === "Tab" && !notice.hidden;
    if (presses || slides || leaves || event.ctrlKey || event.metaKey || event.altKey) return;
    const control = tellGame("key", event.code, key, event.repeat);
    if (control) event.preventDefault();
    if (!event.repeat) obey(control);
  });
  on(window, "keyup", (event) => tellGame("release", "keys", event.code));
}

function listenToButtons(node, notice, on) {
  const controlOf = (event) => event.target.closest("[data-control]")?.dataset.control;
  let beganOnNotice = false;
  on(node, "pointerdown", (event) => {
    beganOnNotice = notice.contains(event.target);
    if (controlOf(event) && !beganOnNotice) tellGame("hold", deviceOf(event), event.pointerId, controlOf(event));
  });
  // The focus stays on the field, or Space would press the button again.
  on(node, "mousedown", (event) => controlOf(event) && event.preventDefault());
  for (const ending of ["pointerup", "pointercancel"]) on(window, ending, (event) => tellGame("release", deviceOf(event), event.pointerId));
  on(node, "click", (event) => {
    const control = controlOf(event) ?? (event.target === notice && "go");
    // The panel has had its press already, and the tap that opened a notice must not also answer it.
    if (!control || (event.detail > 0 && !beganOnNotice)) return;
    obey(tellGame("hold", deviceOf(event), "click", control));
    tellGame("release", deviceOf(event), "click");
  });
}

function listenToMouse(node, field, on) {
  let wheeled = -Infinity;
  const point = (event) => tellGame("point", ...(event.target.closest(".panel") ? [null, null] : field.spotOf(event)));
  on(node, "pointermove", (event) => event.pointerType === "mouse" && point(event));
  on(field.node, "mousedown", (event) => {
    event.preventDefault();
    node.focus({ preventScroll: true });
    point(event);
    tellGame("click", "mouse", MOUSE[event.button] ?? "");
  });
  on(window, "mouseup", (event) => tellGame("release", "mouse", MOUSE[event.button] ?? ""));
  on(node, "contextmenu", (event) => event.preventDefault());
  on(field.node, "wheel", (event) => {
    event.preventDefault();
    // A touchpad sends dozens for one stroke.
    if (event.deltaY && event.timeStamp - wheeled > WHEEL_REST_MS) tellGame("wheel", event.deltaY < 0 ? "wheel_up" : "wheel_down");
    wheeled = event.timeStamp;
  });
}

/** Gives a function to call in each frame, since a gamepad sends no events. */
export function listenToDevices(node, field, notice, signal) {
  const on = (target, type, listener) => target.addEventListener(type, listener, { signal, passive: false });
  // The press that began the game must not also answer its first page.
  let last = String(padsPressed());
  listenToKeys(notice, on);
  listenToButtons(node, notice, on);
  listenToMouse(node, field, on);
  return () => {
    const pressed = padsPressed();
    if (String(pressed) !== last) tellGame("pad", pressed);
    last = String(pressed);
  };
}
