// The page's one line to Python: see presenter.py.

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export let presenter;
let games, render, onCrash;
const fingersFirst = matchMedia("(pointer: coarse)");
let byTouch = fingersFirst.matches;

/** A fault is said on the page, which would otherwise just stand still. */
export function guarded(call) {
  try {
    return call();
  } catch (error) {
    onCrash(error);
    throw error;
  }
}

function noteDevice(touch) {
  byTouch = touch;
  document.documentElement.classList.toggle("by-touch", touch);
}

export function connect(given, renderFrame, showCrash) {
  [presenter, games, render, onCrash] = [given, given.games, renderFrame, showCrash];
  noteDevice(byTouch);
  addEventListener("pointerdown", (event) => noteDevice(event.pointerType !== "mouse" || fingersFirst.matches), true);
  // A phone's own keyboard sends keys too.
  addEventListener("keydown", (event) => event.target.matches?.("input") || noteDevice(false), true);
  refresh();
}

export const show = (frame) => guarded(() => render(JSON.parse(frame())));
export const refresh = () => show(() => presenter.frame());
export const endGame = () => show(() => presenter.end_game());

export function act(number, value = null) {
  games.note_player(byTouch, reducedMotion.matches);
  show(() => presenter.act(number, JSON.stringify(value)));
}

export const ask = (number, value) => guarded(() => JSON.parse(presenter.ask(number, JSON.stringify(value))));
export const pixelsOf = (name) => JSON.parse(presenter.picture(name));
export const tickGame = (seconds) => guarded(() => JSON.parse(games.tick(seconds)));
export const tellGame = (...event) => guarded(() => games.take(JSON.stringify(event)));
