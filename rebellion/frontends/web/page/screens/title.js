// The title screen. index.html holds the same cover, so that nothing moves when the menu arrives.

import { choiceList, messageLine, toolBar } from "page/controls.js";
import { bare, el } from "page/dom.js";
import { glow, picture } from "page/pictures.js";

export function titleScreen(screen, { message }) {
  const line = (name, text) => el(name, { dir: "auto" }, text);
  const cover = el("div.cover", {}, picture(screen.picture), line("h1", screen.title), line("p.subtitle", screen.subtitle), line("p.author", screen.author));
  const tools = toolBar(screen.tools);
  tools.append(el("a.tool", { href: "notices.html", target: "_blank" }, "Notices"));
  document.title = bare(screen.title);
  const menu = el("div.beneath", {}, messageLine(message), choiceList(screen.choices), tools);
  return { node: el("main.title", {}, glow(screen.picture), cover, menu) };
}
