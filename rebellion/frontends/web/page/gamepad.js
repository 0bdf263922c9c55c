// Reads the gamepad, which sends no events.

// In the order of the standard gamepad.
const PAD = ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "", "", "up", "down", "left", "right"];
const STICK_PUSHED = 0.37;

export function directions(across, down, least) {
  return [across < -least && "left", across > least && "right", down < -least && "up", down > least && "down"].filter(Boolean);
}

export function pads() {
  try {
    return [...navigator.getGamepads()].filter(Boolean);
  } catch {
    // A frame may be forbidden the gamepad.
    return [];
  }
}

export const padsPressed = (least = STICK_PUSHED) =>
  pads().flatMap((pad) => [...PAD.filter((name, index) => name && pad.buttons[index]?.pressed), ...directions(pad.axes[0], pad.axes[1], least)]);
