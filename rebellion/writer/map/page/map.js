// Draws the map, and moves about in it.

const story = JSON.parse(document.getElementById("story").textContent);
const scenes = new Map(story.scenes.map(scene => [scene.id, Object.assign(scene, { sources: [] })]));
const plan = layOut(story.boxes, scenes);
const [map, world, search, heroMenu] = ["map", "world", "search", "hero"].map(id => document.getElementById(id));
const view = { x: 0, y: 0, scale: 1 };
const READABLE_SCALE = 0.4;
let chosen = null, dragged = false;

function shape(parent, name, attributes, text) {
  const made = parent.appendChild(document.createElementNS(map.namespaceURI, name));
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  if (text) made.textContent = text;
  return made;
}

function curve(points) {
  return points.map(({ x, y }, index) => {
    if (!index) return `M${x} ${y}`;
    const before = points[index - 1], middle = (before.x + x) / 2;
    return `C${middle} ${before.y} ${middle} ${y} ${x} ${y}`;
  }).join("");
}

function route(from, to, bends = []) {
  const onMap = (box, x, y) => ({ x: box.x + x, y: box.y + y });
  const side = to.box.x + to.x >= from.box.x + from.x ? 1 : -1;
  return curve([
    onMap(from.box, from.x + side * from.width / 2, from.y),
    ...bends.map(bend => onMap(from.box, bend.x, bend.y)),
    onMap(to.box, to.x - side * to.width / 2, to.y),
  ]);
}

function drawScene(layer, scene) {
  const { width, height, box } = scene;
  const transform = `translate(${box.x + scene.x - width / 2} ${box.y + scene.y - height / 2})`;
  scene.shape = shape(layer, "g", { class: `scene ${scene.kind}`, transform, "data-id": scene.id });
  shape(scene.shape, "rect", { width, height, rx: scene.kind === "ending" ? 13 : 4 });
  shape(scene.shape, "text", { x: 8, y: 17 }, scene.label);
  scene.onward.forEach((line, row) => {
    shape(scene.shape, "text", { class: "onward", x: 8, y: 31 + LINE_HEIGHT * row }, line);
  });
  scene.shape.addEventListener("click", () => dragged || choose(scene, false));
}

function drawBox(layers, box) {
  const { x, y, width, height } = box, name = clipped(box.name, 40);
  const frame = shape(layers.places, "g", { class: "place" });
  shape(frame, "rect", { x, y, width, height, rx: 10 });
  shape(frame, "text", { class: "heading", x: x + MARGIN, y: y + 30 }, name);
  frame.addEventListener("click", () => dragged || view.scale >= READABLE_SCALE || fit(box));
  const legible = Math.max(plan.width, 1.35 * plan.height) / 70;
  const size = Math.min(legible, 0.7 * height, 1.6 * width / Math.max(name.length, 1));
  const banner = { class: "banner", x: x + width / 2, y: y + height / 2 + size / 3, "font-size": size };
  shape(layers.banners, "text", banner, name);
  for (const way of box.ways) {
    const gated = way.from.ways.every(other => other.to !== way.to.id || other.when);
    const look = `way ${way.back ? "back" : ""} ${gated ? "gated" : ""}`;
    const layer = way.back ? layers.places : layers.ways;
    way.shape = shape(layer, "path", { class: look, d: route(way.from, way.to, way.bends) });
  }
  for (const scene of box.scenes) drawScene(layers.scenes, scene);
  const middle = other => ({ x: other.x + other.width / 2, y: other.y + other.height / 2 });
  for (const other of new Set(box.scenes.flatMap(scene => targetsOf(scene, scenes).map(target => target.box)))) {
    if (other !== box) shape(layers.ways, "path", { class: "road", d: curve([middle(box), middle(other)]) });
  }
}

function draw() {
  const names = ["regions", "places", "ways", "lit", "scenes", "banners"];
  const layers = Object.fromEntries(names.map(name => [name, shape(world, "g", { id: name })]));
  for (const { name, x, y, width, height } of plan.regions.filter(region => region.name)) {
    const frame = shape(layers.regions, "g", { class: "region" });
    shape(frame, "rect", { x, y, width, height, rx: 30 });
    shape(frame, "text", { x: x + 50, y: y + 140 }, clipped(name, 40));
  }
  for (const box of plan.boxes) drawBox(layers, box);
  for (const hero of story.heroes) scenes.get(hero.start).shape.classList.add("start");
  for (const finding of story.findings) scenes.get(finding.scene)?.shape.classList.add(finding.severity);
}

function look(x, y, scale) {
  Object.assign(view, { x, y, scale });
  world.setAttribute("transform", `translate(${x} ${y}) scale(${scale})`);
  map.classList.toggle("far", scale < READABLE_SCALE);
}

const centre = (x, y, scale) => look(map.clientWidth / 2 - x * scale, map.clientHeight / 2 - y * scale, scale);
const scaleFor = area => Math.min(1.3, 0.96 * map.clientWidth / area.width, 0.96 * map.clientHeight / area.height);

function fit(area) {
  const scale = area === plan ? scaleFor(area) : Math.max(scaleFor(area), 0.6);
  // A place too wide to read whole is shown from its beginning.
  centre(area.x + Math.min(area.width, map.clientWidth / scale) / 2, area.y + area.height / 2, scale);
}

function zoom(factor, x = map.clientWidth / 2, y = map.clientHeight / 2) {
  const scale = Math.min(3, Math.max(scaleFor(plan) / 2, view.scale * factor)), change = scale / view.scale;
  look(x - (x - view.x) * change, y - (y - view.y) * change, scale);
}

function choose(scene, travel) {
  const lit = document.getElementById("lit");
  lit.replaceChildren();
  chosen?.shape.classList.remove("chosen");
  chosen = scene;
  if (!scene) return;
  scene.shape.classList.add("chosen");
  const light = (from, to, look) => {
    const bends = from.box.ways.find(way => way.from === from && way.to === to)?.bends;
    if (from !== to) shape(lit, "path", { class: look, d: route(from, to, bends) });
  };
  for (const source of scene.sources) light(source, scene, "lit in");
  for (const target of targetsOf(scene, scenes)) light(scene, target, "lit");
  if (travel) centre(scene.box.x + scene.x, scene.box.y + scene.y, Math.max(view.scale, 0.9));
  showScene(scene);
}

function filter() {
  const wanted = search.value.trim().toLowerCase();
  const shown = scene => !heroMenu.value || scene.heroes.includes(heroMenu.value);
  const matches = story.scenes.filter(scene => wanted && shown(scene) && scene.words.toLowerCase().includes(wanted));
  const named = scene => scene.id.toLowerCase() === wanted;
  matches.sort((a, b) => named(b) - named(a));
  const matching = new Set(matches);
  for (const scene of story.scenes) {
    scene.shape.classList.toggle("dim", !shown(scene));
    scene.shape.classList.toggle("match", matching.has(scene));
  }
  for (const way of plan.boxes.flatMap(box => box.ways)) {
    way.shape.classList.toggle("dim", !shown(way.from) || !shown(way.to));
  }
  choose(null);
  if (wanted) showMatches(matches, wanted);
  else showOverview();
  return matches;
}

function listen() {
  map.addEventListener("wheel", event => {
    event.preventDefault();
    const corner = map.getBoundingClientRect(), pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    zoom(Math.exp(-pixels / 400), event.clientX - corner.left, event.clientY - corner.top);
  }, { passive: false });
  let grip = null;
  map.addEventListener("pointerdown", event => {
    grip = { x: event.clientX - view.x, y: event.clientY - view.y };
    dragged = false;
  });
  addEventListener("pointermove", event => {
    if (!grip) return;
    const x = event.clientX - grip.x, y = event.clientY - grip.y;
    dragged ||= Math.hypot(x - view.x, y - view.y) > 4;
    if (dragged) look(x, y, view.scale);
  });
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => { grip = null; });
  search.addEventListener("input", filter);
  search.addEventListener("keydown", event => event.key === "Enter" && choose(filter()[0], true));
  heroMenu.addEventListener("change", filter);
  const press = (id, action) => document.getElementById(id).addEventListener("click", action);
  press("zoom-in", () => zoom(1.5));
  press("zoom-out", () => zoom(1 / 1.5));
  press("overview", () => { search.value = ""; filter(); fit(plan); });
}

for (const scene of story.scenes) {
  for (const target of targetsOf(scene, scenes)) target.sources.push(scene);
  const spoken = lines => lines.flatMap(line => [line.speaker, line.text, line.when]);
  const ways = scene.ways.flatMap(way => [way.label, way.when, ...way.do, ...spoken(way.reply)]);
  scene.words = [scene.id, ...scene.do, ...spoken(scene.text), ...ways].filter(Boolean).join(" · ");
}
for (const hero of story.heroes) heroMenu.add(new Option(hero.name, hero.id));
draw();
listen();
filter();
fit(plan);
