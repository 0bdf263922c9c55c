// The dialog for saving, loading and deleting, and for carrying a save out or in as a file.

import { act } from "page/connection.js";
import { button, section, submitButton } from "page/controls.js";
import { el, words } from "page/dom.js";

function saveForm({ suggestion, longest, act: number }) {
  const box = el("input.stop", { value: suggestion, maxlength: longest, dir: "auto", autocomplete: "off", "data-id": "name", focus: () => box.select() });
  const save = submitButton("primary", "Save", () => act(number, box.value));
  return el("form.field", {}, el("label", {}, el("span", {}, "Save as"), box), save);
}

function fileOpener({ open, largest }) {
  const change = () => {
    const [file] = chooser.files;
    if (!file) return;
    const reader = new FileReader();
    // A file that cannot be read is sent as an empty one, which Python refuses by name.
    reader.onloadend = () => act(open, { name: file.name, data: reader.result?.split(",").slice(1).at(-1) ?? "" });
    reader.readAsDataURL(file.slice(0, largest + 1));
  };
  const chooser = el("input", { type: "file", hidden: true, change });
  return [el("button", { type: "button", "data-id": "open", click: () => chooser.click() }, "Open a save file"), chooser];
}

function saveRow(save) {
  const verb = (name, label, number) => number && button(name, label, number, { id: `${label} ${save.name}`, "aria-label": `${label} ${save.name}` });
  const verbs = [verb("stop", "Load", save.load), verb("quiet", "Download", save.download), verb("quiet", "Delete", save.delete)];
  return el("li.row", {}, el("div.about", {}, words("p.name", save.name), words("p.faint", save.note)), el("div.verbs", {}, verbs));
}

function group({ title, saves }) {
  const rows = (older) => el("ul.rows", {}, saves.filter((save) => save.older === older).map(saveRow));
  const older = saves.filter((save) => save.older).length;
  return section(title, rows(false), older > 0 && el("details", {}, el("summary", {}, `${older} older`), rows(true)));
}

export function savesBody(given) {
  const { saving, groups } = given;
  return [
    saving && saveForm(saving),
    el("div.verbs", {}, saving && button("", "Download this game", saving.download), fileOpener(given)),
    groups.length > 0 ? groups.map(group) : words("p.faint", "There are no saves in this browser yet."),
  ];
}
