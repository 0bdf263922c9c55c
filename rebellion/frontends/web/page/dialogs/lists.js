// The dialogs that are lists: the pack, and those that are only read.

import { button, section } from "page/controls.js";
import { el, words } from "page/dom.js";
import { picture } from "page/pictures.js";

function note({ name, text, done, won, faint }) {
  const mark = (done || won) && el("span.unseen", {}, done ? "Done: " : "Achieved: ");
  const classes = [(done || won) && "ticked", (done || faint) && "faint"].filter(Boolean).join(".");
  return el(`li.${classes}`, { dir: "auto" }, mark, name && el("b", {}, name), name && text && " · ", text);
}

function contents(sections, shown) {
  const link = ({ title }, index) => {
    const click = () => {
      shown[index].tabIndex = -1;
      shown[index].focus({ preventScroll: true });
      shown[index].scrollIntoView();
    };
    return el("button.tool", { type: "button", "aria-keyshortcuts": index < 9 && index + 1, "data-key": index < 9 && index + 1, click }, title.split(",")[0]);
  };
  return el("nav.contents", { "aria-label": "Headings" }, sections.map(link));
}

export function listsBody({ sections, empty, indexed }) {
  const keyRow = ([key, meaning]) => el("div", {}, el("dt", {}, el("kbd", {}, key)), el("dd", {}, meaning));
  const shown = sections.map((each) =>
    section(each.title, each.notes && el("ul.notes", {}, each.notes.map(note)), each.keys && el("dl.keys", {}, each.keys.map(keyRow)), words("p", each.words)),
  );
  return shown.length > 0 ? [indexed && shown.length > 2 && contents(sections, shown), shown] : words("p.faint", empty);
}

function packRow(row) {
  const name = el("p.name", { dir: "auto" }, row.name, row.standing && [" ", el("span.tag", {}, row.standing)]);
  const { choice } = row;
  return el(
    "li.row",
    {},
    picture(row.picture, "icon"),
    el("div.about", {}, name, words("p.faint", row.description), words("p.facts", row.properties), words("p.gain", row.preview)),
    choice && button("stop", choice.label, choice.act, { id: row.id, "aria-label": `${choice.label}: ${row.name}` }),
  );
}

export function packBody({ groups }) {
  const shown = groups.map((group) => section(group.title, words("p.faint", group.advice), el("ul.rows", {}, group.rows.map(packRow))));
  return shown.length > 0 ? shown : words("p.faint", "You carry nothing.");
}
