// What MDN's compatibility data says that the oldest browsers lack.

import { createRequire } from "node:module";
import { OLDEST } from "./oldest.mjs";

export const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

const versionOf = (text) => Number.parseFloat(String(text).replace("≤", ""));

/** Whether one of MDN's support statements promises the whole feature in this version. */
const promises = (statement, version, prefix) =>
  versionOf(statement.version_added) <= version &&
  !(versionOf(statement.version_removed) <= version) &&
  !(statement.flags || statement.alternative_name || statement.partial_implementation) &&
  (!statement.prefix || statement.prefix === prefix);

/** Whether either browser lacks this entry of MDN's. With a `prefix`, that spelling counts too. */
export function isMissing(feature, prefix) {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return Object.entries(OLDEST).some(
    ([browser, version]) =>
      ![support[browser]].flat().some((statement) => promises(statement, version, prefix)),
  );
}
