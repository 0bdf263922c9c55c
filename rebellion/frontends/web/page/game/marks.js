// Paints each kind of mark in graphics/draw_list.py. Shapes are built from whole pixels, as the window's are.

import { el } from "page/dom.js";
import { canvasOf } from "page/pictures.js";

export const INK = [0x1c, 0x14, 0x20];
const HATCH = 6;
const DOT_GAP = 4;
const FONT_HEIGHT = 9;
const MOST_STAMPS = 600;
const { round, max, min } = Math;

export const css = ([red, green, blue], alpha = 255) => `rgb(${red} ${green} ${blue} / ${alpha / 255})`;

function shapeStamp(isOval, width, height, colour, hollow, hatched) {
  const canvas = el("canvas", { width, height });
  const pen = canvas.getContext("2d");
  const inset = (row) => {
    if (row < 0 || row >= height) return width;
    return isOval ? round((width / 2) * (1 - Math.sqrt(1 - ((2 * row + 1) / height - 1) ** 2))) : 0;
  };
  pen.fillStyle = css(colour);
  for (let row = 0; row < height; row++) {
    const left = inset(row);
    pen.fillRect(left, row, width - 2 * left, 1);
    const inner = max(left + 1, inset(row - 1), inset(row + 1));
    if (hollow && width > 2 * inner) pen.clearRect(inner, row, width - 2 * inner, 1);
  }
  if (hatched) Object.assign(pen, { globalCompositeOperation: "destination-in", fillStyle: hatching(pen) }).fillRect(0, 0, width, height);
  return canvas;
}

function hatching(pen) {
  const tile = el("canvas", { width: HATCH, height: HATCH });
  for (let at = 0; at < 2 * HATCH; at++) tile.getContext("2d").fillRect((2 * HATCH - (at >> 1) + (at % 2)) % HATCH, at >> 1, 1, 1);
  return pen.createPattern(tile, "repeat");
}

function letterStamp(rows, times, colour, rimmed) {
  const canvas = el("canvas", { width: rows[0].length * times + 2, height: FONT_HEIGHT * times + 2 });
  const pen = canvas.getContext("2d");
  for (const [ink, spread] of rimmed ? [[INK, 1], [colour, 0]] : [[colour, 0]]) {
    pen.fillStyle = css(ink);
    rows.forEach((row, y) => [...row].forEach((dot, x) => {
      if (dot === "#") pen.fillRect(1 + x * times - spread, 1 + y * times - spread, times + 2 * spread, times + 2 * spread);
    }));
  }
  return canvas;
}

export function createPainter(fieldWidth, fieldHeight, smoothLabel) {
  const [looks, lettering, stamps] = [new Map(), new Map(), new Map()];

  function stamp(make, key, ...parts) {
    if (!stamps.has(key)) {
      if (stamps.size > MOST_STAMPS) stamps.delete(stamps.keys().next().value);
      stamps.set(key, make(...parts));
    }
    return stamps.get(key);
  }

  function shape(pen, left, top, alpha, ...parts) {
    pen.globalAlpha = alpha / 255;
    pen.drawImage(stamp(shapeStamp, parts.join(), ...parts), left, top);
    pen.globalAlpha = 1;
  }

  const kinds = {
    Picture(pen, look, x, y) {
      const image = looks.get(look);
      pen.drawImage(image, round(x) - (image.width >> 1), round(y) - (image.height >> 1));
    },
    Box(pen, x, y, across, down, colour, alpha, hollow, hatched) {
      const [left, top] = [max(0, round(x)), max(0, round(y))];
      const [width, height] = [min(fieldWidth, round(x) + round(across)) - left, min(fieldHeight, round(y) + round(down)) - top];
      if (width <= 0 || height <= 0) return;
      if (hollow || hatched) return shape(pen, left, top, alpha, false, width, height, colour, hollow, hatched);
      pen.fillStyle = css(colour, alpha);
      pen.fillRect(left, top, width, height);
    },
    Oval(pen, x, y, across, down, colour, alpha, hollow, hatched) {
      const [width, height] = [across, down].map((half) => max(1, min(2 * fieldWidth, round(2 * half))));
      shape(pen, round(x) - (width >> 1), round(y) - (height >> 1), alpha, true, width, height, colour, hollow, hatched);
    },
    Stroke(pen, x1, y1, x2, y2, colour, dotted, thick) {
      const [across, down] = [x2 - x1, y2 - y1];
      const steps = max(1, dotted ? Math.floor(Math.hypot(across, down) / DOT_GAP) : round(max(Math.abs(across), Math.abs(down))));
      const offset = dotted ? 0 : (thick - 1) >> 1;
      pen.fillStyle = css(colour);
      for (let step = 0; step <= steps; step++) {
        pen.fillRect(round(x1 + (across * step) / steps) - offset, round(y1 + (down * step) / steps) - offset, thick, thick);
      }
    },
    Label(pen, name, x, y, colour, big, _fine, rimmed) {
      const { text, rows, width: plainWidth } = lettering.get(name);
      const times = big ? 2 : 1;
      const [width, height] = [plainWidth * times + 2, FONT_HEIGHT * times + 2];
      const left = max(0, min(fieldWidth - width, round(x) - (width >> 1)));
      const top = max(0, min(fieldHeight - height, round(y) + 1 - (height >> 1)));
      if (rows) pen.drawImage(stamp(letterStamp, `${times} ${colour} ${rimmed} ${name}`, rows, times, colour, rimmed), left, top);
      else smoothLabel(text, left + 1, top, width, times, colour, rimmed);
    },
  };

  return {
    canvasOfLook: (number) => looks.get(number),
    learn(drawn) {
      for (const [number, pixels] of Object.entries(drawn.looks)) looks.set(Number(number), canvasOf(pixels));
      for (const [text, letters] of drawn.lettering) lettering.set(text, letters);
    },
    paint(pen, marks) {
      for (const [kind, ...fields] of marks) kinds[kind](pen, ...fields);
    },
  };
}
