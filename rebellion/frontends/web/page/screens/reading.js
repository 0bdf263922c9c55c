// Scrolls the story, so that a new passage is read from its start and nobody chooses what they have not seen.

import { reducedMotion } from "page/connection.js";
import { el } from "page/dom.js";
import { finishTyping, latestPassage, log } from "page/screens/transcript.js";

const MARGIN = 28;
const PAGE_SHARE = 0.8;

export const prompt = el("div.prompt");
export const scroller = el("main.scroll", {}, el("div.column", {}, log, prompt));
export const moreSign = el("button.more", { type: "button", tabindex: -1, "aria-hidden": "true", hidden: true, click: turnPage }, "More ▾");

const firstControl = () => prompt.querySelector(".field input, .stop, .choice:not([aria-disabled])");
const topOf = (node) => node.getBoundingClientRect().top - scroller.getBoundingClientRect().top + scroller.scrollTop;
const isUnread = () => topOf(prompt) + MARGIN > scroller.scrollTop + scroller.clientHeight;
const behavior = () => (reducedMotion.matches ? "instant" : "smooth");

function turnPage() {
  scroller.scrollBy({ top: scroller.clientHeight * PAGE_SHARE, behavior: behavior() });
}

function focusPrompt() {
  const control = firstControl();
  // On a phone a keyboard would come up over the question.
  const waits = control?.matches("input") && document.documentElement.classList.contains("by-touch");
  (waits ? latestPassage() : control)?.focus({ preventScroll: true });
}

function followScroll() {
  moreSign.hidden = !isUnread();
}

scroller.addEventListener("scroll", followScroll, { passive: true });
new ResizeObserver(followScroll).observe(scroller);
log.addEventListener("click", finishTyping);

/** With `onlyItsEnd`, the passage has been read, and something has been added to it. */
export function showPassage(atOnce, onlyItsEnd) {
  const passage = latestPassage() ?? prompt;
  const start = (onlyItsEnd && passage.lastElementChild) || passage;
  const top = Math.max(0, Math.min(topOf(start) - MARGIN, scroller.scrollHeight - scroller.clientHeight));
  const fits = topOf(prompt) + MARGIN <= top + scroller.clientHeight;
  scroller.scrollTo({ top, behavior: atOnce ? "instant" : behavior() });
  if (fits && !passage.classList.contains("typing")) focusPrompt();
  else passage.focus({ preventScroll: true });
  moreSign.hidden = fits;
}

export function showPrompt(again) {
  if (again) again.focus({ preventScroll: true });
  else if (isUnread()) latestPassage()?.focus({ preventScroll: true });
  else focusPrompt();
  followScroll();
}

/** Says whether the key was one for reading on. */
export function readOn({ key, target }) {
  if (!scroller.isConnected) return false;
  const page = { PageUp: -1, PageDown: 1 }[key];
  if (page) {
    scroller.scrollBy({ top: page * scroller.clientHeight * PAGE_SHARE });
    return true;
  }
  const goesOn = (key === "Enter" || key === " ") && (target === document.body || log.contains(target));
  const choosesUnseen = /^\d$/.test(key) && log.contains(target) && isUnread();
  if (!goesOn && !choosesUnseen) return false;
  if (!finishTyping() && isUnread()) scroller.scrollBy({ top: scroller.clientHeight * PAGE_SHARE });
  if (!isUnread()) focusPrompt();
  return true;
}
