// Packs the places, each already laid out by layout.py, into their regions.

const LINE_HEIGHT = 14, MARGIN = 24;

function clipped(text, most) {
  return text.length > most ? text.slice(0, most - 1) + "…" : text;
}

function targetsOf(scene, scenes) {
  return [...new Set(scene.ways.filter(way => way.to && !way.travel).map(way => scenes.get(way.to)))];
}

function joinScenes(box, scenes) {
  box.scenes = box.cards.map(card => Object.assign(scenes.get(card.id), card, { box }));
  box.ways = box.arrows.map(({ source, target, back, bends }) => (
    { from: scenes.get(source), to: scenes.get(target), back, bends: bends.map(([x, y]) => ({ x, y })) }
  ));
}

// Puts each box in the highest spot where it fits, trying several widths for the shape nearest to a screen's.
function pack(boxes, gap) {
  const area = boxes.reduce((sum, box) => sum + (box.width + gap) * (box.height + gap), 0);
  const widest = Math.max(...boxes.map(box => box.width));
  const tries = [0.9, 1.1, 1.25, 1.4, 1.6, 1.9].map(stretch => {
    const limit = Math.max(widest, Math.sqrt(area) * stretch), spots = [];
    for (const { width, height } of boxes) {
      const edges = [...new Set([0, ...spots.map(spot => spot.right + gap)])];
      const options = edges.filter(x => x + width <= limit).map(x => {
        const above = spots.filter(spot => spot.x < x + width + gap && x < spot.right + gap);
        const y = Math.max(0, ...above.map(spot => spot.bottom + gap));
        return { x, y, right: x + width, bottom: y + height };
      });
      spots.push(options.sort((a, b) => a.y - b.y || a.x - b.x)[0]);
    }
    return { spots, width: Math.max(...spots.map(s => s.right)), height: Math.max(...spots.map(s => s.bottom)) };
  });
  const span = size => Math.max(size.width, 1.35 * size.height);
  const best = tries.sort((a, b) => span(a) - span(b))[0];
  boxes.forEach((box, index) => Object.assign(box, { x: best.spots[index].x, y: best.spots[index].y }));
  return { width: best.width, height: best.height };
}

// Afterwards regions and boxes are placed on the map, and scenes by their middles within their boxes.
function layOut(boxes, scenes) {
  for (const box of boxes) joinScenes(box, scenes);
  const regions = [...new Set(boxes.map(box => box.region))].map(name => {
    const inside = boxes.filter(box => box.region === name), size = pack(inside, 50), top = name ? 190 : 50;
    const width = Math.max(size.width, 70 * Math.min(name.length, 40)) + 100;
    return { name, boxes: inside, top, width, height: size.height + top + 50 };
  });
  const size = pack(regions, 160);
  for (const region of regions) {
    for (const box of region.boxes) Object.assign(box, { x: box.x + region.x + 50, y: box.y + region.y + region.top });
  }
  return { regions, boxes, x: 0, y: 0, ...size };
}
