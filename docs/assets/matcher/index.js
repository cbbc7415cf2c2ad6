// The matcher: pure functions from text to entries. It has no DOM, and names no enum.

import { createExplainer } from "./explain.js";
import { createSearch } from "./search.js";

/**
 * @param {import("./types.d.ts").Data} data
 * @param {import("./types.d.ts").Section[]} sections The site's text, which only questions need.
 */
export function createMatcher(data, sections = []) {
  const explain = createExplainer(data);
  return { explain, search: createSearch(data, sections, explain) };
}
