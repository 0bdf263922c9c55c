// Touch: a stick and a button under the field. On the field a finger is the mouse, or a stick where a game allows it.

import { tellGame } from "page/connection.js";
import { el } from "page/dom.js";
import { directions } from "page/gamepad.js";

const REACH = 36;
const DEAD_ZONE = 9;
const TAP_MS = 200;
// Gives eight equal sectors.
const SLANT = Math.sin(Math.PI / 8);

/** Follows one finger from where it lands. `begin` gives what to do as it moves and when it lifts. */
function followFingers(node, signal, begin) {
  const fingers = new Map();
  const on = (type, listener) => node.addEventListener(type, (event) => event.pointerType !== "mouse" && listener(event), { signal });
  on("pointerdown", (event) => {
    // Or the browser would add a mouse click of its own.
    event.preventDefault();
    fingers.set(event.pointerId, begin(event));
  });
  on("pointermove", (event) => fingers.get(event.pointerId)?.move(event));
  for (const ending of ["pointerup", "pointercancel"]) {
    on(ending, (event) => {
      fingers.get(event.pointerId)?.end(event);
      fingers.delete(event.pointerId);
    });
  }
}

/** The centre trails after the finger, so that turning back takes only a short stroke. */
function steer(knob, x, y) {
  let moved = false;
  const push = (across, down) => {
    const length = Math.hypot(across, down);
    knob.style.translate = `${across}px ${down}px`;
    tellGame("stick", length < DEAD_ZONE ? [] : directions(across / length, down / length, SLANT));
  };
  return {
    move({ clientX, clientY }) {
      const length = Math.hypot(clientX - x, clientY - y);
      if (length > REACH) [x, y] = [clientX - ((clientX - x) * REACH) / length, clientY - ((clientY - y) * REACH) / length];
      moved ||= length >= DEAD_ZONE;
      if (moved) push(clientX - x, clientY - y);
    },
    end() {
      if (moved) push(0, 0);
      return moved;
    },
  };
}

export function touchControls(screen, field, signal) {
  const knob = el("div.knob");
  const stick = el("div.stick", { "aria-hidden": "true" }, knob);
  const point = (event) => tellGame("point", ...field.spotOf(event));
  const press = (event) => {
    point(event);
    tellGame("click", "touch", "left");
  };
  const release = () => tellGame("release", "touch", "left");

  followFingers(stick, signal, (event) => {
    const box = stick.getBoundingClientRect();
    const finger = steer(knob, box.left + box.width / 2, box.top + box.height / 2);
    finger.move(event);
    return finger;
  });
  followFingers(field.node, signal, (first) => {
    if (!screen.drag_steers) {
      press(first);
      return { move: point, end: release };
    }
    const finger = steer(knob, first.clientX, first.clientY);
    const end = (last) => {
      if (finger.end() || last.timeStamp - first.timeStamp > TAP_MS) return;
      press(last);
      release();
    };
    return { move: finger.move, end };
  });
  const primary = el("button.fire", { type: "button", "data-control": screen.primary }, screen.primary);
  return el("div.thumbs", {}, screen.has_thumbs && [screen.has_stick && stick, primary]);
}
