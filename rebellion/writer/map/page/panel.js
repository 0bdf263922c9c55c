// The side panel. Story text reaches the page only as text nodes, never as markup.

const MOST_LISTED = 200;

function tag(name, className, ...children) {
  const made = document.createElement(name);
  made.className = className;
  made.append(...children.flat().filter(Boolean));
  return made;
}

function link(words, action) {
  const button = tag("button", "", words);
  button.addEventListener("click", action);
  return button;
}

const sceneLink = id => link(id, () => choose(scenes.get(id), true));
const code = (lead, source) => source && tag("code", "", `${lead} ${source}`);
const section = (heading, rows) => (rows.length ? [tag("h3", "", heading), ...rows] : []);

function paragraph(line) {
  const speaker = line.speaker && tag("b", "", `${line.speaker}: `);
  return tag("p", "words", code("if", line.when), line.turn && tag("small", "", line.turn), speaker, line.text);
}

function findingRow(finding) {
  const where = scenes.has(finding.scene) && sceneLink(finding.scene);
  const what = tag("small", "", `${finding.severity}: ${finding.code}`);
  return tag("div", `finding ${finding.severity}`, what, where, tag("p", "", finding.message));
}

function wayRow(way) {
  const notes = way.notes.length > 0 && tag("small", "", way.notes.join(", "));
  const target = way.to ? [" → ", sceneLink(way.to)] : [];
  const logic = [code("if", way.when), code("do", way.do.join(", "))];
  return tag("div", "row", way.label, target, notes, logic, way.reply.map(paragraph));
}

function show(...parts) {
  const panel = document.getElementById("panel");
  panel.replaceChildren(...parts.flat().filter(Boolean));
  panel.scrollTop = 0;
}

function showScene(scene) {
  const heroes = story.heroes.filter(hero => scene.heroes.includes(hero.id)).map(hero => hero.name);
  const owner = scenes.has(scene.within) ? sceneLink(scene.within) : scene.within;
  show(
    tag("h2", "", scene.id),
    tag("small", "", `${scene.box.name} · ${scene.at}`),
    scene.within && tag("small", "", "Written in place in ", owner),
    tag("small", "", `On the road of ${heroes.join(", ") || "nobody"}`),
    story.findings.filter(finding => finding.scene === scene.id).map(findingRow),
    code("do", scene.do.join(", ")),
    scene.heading && tag("p", "words", tag("b", "", scene.heading)),
    scene.text.map(paragraph),
    section(scene.kind, scene.ways.map(wayRow)),
    section("Reached by triggers", story.triggers.filter(way => way.to === scene.id).map(wayRow)),
    section("Comes from", scene.sources.map(source => tag("div", "", sceneLink(source.id)))),
  );
}

function showMatches(matches, wanted) {
  const rows = matches.slice(0, MOST_LISTED).map(scene => {
    const at = Math.max(0, scene.words.toLowerCase().indexOf(wanted) - 40);
    return tag("div", "row", sceneLink(scene.id), tag("small", "", scene.words.slice(at, at + 120)));
  });
  const cut = matches.length > MOST_LISTED && tag("small", "", `The first ${MOST_LISTED} are listed.`);
  show(tag("h2", "", `${matches.length} ${matches.length === 1 ? "scene" : "scenes"} found`), cut, rows);
}

function showOverview() {
  const kinds = new Set(story.scenes.map(scene => scene.kind));
  const placeRow = box => tag("div", "", link(box.name, () => fit(box)), ` ${box.scenes.length}`);
  show(
    tag("h2", "", `${scenes.size} ${scenes.size === 1 ? "scene" : "scenes"}`),
    tag("p", "", story.verdict),
    tag("small", "", "Drag to move, scroll to zoom, click a scene to read it."),
    tag("small", "", "Dashed ways have an if; pale ones lead back."),
    tag("p", "", [...kinds].map(kind => tag("span", `key ${kind}`, kind))),
    section("Findings", story.findings.slice(0, MOST_LISTED).map(findingRow)),
    section("Starts", story.heroes.map(hero => tag("div", "", `${hero.name}: `, sceneLink(hero.start)))),
    section("Triggers", story.triggers.map(wayRow)),
    ...plan.regions.map(region => section(region.name || "Places", region.boxes.map(placeRow))),
  );
}
