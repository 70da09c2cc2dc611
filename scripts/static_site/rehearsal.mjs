// Runs rehearsal.py in Pyodide. The arguments are Pyodide's folder, and the folder to work in.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [home, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${home}/pyodide.mjs`).href);
const pyodide = await loadPyodide();
pyodide.unpackArchive(new Uint8Array(readFileSync(`${folder}/all.zip`)), "zip");
pyodide.mountNodeFS("/rehearsal", folder);
try {
  pyodide.runPython(readFileSync(new URL("rehearsal.py", import.meta.url), "utf8"));
} catch (fault) {
  console.error(fault.message);
  process.exit(1);
}
