// Where everything goes: dagre lays out each place by itself, and the places are packed into their regions.
// One graph of a whole long story would take minutes to lay out, and nobody could read it.

const MOST_IN_A_BOX = 120;
const LETTER_WIDTH = 7.3, SCENE_HEIGHT = 26, LINE_HEIGHT = 14, MARGIN = 24, HEADING = 44;

function clipped(text, most) {
  return text.length > most ? text.slice(0, most - 1) + "…" : text;
}

function targetsOf(scene, scenes) {
  return [...new Set(scene.ways.filter(way => way.to && !way.travel).map(way => scenes.get(way.to)))];
}

// Depth first, so that a scene and what hangs from it stay together when a large place is cut into parts.
function inBranchOrder(members, scenes) {
  const left = new Set(members), order = [], waiting = [...members].reverse();
  while (waiting.length) {
    const scene = waiting.pop();
    if (left.delete(scene)) {
      order.push(scene);
      for (const target of targetsOf(scene, scenes).reverse()) waiting.push(target);
    }
  }
  return order;
}

function boxesOf(group, scenes) {
  const members = group.scenes.map(id => scenes.get(id));
  const rank = new Map(members.map((scene, index) => [scene, index]));
  const count = Math.ceil(members.length / MOST_IN_A_BOX), size = Math.ceil(members.length / count);
  const order = inBranchOrder(members, scenes);
  return Array.from({ length: count }, (_, part) => {
    const box = { name: group.name + (count > 1 ? ` (${part + 1})` : ""), region: group.region };
    box.scenes = order.slice(part * size, (part + 1) * size).sort((a, b) => rank.get(a) - rank.get(b));
    for (const scene of box.scenes) scene.box = box;
    return box;
  });
}

// A way that leads back towards the start is kept out of the layout, or every hub would be a knot.
function splitWays(box, scenes) {
  const onward = new Map(box.scenes.map(scene => [scene, []])), back = [];
  const leadsTo = (from, goal) => {
    const seen = new Set([from]);
    for (const scene of seen) for (const next of onward.get(scene)) seen.add(next);
    return seen.has(goal);
  };
  for (const scene of box.scenes) {
    for (const target of targetsOf(scene, scenes).filter(target => target.box === box && target !== scene)) {
      if (leadsTo(target, scene)) back.push([scene, target]);
      else onward.get(scene).push(target);
    }
  }
  return { onward, back };
}

function layOutBox(box, scenes) {
  const graph = new dagre.graphlib.Graph().setGraph({ rankdir: "LR", nodesep: 10, edgesep: 6, ranksep: 40 });
  const key = new Map(box.scenes.map((scene, index) => [scene, `s${index}`]));
  for (const scene of box.scenes) {
    const others = [...new Set(targetsOf(scene, scenes).map(target => target.box))].filter(other => other !== box);
    scene.label = clipped(scene.id, 32);
    const names = others.length > 3 ? [`${others.length} other places`] : others.map(other => clipped(other.name, 26));
    scene.onward = names.map(name => `→ ${name}`);
    scene.width = 16 + Math.max(scene.label.length * LETTER_WIDTH, ...scene.onward.map(line => line.length * 6.5));
    scene.height = SCENE_HEIGHT + LINE_HEIGHT * scene.onward.length;
    graph.setNode(key.get(scene), { width: scene.width, height: scene.height });
  }
  const { onward, back } = splitWays(box, scenes);
  const pairs = [...onward].flatMap(([scene, targets]) => targets.map(target => [scene, target]));
  // Dagre slows sharply on a dense graph. Ways beyond these are drawn, but do not shape the layout.
  const shaping = pairs.slice(0, 2 * MOST_IN_A_BOX);
  for (const [scene, target] of shaping) graph.setEdge(key.get(scene), key.get(target), {});
  dagre.layout(graph);
  box.width = Math.max(graph.graph().width, 14 * Math.min(box.name.length, 40), 360) + 2 * MARGIN;
  box.height = Math.max(graph.graph().height, 140) + HEADING + MARGIN;
  const placed = point => ({ x: point.x + MARGIN, y: point.y + HEADING });
  for (const scene of box.scenes) Object.assign(scene, placed(graph.node(key.get(scene))));
  box.ways = [
    ...pairs.map(([from, to]) => {
      const bends = graph.edge(key.get(from), key.get(to))?.points.slice(2, -2) ?? [];
      return { from, to, bends: bends.map(placed) };
    }),
    ...back.map(([from, to]) => ({ from, to, bends: [], back: true })),
  ];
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
function layOut(groups, scenes) {
  const boxes = groups.flatMap(group => boxesOf(group, scenes));
  for (const box of boxes) layOutBox(box, scenes);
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
