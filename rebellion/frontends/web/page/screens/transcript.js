// The story so far, in an element that a screen reader follows.

import { reducedMotion } from "page/connection.js";
import { el, words } from "page/dom.js";
import { picture } from "page/pictures.js";

const MOST_PASSAGES = 150;
const MS_A_LETTER = { fast: 4, slow: 16 };
const ASIDES = ["gain", "loss", "note", "reading"];

export const log = el("div.log", { role: "log", "aria-label": "The story" });
export const latestPassage = () => log.lastElementChild;

function addTo(passage, { kind, text, speaker, portrait }) {
  const last = passage.lastElementChild;
  const within = (name, isSame, make) => (last?.classList.contains(name) && isSame ? last : passage.appendChild(make()));
  if (kind === "speech") {
    const make = () => el("div.speech", {}, picture(portrait, "portrait"), el("div", {}, words("p.speaker", speaker)));
    const speech = Object.assign(within("speech", last?.speaker === speaker, make), { speaker });
    speech.lastElementChild.append(el("p", { dir: "auto" }, text));
  } else if (kind === "gain" || kind === "loss") {
    within("changes", true, () => el("p.changes")).append(el(`span.${kind}`, { dir: "auto" }, text), " ");
  } else {
    const names = { heading: "h2.place", chapter: "h2.chapter", choice: "p.chosen", story: "p.story-text" };
    const block = kind === "picture" ? picture(text, "plate") : words(names[kind] ?? `p.${kind}`, text);
    if (block) passage.append(block);
  }
}

/** The whole text is there from the start, and only its ink is delayed. */
function typeOut(passage, msALetter) {
  const walker = document.createTreeWalker(passage, NodeFilter.SHOW_TEXT);
  const texts = [];
  let delay = 0;
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    const spans = (text.data.match(/\S{1,12}\s*|\s+/gu) ?? []).map((word) => {
      delay += word.length * msALetter;
      return el("span.inked", { style: { "animation-delay": `${delay}ms` } }, word);
    });
    text.replaceWith(...spans);
  }
  passage.classList.add("typing");
  setTimeout(() => passage.classList.remove("typing"), delay + 200);
}

/** Says whether any text was still to appear. */
export function finishTyping() {
  const typing = log.querySelectorAll(".typing");
  typing.forEach((passage) => passage.classList.remove("typing"));
  return typing.length > 0;
}

/** Says whether a new passage has begun. Mere changes and notes join the one before. */
export function tell(entries, speed) {
  const begin = () => log.appendChild(el("div.passage", { tabindex: -1 }));
  const anew = entries.some((entry) => !ASIDES.includes(entry.kind));
  let passage = anew ? null : latestPassage();
  if (anew) finishTyping();
  for (const entry of entries) {
    if (entry.kind === "page") log.replaceChildren();
    if (entry.kind === "page" || entry.kind === "skipped") passage = null;
    else addTo((passage ??= begin()), entry);
  }
  while (log.childElementCount > MOST_PASSAGES) log.firstElementChild.remove();
  if (anew && passage && MS_A_LETTER[speed] && !reducedMotion.matches) typeOut(passage, MS_A_LETTER[speed]);
  return anew;
}
