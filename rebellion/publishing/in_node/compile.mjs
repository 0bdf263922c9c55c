// Runs compile.py in Pyodide. The folder holds the runtime and sources.zip, and receives compiled.zip.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, lockFileContents] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const pyodide = await loadPyodide({ indexURL: folder, lockFileContents });
pyodide.FS.writeFile("/sources.zip", readFileSync(join(folder, "sources.zip")));
pyodide.runPython(readFileSync(new URL("compile.py", import.meta.url), "utf8"));
writeFileSync(join(folder, "compiled.zip"), pyodide.FS.readFile("/compiled.zip"));
