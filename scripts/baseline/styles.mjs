// Finds the CSS that the oldest browsers lack. Each finding is {line, name}.

import { find, parse, walk } from "css-tree";
import { isMissing, mdn } from "./support.mjs";

const { properties, selectors, types } = mdn.css;
const atRules = mdn.css["at-rules"];

/** A browser that ignores these, or has them only in part, still shows a usable page. */
const HARMLESS = new Set([
  // Looks and printing.
  "accent-color",
  "outline",
  "resize",
  "user-select: all",
  "overscroll-behavior",
  "cursor: default",
  "cursor: pointer",
  "(forced-colors)",
  "@page",
  "break-after: avoid",
  // The browser's own focus ring shows instead.
  ":focus-visible",
  // Grids have these. It is flexbox that lacked them.
  "align-content: start",
  "align-content: end",
  "align-self: start",
  "align-self: end",
]);

/** MDN files these units in groups, and some functions under their type. */
const UNIT_GROUPS = [
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^cq/, "container_query_length_units"],
];
const unit = (name) => types.length[UNIT_GROUPS.find(([start]) => start.test(name))?.[1] ?? name];
const cssFunction = (name) => types[name] ?? types.color[name] ?? types.image[name];

/** The name and MDN's entry of the feature that a node uses. */
function featureOf(node, { declaration }) {
  switch (node.type) {
    case "Atrule":
      return [`@${node.name}`, atRules[node.name]];
    case "Feature":
      return [`(${node.name})`, atRules.media[node.name]];
    case "FeatureRange":
      return ["a range in a query", atRules.media.range_syntax];
    case "NestingSelector":
      return ["nesting", selectors.nesting];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`:${node.name}`, selectors[node.name]];
    case "Nth":
      return node.selector ? [":nth-child(of)", selectors["nth-child"].of_syntax] : [];
    case "Declaration":
      return [node.property, properties[node.property]];
    case "Identifier":
      if (isMissing(properties[declaration?.property])) return [];
      return [
        `${declaration?.property}: ${node.name}`,
        properties[declaration?.property]?.[node.name],
      ];
    case "Dimension":
      return [node.unit, unit(node.unit)];
    case "Function":
      return [`${node.name}()`, cssFunction(node.name)];
    default:
      return [];
  }
}

const declarationsIn = (block) => block?.children.toArray().filter((each) => each.property) ?? [];

/**
 * A browser drops a value that it cannot read, and keeps the line before. Not so with variables:
 * it reads those too late.
 */
function hasFallback({ declaration, block }) {
  if (!declaration || declaration.property.startsWith("--")) return false;
  if (find(declaration, (node) => node.type === "Function" && node.name === "var")) return false;
  const lines = declarationsIn(block);
  return lines[lines.indexOf(declaration) - 1]?.property === declaration.property;
}

export function newerCss(text, context = "stylesheet") {
  const found = [];
  // The parser reads no nested rule that lacks an "&".
  const onParseError = ({ line }) => found.push({ line, name: "nesting, or other syntax," });
  const options = { context, onParseError, positions: true, parseCustomProperty: true };
  walk(parse(text, options), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return this.skip;
    const [name, feature] = featureOf(node, this);
    const prefixed = declarationsIn(this.block).some((each) => each.property === `-webkit-${name}`);
    if (!isMissing(feature, prefixed && "-webkit-") || HARMLESS.has(name)) return;
    if (!hasFallback(this)) found.push({ line: node.loc.start.line, name });
  });
  return found;
}
