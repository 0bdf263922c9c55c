// A page of a lobby: its choices, beside the figures of the page and of whichever choice is pointed at.

import { choiceList, messageLine, toolBar } from "page/controls.js";
import { el, fill, words } from "page/dom.js";
import { glow, picture } from "page/pictures.js";
import { answerField } from "page/screens/story.js";

function table({ title, columns, rows, marked }) {
  const head = el("tr", {}, columns.map((column) => (column ? el("th", { scope: "col" }, column) : el("td"))));
  const body = rows.map((row, index) => el(index === marked ? "tr.marked" : "tr", {}, row.map((cell) => el("td", {}, cell))));
  const caption = words("caption", title);
  return el("div.table", { tabindex: 0, role: "group", "aria-label": title }, el("table", {}, caption, columns.some(Boolean) && el("thead", {}, head), el("tbody", {}, body)));
}

function cardParts(card, withLines) {
  const pictures = card.pictures.map((name) => picture(name)).filter(Boolean);
  return [
    words("p.grade", card.grade && `Grade ${card.grade}`),
    pictures.length > 0 && el("div.line-up", {}, pictures),
    withLines && card.lines.map((line) => words("p", line)),
    card.tables.map(table),
  ];
}

/** Nothing for a picture so wide that it would be a smear. */
function thumbnail(name) {
  const image = picture(name, "icon");
  const [across, down] = ["--across", "--down"].map((side) => image?.style.getPropertyValue(side));
  return across <= 1.5 * down && image;
}

export function lobbyScreen(screen, { message }) {
  const detail = el("div.card");
  const list = choiceList(screen.choices, {
    more: ({ card }) => card?.lines.map((line) => [" ", el("small", {}, line)]),
    beside: ({ card }) => thumbnail(card?.pictures[0]),
  });
  [...list.children].forEach((row, index) => {
    const { card, label } = screen.choices[index];
    const point = () => fill(detail, card && cardParts(card, false));
    row.addEventListener("focus", point);
    row.addEventListener("mouseenter", point);
    // A finger cannot point at a choice without taking it.
    if (card?.tables.length > 0) row.after(el("details", {}, el("summary", { "aria-label": `Figures: ${label}` }, "Figures"), card.tables.map(table)));
  });
  const top = el("header.top", {}, words("h1", screen.title), words("p.faint", screen.standing), toolBar(screen.tools));
  const hasFigures = (card) => card?.tables.length > 0 || card?.pictures.length > 0;
  const twoColumns = !screen.field && [screen, ...screen.choices].some(({ card }) => hasFigures(card));
  const cover = !hasFigures(screen.card) && picture(screen.picture, "crest");
  const asking = screen.field ? answerField(screen.field) : list;
  const body = el(twoColumns ? "div.lobby.two-columns" : "div.lobby", {}, messageLine(message), el("div.card.own", {}, cover, cardParts(screen.card, true)), asking, detail);
  const node = el("main.page", {}, glow(screen.picture), top, el("div.scroll", {}, body));
  // A choice may only change the page that it is on, as in a deck builder.
  const scrolled = document.querySelector(".page h1")?.textContent === top.firstChild.textContent ? document.querySelector(".page .scroll").scrollTop : 0;
  const settle = (again) => {
    node.lastChild.scrollTop = scrolled;
    (again || node.querySelector("input, .choice") || node.querySelector(".tool")).focus({ preventScroll: true });
  };
  return { node, settle };
}
