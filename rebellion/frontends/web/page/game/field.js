// The canvas: a game's backdrop and draw list, one pixel to a pixel, enlarged by the browser.

import { el } from "page/dom.js";
import { INK, createPainter, css } from "page/game/marks.js";
import { createVistaPainter } from "page/game/vista.js";

const SMOOTH_SCALE = 3;
const VERMILION = [0xd8, 0x3a, 0x30];

export function createField({ size: [width, height], title }) {
  const layer = (attributes = {}, scale = 1) => el("canvas", { width: width * scale, height: height * scale, ...attributes });
  const [canvas, ground] = [layer({ role: "img", "aria-label": `The field: ${title}` }), layer()];
  // Letters that the pixel font lacks need more than nine pixels.
  const smooth = layer({ hidden: true, "aria-hidden": "true" }, SMOOTH_SCALE);
  const [pen, smoothPen] = [canvas.getContext("2d", { alpha: false }), smooth.getContext("2d")];
  const painter = createPainter(width, height, (...label) => smoothLabels.push(label));
  const paintVista = createVistaPainter(width, height, painter.canvasOfLook);
  let smoothLabels = [];

  function paintSmoothLabels() {
    if (smooth.hidden && smoothLabels.length === 0) return;
    smooth.hidden = smoothLabels.length === 0;
    smoothPen.reset();
    smoothPen.scale(SMOOTH_SCALE, SMOOTH_SCALE);
    for (const [text, left, top, room, times, colour, rimmed] of smoothLabels) {
      Object.assign(smoothPen, { font: `${9 * times}px sans-serif`, fillStyle: css(colour), strokeStyle: css(INK), lineWidth: 1.5, lineJoin: "round" });
      if (rimmed) smoothPen.strokeText(text, left, top + 8 * times, room);
      smoothPen.fillText(text, left, top + 8 * times, room);
    }
    smoothLabels = [];
  }

  function rim(depth, style) {
    Object.assign(pen, { strokeStyle: style, lineWidth: depth });
    pen.strokeRect(depth / 2, depth / 2, width - depth, height - depth);
  }

  function paint(drawn) {
    painter.learn(drawn);
    if (drawn.backdrop) {
      const groundPen = ground.getContext("2d");
      groundPen.fillStyle = css(drawn.backdrop.colour);
      groundPen.fillRect(0, 0, width, height);
      painter.paint(groundPen, drawn.backdrop.marks);
    }
    const rolled = ((Math.round(drawn.scroll) % height) + height) % height;
    pen.setTransform(1, 0, 0, 1, ...drawn.shake);
    if (drawn.vista) paintVista(pen, drawn.vista, drawn.shake);
    else pen.drawImage(ground, 0, rolled);
    if (rolled) pen.drawImage(ground, 0, rolled - height);
    painter.paint(pen, drawn.marks);
    pen.resetTransform();
    if (drawn.pulse) [3, 7, 12].forEach((depth) => rim(depth, css(VERMILION, 90 * drawn.pulse)));
    if (drawn.border) {
      rim(5, css(INK));
      pen.setLineDash([5, 5]);
      rim(4, css(drawn.border));
      pen.setLineDash([]);
    }
    paintSmoothLabels();
  }

  /** In the field's own pixels. */
  function spotOf({ clientX, clientY }) {
    const box = canvas.getBoundingClientRect();
    return [((clientX - box.left) * width) / box.width, ((clientY - box.top) * height) / box.height];
  }

  return { node: el("div.field-room", {}, el("div.arena", {}, canvas, smooth)), canvas, paint, spotOf };
}
