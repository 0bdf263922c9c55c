// The shop's form and the hiring form. Python works out every sum.

import { act, ask } from "page/connection.js";
import { button, messageLine, submitButton } from "page/controls.js";
import { bare, el, fill, words } from "page/dom.js";
import { picture } from "page/pictures.js";

function tradeForm(given, label, message, ...rows) {
  const others = given.choices.map((choice) => button("stop", choice.label, choice.act));
  const [sums, problem] = [el("dl.sums"), el("div", { "aria-live": "polite" })];
  const fields = () => Object.fromEntries(new FormData(form));
  const update = () => {
    const quote = ask(given.quote, fields());
    fill(sums, quote.sums.map(([name, sum]) => el("div", {}, el("dt", {}, name), el("dd", {}, sum))));
    fill(problem, words("p.message.loss", quote.problem));
    form.querySelectorAll(".worth").forEach((worth) => fill(worth, quote.worth[worth.dataset.field]));
  };
  const confirm = submitButton("primary.stop", label, () => act(given.act, fields()), { "data-id": "trade" });
  const foot = el("div.totals", {}, problem, sums, el("div.verbs", {}, confirm, others));
  const form = el("form.trade", { input: update }, rows, foot);
  update();
  if (message) fill(problem, messageLine(message));
  return form;
}

function stepper(ware, verb, typed) {
  const turn = (by) => {
    box.value = Math.max(0, Math.min(ware.most, (parseInt(box.value, 10) || 0) + by));
    box.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const keydown = (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    turn(by);
    box.select();
  };
  const name = `${verb} ${bare(ware.name)}`;
  const box = el("input.stop", {
    name: ware.field,
    "data-id": ware.field,
    "aria-label": `${name} at ${ware.price}: quantity`,
    inputmode: "numeric",
    autocomplete: "off",
    value: typed[ware.field] ?? "0",
    keydown,
    focus: () => box.select(),
  });
  const step = (sign, by, label) => el("button", { type: "button", tabindex: -1, "aria-label": `${name}: ${label}`, click: () => turn(by) }, sign);
  return el("div.stepper", {}, step("−", -1, "one fewer"), box, step("+", 1, "one more"));
}

function wareRow(ware, verb, typed) {
  const facts = [ware.held > 0 && `you have ${ware.held}`, ware.properties].filter(Boolean).join(" · ");
  const price = el("p.price", {}, `${ware.price} each `, el(`b.worth.${verb === "Buy" ? "loss" : "gain"}`, { "data-field": ware.field }));
  return el(
    "li.row",
    {},
    picture(ware.picture, "icon"),
    el("div.about", {}, words("p.name", ware.name), words("p.faint", ware.description), words("p.facts", facts), words("p.gain", ware.preview)),
    el("div.order", {}, ware.most ? stepper(ware, verb, typed) : words("p.faint", ware.why_none), price),
  );
}

export function shopForm(shop, typed, message) {
  const sides = Object.entries(shop.sides).filter(([, wares]) => wares.length > 0);
  const lists = sides.map(([verb, wares]) =>
    el("fieldset", {}, el("legend", {}, verb), el("ul.rows", {}, wares.map((ware) => wareRow(ware, verb, typed)))),
  );
  const clear = ({ target: { form } }) => {
    form.querySelectorAll("input").forEach((box) => (box.value = "0"));
    form.dispatchEvent(new Event("input"));
  };
  const clearer = el("button.quiet", { type: "button", "aria-keyshortcuts": "c", click: clear }, "Clear the order");
  return tradeForm(shop, "Make the trade", message, lists, clearer);
}

export function hireForm(hire, typed, message) {
  const candidates = hire.candidates.map((each, index) =>
    el(
      "label.row",
      {},
      el(index ? "input" : "input.stop", { type: "radio", name: "who", value: index, checked: index === Number(typed.who ?? 0) }),
      picture(each.picture, "icon"),
      el("span.about", {}, words("span.name", each.name), " ", words("span.faint", each.description)),
    ),
  );
  const ranks = hire.ranks.map(({ field, label, note }) => {
    const value = typed[field] ?? hire.lowest;
    const shown = el("b", { "aria-hidden": "true" }, value);
    const input = (event) => fill(shown, event.target.value);
    const slider = el("input", { type: "range", name: field, "data-id": field, min: hire.lowest, max: hire.highest, value, input });
    return el("label.rank", {}, el("span", {}, label, " ", el("small", {}, note)), slider, shown);
  });
  const group = (title, rows) => el("fieldset", {}, el("legend", {}, title), rows);
  return tradeForm(hire, "Hire", message, group("Who", candidates), group("Ranks", ranks), words("p.faint", hire.terms));
}
