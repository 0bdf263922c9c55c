// The buttons, meters and messages that every screen uses.

import { act } from "page/connection.js";
import { bare, el, words } from "page/dom.js";

const KEY_NAMES = { Escape: "Esc" };

/** `id` finds it again in the next frame, so that it keeps the focus. */
export const button = (name, label, number, { id = label, ...attributes } = {}) =>
  el(`button.${name}`, { type: "button", "data-id": id, click: () => act(number), ...attributes }, label);

/** A form's button, which Enter also presses. It listens for the click, since a frame may forbid forms to be sent. */
export function submitButton(name, label, submit, attributes = {}) {
  const click = (event) => {
    event.preventDefault();
    submit();
  };
  return el(`button.${name}`, { click, ...attributes }, label);
}

export function choiceList(choices, { numbered = true, more = () => null, beside = () => null } = {}) {
  let count = 0;
  const rows = choices.map((choice) => {
    const number = numbered && choice.act && ++count < 10 ? String(count) : "";
    const attributes = {
      type: "button",
      "data-id": choice.label,
      "data-number": choice.act ? number || (numbered && " ") : "×",
      "aria-keyshortcuts": number,
      "aria-disabled": !choice.act && "true",
      // The second click of a double click would land on the next scene's choice.
      click: (event) => choice.act && (event.detail < 2 || choices.length === 1) && act(choice.act),
    };
    const text = el("span", { dir: "auto" }, el("span.label", {}, choice.label), choice.note && [" ", el("small", {}, choice.note)], more(choice));
    return el("button.choice", attributes, text, beside(choice));
  });
  return el("div.choices", { role: "group", "aria-label": "Choices" }, rows);
}

export function toolBar(tools) {
  const buttons = tools.map(({ label, act: number, key, spare, note }) =>
    button(spare ? "tool.spare" : "tool", label, number, {
      id: key,
      title: note,
      "aria-keyshortcuts": key,
      "data-key": KEY_NAMES[key] ?? key.toUpperCase(),
    }),
  );
  return el("nav.tools", { "aria-label": "Tools" }, buttons);
}

export function meter(label, value, [now, most] = [], kind = "") {
  const bar = most > 0 && el("div.bar", { style: { "--filled": Math.max(0, Math.min(1, now / most)) } });
  return el(`div.meter.${kind}`, {}, el("span", { dir: "auto" }, label), " ", el("b", { dir: "auto" }, value), bar);
}

export const messageLine = (message) =>
  message && el(`p.message.${message.kind}`, { role: "alert", dir: "auto" }, message.text);

export const section = (title, ...children) => el("section", {}, words("h3", title), children);

export function saveFile({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  el("a", { href, download: bare(name) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
