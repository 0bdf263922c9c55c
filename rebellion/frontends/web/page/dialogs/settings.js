// The settings.

import { act } from "page/connection.js";
import { button, section } from "page/controls.js";
import { el, words } from "page/dom.js";

const capital = (text) => text[0].toUpperCase() + text.slice(1);

function picker(id, label, help, values, chosen, pick) {
  const options = values.map((value, index) => el("option", { selected: index === chosen }, capital(value)));
  const change = (event) => pick(event.target.selectedIndex);
  return el("label.row", {}, el("span.about", {}, el("span.name", {}, label), " ", words("span.faint", help)), el("select", { "data-id": id, change }, options));
}

export function settingsBody({ dials, keys, bindable, reset }) {
  const dial = (each) => picker(each.name, each.label, each.help, each.values, each.chosen, (index) => act(each.act, index));
  const key = (each) => picker(each.label, each.label, "", bindable, bindable.indexOf(each.value), (index) => act(each.act, bindable[index]));
  return [
    el("div.rows", {}, dials.map(dial)),
    keys.length > 0 && section("Keys in a fight", el("div.rows.paired", {}, keys.map(key)), button("", "Put the keys back", reset)),
  ];
}
