// Fails if a script, style or template below the current folder uses what the oldest supported
// browsers lack. To allow a use that is guarded or harmless, write the comment
// "Optional NAME, NAME: what happens without it" on the line above, or anywhere in a script.
// A CSS fallback line or @supports needs none.

import { readdirSync, readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { ESBUILD_TARGETS } from "./oldest.mjs";
import { newerScripts } from "./scripts.mjs";
import { newerCss } from "./styles.mjs";
import { newerHtml } from "./templates.mjs";

const read = (path) => readFileSync(path, "utf8");
const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => resolve(folder, name));

const optionalIn = (text) =>
  [...text.matchAll(/Optional (.+?): /g)].flatMap(([, names]) => names.split(", "));

const findings = [
  ...newerScripts(resolve("tsconfig.json"), filesIn("static/js", ".js")),
  ...filesIn("static/css", ".css").map((path) => [path, newerCss(read(path))]),
  ...filesIn("templates", ".html").map((path) => [path, newerHtml(read(path))]),
];

for (const [path, found] of findings) {
  const text = read(path);
  for (const { line, name } of found) {
    const comments = path.endsWith(".js") ? text : (text.split("\n")[line - 2] ?? "");
    if (optionalIn(comments).includes(name)) continue;
    console.error(`${relative(".", path)}:${line}: ${name} is too new for ${ESBUILD_TARGETS}`);
    process.exitCode = 1;
  }
}
