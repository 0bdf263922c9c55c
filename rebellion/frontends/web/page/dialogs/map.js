// The map of a region: a chart to point at, and a list that says all that the chart shows.

import { act } from "page/connection.js";
import { el, svg, words } from "page/dom.js";
import { picture } from "page/pictures.js";

const [WIDTH, HEIGHT] = [100, 75];
const APART = { across: 27, down: 21 };
const FIGURES = {
  country: ["M0 2v-1.4m-1.500 0h3l-1.500-3.400z", "M-3.500 1.500l2.300-3 1.500 2 1-1.300 2 2.300", "M-1.200 1l-.4-1.200m1.600 1.200v-1.600m1.200 1.600l.4-1.200"],
  city: ["M-3-1.500h6v3h-6z", "M-1.500-2h3v4h-3z", "M-3-1.500h6v3h-6zm3 0v3"],
  stars: ["M-.8 0h1.600m-.8-.8v1.600", "M0 0h.1", "M0 0h.1m2 1.500h.1"],
  sea: ["M-3 0q1-1.200 2 0t2 0t2 0", "M-2 0q1-1.200 2 0t2 0"],
  plain: [],
};

/** Where the writer put them, or else in a ring, and then nudged apart. */
function spots(places) {
  const spread = (share, size, edge) => edge + (size - 2 * edge) * Math.max(0, Math.min(1, 0.5 + (share - 50) / 75));
  const found = places.map(({ x, y }, index) => {
    const turn = (2 * Math.PI * index) / places.length;
    return [spread(x ?? 50 + 40 * Math.sin(turn), WIDTH, 14) + index / 100, spread(y ?? 50 - 45 * Math.cos(turn), HEIGHT, 11)];
  });
  for (let round = 0; round < 30; round++) {
    for (const one of found) {
      for (const other of found.filter((each) => each !== one)) {
        const [across, down] = [(one[0] - other[0]) / APART.across, (one[1] - other[1]) / APART.down];
        const distance = Math.hypot(across, down) || 1;
        const push = Math.max(0, 1 - distance) / distance;
        one[0] = Math.max(14, Math.min(WIDTH - 14, one[0] + 4 * across * push));
        one[1] = Math.max(11, Math.min(HEIGHT - 11, one[1] + 4 * down * push));
      }
    }
  }
  return found;
}

function drawing(look, points) {
  const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
  const tracks = points.slice(1).map((to, index) => {
    const [from] = points.slice(0, index + 1).sort((one, other) => distance(one, to) - distance(other, to));
    return svg("path", { class: "track", d: `M${from}Q${(from[0] + to[0]) / 2 + 4},${(from[1] + to[1]) / 2 + 4} ${to}` });
  });
  const figures = Array.from({ length: FIGURES[look].length && 70 }, (_, count) => {
    // Multiples of these two fall evenly, and never in rows.
    const at = [4 + ((count * 0.7549) % 1) * (WIDTH - 8), 4 + ((count * 0.5698) % 1) * (HEIGHT - 8)];
    const kind = (count * count + (count >> 2)) % FIGURES[look].length;
    const path = { class: `figure-${kind}`, transform: `translate(${at})`, d: FIGURES[look][kind] };
    return points.every((point) => distance(point, at) > 11) ? svg("path", path) : "";
  });
  return svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}` }, ...figures, ...tracks);
}

export function mapBody({ look, places }) {
  if (places.length === 0) return words("p.faint", "You know of no places yet.");
  const points = spots(places);
  const rows = places.map((place) => {
    const about = [el("small", {}, place.open ? `${place.standing} · travel there` : place.standing), place.description && el("small.about", {}, place.description)];
    const dangers = place.dangers.map((danger) => el("small.loss", {}, `Danger: ${danger}`));
    const attributes = { type: "button", "data-id": place.name, "data-number": place.here ? "◉" : place.open ? "→" : "×", click: () => act(place.act) };
    return el("button.choice", attributes, el("span", { dir: "auto" }, el("span.label", {}, place.name), [...about, ...dangers].map((each) => each && [" ", each])));
  });
  const pins = places.map((place, index) => {
    // A first click picks the place, and a second goes there.
    const click = () => (pins[index].matches(".picked") ? act(place.act) : rows[index].focus());
    const style = { left: `${points[index][0]}%`, top: `${(100 * points[index][1]) / HEIGHT}%` };
    const sign = picture(place.picture) ?? el("span.sign", {}, place.visited ? "◆" : "?");
    const name = el("span.name", {}, place.name, place.dangers.length > 0 && " !");
    return el(place.here ? "div.pin.here" : "div.pin", { style, click, mousedown: (event) => event.preventDefault() }, sign, name);
  });
  rows.forEach((row, index) => row.addEventListener("focus", () => pins.forEach((pin, at) => pin.classList.toggle("picked", at === index))));
  const chart = el(`div.chart.${look}`, { "aria-hidden": "true" }, drawing(look, points), pins);
  return el("div.atlas", {}, chart, el("div.choices", {}, rows));
}
