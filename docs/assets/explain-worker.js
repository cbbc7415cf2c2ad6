// Runs the matcher off the page's thread, and sends back only as much as the page can show.

/** @import {Finding} from "./matcher/types.d.ts" */
/** @typedef {Finding & {count: number}} Group */
/** @typedef {{groups: Group[], marked: (Finding & {group: number})[], total: number}} Report */
import { loadData } from "./entries.js";
import { createExplainer } from "./matcher/explain.js";

const MOST_EXIT_CODES = 300;
const MOST_REPEATS = 300;
const explainer = loadData().then(createExplainer);

self.addEventListener("message", async ({ data: text }) => {
  const explain = await explainer;
  const findings = explain(text);
  /** @type {Map<string, number>} */
  const indexes = new Map();
  /** @type {Report} */
  const report = { groups: [], marked: [], total: findings.length };
  let exitCodes = 0;
  for (const finding of findings) {
    const key = [finding.reading, finding.exitCode, ...finding.entries.map((e) => e.url)].join();
    const repeat = indexes.has(key);
    // Only exit codes can differ without end.
    if (!repeat && finding.exitCode !== undefined && ++exitCodes > MOST_EXIT_CODES) continue;
    if (!repeat) indexes.set(key, report.groups.push({ ...finding, count: 0 }) - 1);
    const group = indexes.get(key) ?? 0;
    report.groups[group].count++;
    if (!repeat || report.marked.length < MOST_REPEATS) report.marked.push({ ...finding, group });
  }
  self.postMessage(report);
});
