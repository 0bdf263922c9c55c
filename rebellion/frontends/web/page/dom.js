// Makes elements. A string only ever becomes a text node, so no story or typed name can be read as markup.

// The marks of emphasis.py.
const [ITALIC_ON, ITALIC_OFF, BOLD_ON, BOLD_OFF] = "\u206a\u206b\u206c\u206d";
const MARKS = /([\u206a-\u206d])/g;

export const bare = (text) => text.replace(MARKS, "");

function emphasised(text) {
  const depth = { em: 0, strong: 0 };
  const changes = { [ITALIC_ON]: ["em", 1], [ITALIC_OFF]: ["em", -1], [BOLD_ON]: ["strong", 1], [BOLD_OFF]: ["strong", -1] };
  const nodes = [];
  for (const part of text.split(MARKS).filter(Boolean)) {
    if (Object.hasOwn(changes, part)) {
      const [tag, by] = changes[part];
      depth[tag] = Math.max(0, depth[tag] + by);
      continue;
    }
    const tags = Object.keys(depth).filter((tag) => depth[tag]);
    nodes.push(tags.reduce((inner, tag) => el(tag, {}, inner), document.createTextNode(part)));
  }
  return nodes;
}

function nodesOf(children) {
  const given = children.flat(Infinity).filter((child) => child || child === 0);
  return given.flatMap((child) => (child instanceof Node ? child : emphasised(String(child))));
}

/** `name` is a tag and its classes, as in "p.note.old". A function among the attributes is a listener. */
export function el(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(key, value);
    else if (key === "style") Object.entries(value).forEach((pair) => element.style.setProperty(...pair));
    else if (value === true) element.setAttribute(key, "");
    else if (value || value === 0) element.setAttribute(key, bare(String(value)));
  }
  element.append(...nodesOf(children));
  return element;
}

/** Nothing, if there are no words. */
export const words = (name, text) => (text ? el(name, { dir: "auto" }, text) : null);

export const fill = (element, ...children) => element.replaceChildren(...nodesOf(children));

export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach((pair) => element.setAttribute(...pair));
  element.append(...children);
  return element;
}
