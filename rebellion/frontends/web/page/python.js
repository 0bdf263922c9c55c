// Starts Pyodide from the downloaded bundles, and gives it the game's files.

export const GAME_FOLDER = "/game";
export let python;

const address = (data, type) => URL.createObjectURL(new Blob([data], { type }));

export function install(files) {
  const made = new Set();
  for (const [name, data] of files) {
    const path = `${GAME_FOLDER}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!made.has(folder)) python.FS.mkdirTree(folder);
    made.add(folder);
    python.FS.writeFile(path, data, { canOwn: true });
  }
}

export async function startPython(site, parts, progress) {
  const runtime = await parts.pyodide;
  const addresses = [
    address(runtime.get("pyodide.mjs"), "text/javascript"),
    address(runtime.get("pyodide.asm.mjs"), "text/javascript"),
    address(runtime.get("pyodide.asm.wasm"), "application/wasm"),
  ];
  const [loader, interpreter] = await Promise.all(addresses.slice(0, 2).map((each) => import(each)));
  addresses.push(address((await parts.stdlib).get("python_stdlib.zip"), "application/zip"));
  python = await loader.loadPyodide({
    // Pyodide adds the name of its .wasm file to this, which the # makes harmless.
    indexURL: `${addresses[2]}#/`,
    stdLibURL: addresses[3],
    createPyodideModule: interpreter.default,
    lockFileContents: site.lock,
    env: { PYTHONDONTWRITEBYTECODE: "1" },
  });
  addresses.forEach(URL.revokeObjectURL);
  install(await parts.game);
  install(await parts.story);
  python.runPython(`import sys; sys.path.insert(0, "${GAME_FOLDER}")`);
  progress(0.6);
  // Lets the bar be painted before the imports hold the page still.
  await new Promise((resolve) => setTimeout(resolve));
}
