// The choice of hero.

import { button, messageLine, meter, toolBar } from "page/controls.js";
import { el, words } from "page/dom.js";
import { picture } from "page/pictures.js";

function card(hero, index) {
  const traits = (kind, texts) => texts.map((text) => words(`li.${kind}`, text));
  const listed = [...traits("gain", hero.strengths), ...traits("loss", hero.weaknesses)];
  const figures = hero.figures.map((each) => meter(each.label, each.value, [each.value, each.best], each.id === "health" ? "health" : ""));
  return el(
    "article.hero",
    {},
    el("header", {}, picture(hero.portrait, "portrait"), el("div", {}, words("h2", hero.label), words("p.faint", hero.note))),
    words("p", hero.description),
    el("div.figures", {}, figures),
    listed.length > 0 && el("ul.traits", {}, listed),
    words("p.faint", hero.kit.length > 0 && `Carries: ${hero.kit.join(", ")}`),
    button("primary.stop", `Play as ${hero.label}`, hero.act, { "aria-keyshortcuts": index < 9 && index + 1 }),
  );
}

export function heroesScreen(screen, { message }) {
  const top = el("header.top", {}, el("h1", {}, "Who will you be?"), toolBar(screen.tools));
  const body = el("div.scroll", {}, messageLine(message), el("div.heroes", {}, screen.heroes.map(card)));
  const node = el("main.page", {}, top, body);
  return { node, settle: (again) => (again || node.querySelector(".stop")).focus({ preventScroll: true }) };
}
