// A story's pictures as images. They are ornament: the text says all that they show.

import { pixelsOf } from "page/connection.js";
import { el } from "page/dom.js";

const known = new Map();

export function canvasOf({ width, pixels }) {
  const data = new ImageData(Uint8ClampedArray.from(atob(pixels), (byte) => byte.charCodeAt(0)), width);
  const canvas = el("canvas", { width, height: data.height });
  canvas.getContext("2d").putImageData(data, 0, 0);
  return canvas;
}

export function picture(name, classes = "") {
  if (!name) return null;
  if (!known.has(name)) {
    const found = pixelsOf(name);
    const canvas = found && canvasOf(found);
    known.set(name, canvas && { src: canvas.toDataURL(), style: { "--across": canvas.width, "--down": canvas.height } });
  }
  return known.get(name) && el(`img.picture.${classes}`, { alt: true, ...known.get(name) });
}

/** The picture again, blurred, to light the screen behind it. */
export const glow = (name) => el("div.glow", {}, picture(name));

export const forgetPictures = () => known.clear();
