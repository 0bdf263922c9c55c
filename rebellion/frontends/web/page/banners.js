// Warnings that stay at the top of the page until their cause has gone.

import { el, fill } from "page/dom.js";

const shown = new Map();

export function showBanner(name, text, { action = null, details = "", closable = false } = {}) {
  if (!shown.has(name)) shown.set(name, { node: document.getElementById("banners").appendChild(el("div.banner")) });
  const banner = Object.assign(shown.get(name), { action });
  // Left alone if it reads the same, so that a screen reader says it once.
  const reading = JSON.stringify([text, action?.label, details]);
  if (banner.reading === reading) return;
  banner.reading = reading;
  const offer = action && el("button", { type: "button", click: () => banner.action.do() }, action.label);
  const close = closable && el("button.quiet", { type: "button", click: () => hideBanner(name) }, "Close");
  fill(banner.node, el("p", {}, text), offer, close, details && el("pre", { tabindex: 0 }, details));
}

export function hideBanner(name) {
  shown.get(name)?.node.remove();
  shown.delete(name);
}

export function showCrash(error) {
  document.querySelector("dialog[open]")?.close();
  const action = { label: "Reload", do: () => location.reload() };
  const details = String(error.message).trim().split("\n").at(-1);
  showBanner("crash", "The game has met a fault of its own. Your saves are unharmed.", { action, details });
}
