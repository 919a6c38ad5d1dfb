// Finds the syntax and the web APIs that the oldest browsers lack. Each finding is {line, name}.
// The language's built-ins are left to `lib` in tsconfig.json.

import { transformSync } from "esbuild";
import { SyntaxKind } from "typescript/ast";
import { API } from "typescript/sync";
import { ESBUILD_TARGETS } from "./oldest.mjs";
import { newerCss } from "./styles.mjs";
import { isMissing, mdn } from "./support.mjs";

const TAKES_SELECTOR = /^(querySelector|querySelectorAll|closest|matches)$/;

/** Whatever esbuild would have to rewrite. Most of the scripts are served as they are written. */
function newerSyntax(text) {
  const [written, rewritten] = ["esnext", ESBUILD_TARGETS].map(
    (target) => transformSync(text, { target, logLevel: "silent" }).code,
  );
  const changed = written.split("\n").find((line) => !rewritten.includes(line));
  return changed ? [{ line: 1, name: `the syntax of "${changed.trim()}"` }] : [];
}

/** TypeScript keeps some members in mixins, which MDN lists under each interface that has them. */
function isMissingMember(owner, name) {
  const own = mdn.api[owner]?.[name];
  const entries = own ? [own] : Object.values(mdn.api).flatMap((each) => each[name] ?? []);
  return entries.length > 0 && entries.every((entry) => isMissing(entry));
}

function isMissingApi(symbol, node) {
  if (!symbol?.declarations.some(({ path }) => /lib\.(dom|webworker)/.test(path))) return false;
  const { name } = symbol;
  const fixed = mdn.api[node.parent.expression?.text]?.[`${name}_static`];
  const owner = symbol.getParent()?.name;
  if (owner?.startsWith("CSSStyle") && !mdn.api[owner]?.[name]) {
    return isMissing(mdn.css.properties[name.replace(/[A-Z]/g, "-$&").toLowerCase()]);
  }
  if (fixed || !owner) return isMissing(fixed ?? mdn.api[name] ?? mdn.api.Window[name]);
  return isMissingMember(owner, name) || isMissingMember(owner, `${name.slice(2)}_event`);
}

/** What an identifier means. In `({ submitter }) =>` that is the property, not the variable. */
function symbolOf(node, checker) {
  const { parent } = node;
  if (parent.parent?.kind !== SyntaxKind.ObjectBindingPattern) {
    return checker.getSymbolAtLocation(node);
  }
  return checker.getPropertyOfType(checker.getTypeAtLocation(parent.parent), node.text);
}

/** The features that are named by a call's string: selectors and events. */
function newerInString({ expression, arguments: [first] }) {
  if (first?.kind !== SyntaxKind.StringLiteral) return [];
  const called = (expression.name ?? expression).text;
  if (TAKES_SELECTOR.test(called)) return newerCss(first.text, "selectorList").map((f) => f.name);
  const missing = called === "addEventListener" && isMissingMember("", `${first.text}_event`);
  return missing ? [`the ${first.text} event`] : [];
}

function newerApis(source, checker) {
  const found = [];
  const note = (node, name) =>
    found.push({ line: source.text.slice(0, node.end).split("\n").length, name });
  const visit = (node) => {
    if (node.kind === SyntaxKind.Identifier && isMissingApi(symbolOf(node, checker), node)) {
      note(node, node.text);
    } else if (node.kind === SyntaxKind.CallExpression) {
      for (const name of newerInString(node)) note(node.expression, name);
    }
    node.forEachChild(visit);
  };
  visit(source);
  return found;
}

/** The findings for each of the `paths`, which must belong to the project of `tsconfig`. */
export function newerScripts(tsconfig, paths) {
  const api = new API();
  const [{ program, checker }] = api.createSnapshot({ openProjects: [tsconfig] }).getProjects();
  const found = paths.map((path) => {
    const source = program.getSourceFile(path);
    return [path, [...newerSyntax(source.text), ...newerApis(source, checker)]];
  });
  api.close();
  return found;
}
