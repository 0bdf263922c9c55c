// A question that must be answered before anything else can be shown.

import { choiceList, messageLine } from "page/controls.js";
import { el, words } from "page/dom.js";

export function questionScreen(screen, { message }) {
  const sheet = el("div.column", {}, words("h1", screen.title), messageLine(message), el("p", { role: "alert" }, screen.words), choiceList(screen.choices));
  return { node: el("main.question", {}, sheet) };
}
