// Finds the elements and attributes that the oldest browsers lack. Each finding is {line, name}.

import { isMissing, mdn } from "./support.mjs";

const { elements, global_attributes: everywhere } = mdn.html;

/** A template is not yet HTML, so no HTML parser reads it. Jinja may stand inside a tag. */
const TAG = /<([a-z]+)((?:\{\{.*?\}\}|\{%.*?%\}|[^>])*)>/gs;
const ATTRIBUTE = /([a-z][\w-]*)(?:="((?:\{\{.*?\}\}|[^"])*)")?/gs;

/** "is" is left out: in a template it is Jinja's word. */
export function newerHtml(text) {
  return [...text.matchAll(TAG)].flatMap(({ 1: tag, 2: inside, index }) => {
    const element = elements[tag];
    const attributes = [...inside.matchAll(ATTRIBUTE)].map(([, name, value]) =>
      element?.[`${name}_${value}`]
        ? [`${name}="${value}"`, element[`${name}_${value}`]]
        : [name, element?.[name] ?? everywhere[name]],
    );
    return [[`<${tag}>`, element], ...attributes]
      .filter(([name, feature]) => name !== "is" && isMissing(feature))
      .map(([name]) => ({ line: text.slice(0, index).split("\n").length, name }));
  });
}
