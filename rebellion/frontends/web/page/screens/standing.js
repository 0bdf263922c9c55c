// The hero's standing: beside the story on a wide screen, and above it on a narrow one.

import { meter } from "page/controls.js";
import { el, words } from "page/dom.js";
import { picture } from "page/pictures.js";

const listed = (title, text) => text && el("section.extra", {}, el("h2", {}, title), words("p", text));

export function standingParts(now) {
  const face = picture(now.portrait, "portrait");
  const name = [words("p.name", now.hero), words("p.faint", now.level !== null && `Level ${now.level}`)];
  const attribute = ({ label, value, bonus }) =>
    el("div.meter", {}, el("span", {}, label), " ", el("b", {}, bonus !== 0 && el("small", {}, `${bonus > 0 ? "+" : ""}${bonus} gear `), value));
  return [
    picture(now.view, "view.extra"),
    (face || name.some(Boolean)) && el("div.who", {}, face, el("div", {}, name)),
    now.meters.length > 0 && el("div.meters", {}, now.meters.map((each) => meter(each.label, each.value, each.meter ?? [], each.kind))),
    now.attributes.length > 0 && el("div.attributes.extra", {}, now.attributes.map(attribute)),
    listed("Goal", now.goal),
    listed("Equipped", now.equipped.join(", ")),
    listed("Pack", now.carried.join(", ")),
  ].filter(Boolean);
}
