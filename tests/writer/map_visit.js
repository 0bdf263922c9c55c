// Opens the map in a frame, uses it as a writer would, and leaves what it saw in this page for the test to read.
document.querySelector("iframe").addEventListener("load", ({ target: frame }) => {
  const page = frame.contentDocument, seen = {};
  const one = selector => page.querySelector(selector), all = selector => [...page.querySelectorAll(selector)];
  const ids = selector => all(selector).map(scene => scene.dataset.id).sort();
  const area = id => one(`[data-id="${id}"] rect`).getBoundingClientRect();
  const enter = (selector, value, event) => Object.assign(one(selector), { value }).dispatchEvent(new Event(event));
  const pointer = (type, clientX) => one("#map").dispatchEvent(new PointerEvent(type, { clientX, bubbles: true }));
  try {
    const areas = all(".scene rect").map(rect => rect.getBoundingClientRect());
    const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    seen.scenes = areas.length;
    seen.overlaps = areas.filter((a, index) => areas.slice(0, index).some(b => overlap(a, b))).length;
    seen.outOfSight = areas.filter(a => !overlap(a, one("#map").getBoundingClientRect())).length;
    seen.headings = all(".heading").map(heading => heading.textContent);
    seen.errors = ids(".scene.error");

    const first = area("gate").width;
    one("#zoom-in").click();
    seen.zoom = area("gate").width / first;
    const left = area("gate").left;
    pointer("pointerdown", 10); pointer("pointermove", 60); pointer("pointerup", 60);
    seen.dragged = Math.round(area("gate").left - left);

    enter("#hero", "ann", "change");
    seen.dimmed = ids(".scene.dim");
    enter("#hero", "", "change");
    enter("#search", "PORTCULLIS", "input");
    seen.matches = ids(".scene.match");
    one("#panel button").click();
    seen.chosen = ids(".scene.chosen");

    pointer("pointerdown", 0); pointer("pointerup", 0);
    const { x, y, width, height } = area("gate");
    page.elementFromPoint(x + width / 2, y + height / 2).dispatchEvent(new MouseEvent("click", { bubbles: true }));
    seen.panel = one("#panel").textContent;
    seen.title = page.title;
    seen.intruders = all("img, marquee").length + all("script").length - 2;
  } catch (error) {
    seen.crash = String(error);
  }
  document.body.textContent = encodeURIComponent(JSON.stringify(seen));
});
