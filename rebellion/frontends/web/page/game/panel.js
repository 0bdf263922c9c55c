// A game's side panel and its notices, as HTML: see graphics/panels.py.

import { tellGame } from "page/connection.js";
import { el, fill, words } from "page/dom.js";
import { css } from "page/game/marks.js";
import { picture } from "page/pictures.js";

// devices.js works whatever has a data-control.
const control = (name, given, ...children) =>
  el(`button.${name}`, { type: "button", "data-control": given.control }, given.key && [el("kbd", {}, given.key), " "], children);

// To Python, True is a number too.
const share = (value) => Number(value).toFixed(2);
const setText = (node, text) => node.textContent !== text && fill(node, text);

/** Each part gives a node and a way to bring it up to date, so that a bar can move without the rest being rebuilt. */
function gauge(given, kind = "") {
  const [figure, bar] = [el("b"), el("div.bar", { style: { "--colour": css(given.colour) } })];
  const input = (event) => {
    tellGame("hold", "keys", "slider", `${given.control}=${event.target.value}`);
    tellGame("release", "keys", "slider");
  };
  const slider = given.control && el("input", { type: "range", "aria-label": given.label, input });
  const update = (now) => {
    setText(figure, kind ? "" : `${now.value}/${now.most}`);
    if (slider) Object.assign(slider, { max: now.most, value: now.value });
    else for (const part of ["filled", "trail", "pulse"]) bar.style.setProperty(`--${part}`, share(now[part]));
  };
  return { node: el(`div.meter.${kind}`, {}, words("span", given.label), " ", figure, slider || bar), update };
}

function slot(given) {
  const node = control("slot", given, picture(given.icon, "icon"), words("span", given.name), given.cost > 0 && [" ", el("b", {}, given.cost)]);
  const update = (now) => {
    node.style.setProperty("--filled", share(now.charged));
    node.classList.toggle("ready", now.charged >= 1);
  };
  return { node, update };
}

function counter([label]) {
  const figure = el("b");
  return { node: el("div.meter", {}, words("span", label), " ", figure), update: ([, value]) => setText(figure, value) };
}

/** A list that is rebuilt only when `identity` says that its members have changed. */
function list(name, make, identity) {
  const node = el(`div.${name}`);
  let [parts, built] = [[], ""];
  const update = (members) => {
    const wanted = JSON.stringify(members.map(identity));
    if (wanted !== built) {
      [parts, built] = [members.map((member) => make(member)), wanted];
      fill(node, parts.map((part) => part.node));
    }
    parts.forEach((part, index) => part.update?.(members[index]));
  };
  return { node, update };
}

function heading([title, portrait]) {
  const who = portrait && el("div.who", {}, picture(portrait.sprite, "portrait"), el("div", {}, words("p.name", portrait.name), words("p.detail", portrait.detail)));
  return { node: el("div", {}, words("h1", title), who) };
}

export function createPanel() {
  const ofGauge = (each) => [each.label, each.colour, each.control];
  const headline = list("headline", (each) => gauge(each, "long"), ofGauge);
  const states = el("p.states");
  const lists = {
    heading: list("heading", heading, (each) => each),
    gauges: list("gauges", gauge, ofGauge),
    slots: list("slots", slot, (each) => ({ ...each, charged: 0 })),
    counters: list("counters", counter, ([label]) => label),
    small_gauges: list("counters", (each) => gauge(each, "small"), ofGauge),
    buttons: list("buttons", (each) => ({ node: control("", each, each.label) }), (each) => each),
  };
  const [first, second, ...rest] = Object.values(lists).map((each) => each.node);

  function update(panel) {
    const members = { ...panel, heading: [[panel.title, panel.portrait]] };
    headline.update(panel.headline ? [panel.headline] : []);
    setText(states, panel.states.join(", "));
    for (const [name, each] of Object.entries(lists)) each.update(members[name]);
  }

  return { node: el("div.panel", {}, first, second, states, rest), headline: headline.node, update };
}

export function noticeSheet({ title, lines, controls, buttons }) {
  const head = el("tr", {}, el("td"), el("th", { scope: "col" }, "Control"), el("th", { scope: "col" }, "Mouse"));
  const rows = controls.map(([action, keys, mouse]) => el("tr", {}, el("th", { scope: "row" }, action), el("td", {}, keys), el("td", {}, mouse)));
  const offered = buttons.filter((each) => each.control !== "full" || document.fullscreenEnabled);
  return el(
    "div.notice",
    { role: "alertdialog", "aria-labelledby": "notice-title", "aria-describedby": "notice-lines" },
    el("h2", { id: "notice-title", dir: "auto" }, title),
    el("div", { id: "notice-lines" }, lines.map((line) => words("p", line))),
    rows.length > 0 && el("table", {}, el("thead", {}, head), el("tbody", {}, rows)),
    rows.length > 0 && el("p.for-fingers", {}, "Tap or drag on the field. The buttons do the rest."),
    el("div.buttons", {}, offered.map((each) => control("", each, each.label))),
  );
}
