// The main screen: the story, what can be done about it, and the hero.

import { act } from "page/connection.js";
import { choiceList, messageLine, submitButton, toolBar } from "page/controls.js";
import { el, fill, words } from "page/dom.js";
import { hireForm, shopForm } from "page/screens/forms.js";
import { moreSign, prompt, scroller, showPassage, showPrompt } from "page/screens/reading.js";
import { standingParts } from "page/screens/standing.js";
import { tell } from "page/screens/transcript.js";

const top = el("header.top");
const tools = el("div.tool-row");
const side = el("aside.standing", { "aria-label": "Your standing", tabindex: 0 });
const node = el("div.story", {}, top, el("div.sheet", {}, scroller, moreSign), side, tools);
let unread = false;
let wasHidden = false;

export function answerField(field) {
  const box = el("input.stop", {
    name: "answer",
    "data-id": "answer",
    dir: "auto",
    maxlength: field.longest,
    required: field.required,
    placeholder: field.default,
    autocomplete: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const submit = () => (box.value.trim() || !field.required ? act(field.act, box.value.trim()) : box.focus());
  return el("form.field", {}, el("label", {}, el("span", {}, field.label), box), submitButton("primary", field.button ?? "Answer", submit));
}

export function storyScreen(screen, frame) {
  const { prompt: asked, standing } = screen;
  const form = prompt.querySelector("form");
  // What was half typed outlasts a look at the pack, or a refusal.
  const typed = form && !frame.moved ? Object.fromEntries(new FormData(form)) : {};
  const trade = (asked.shop && shopForm(asked.shop, typed, frame.message)) || (asked.hire && hireForm(asked.hire, typed, frame.message));
  const parts = standingParts(standing);
  const scrolled = scroller.scrollTop;
  fill(top, words("h1", standing.place), words("p.faint", standing.region));
  fill(tools, toolBar(screen.tools));
  fill(side, parts);
  side.hidden = parts.length === 0;
  side.classList.toggle("slight", parts.every((part) => part.matches(".extra")));
  unread = tell(frame.entries, frame.text_speed) || unread || !node.isConnected;
  wasHidden ||= Boolean(frame.dialog) || !node.isConnected;
  fill(
    prompt,
    words("h2", asked.title),
    words("p", asked.words),
    trade || messageLine(frame.message),
    asked.field && answerField(asked.field),
    asked.choices.length > 0 && choiceList(asked.choices, { numbered: !(asked.unnumbered || asked.field) }),
  );
  if (typed.answer) prompt.querySelector(".field input")?.setAttribute("value", typed.answer);
  scroller.scrollTop = scrolled;
  const settle = (again) => {
    if (unread || (frame.moved && frame.entries.length > 0)) showPassage(wasHidden, !unread);
    else showPrompt(again);
    unread = wasHidden = false;
  };
  return { node, settle };
}
