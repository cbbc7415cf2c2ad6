// Finds the values in a log. All that it knows of any system comes from the data.

/** @import {Data, Finding} from "./types.d.ts" */
/** @import {Mark} from "./context.js" */
import { clean } from "./clean.js";
import { locate } from "./context.js";
import { createMessageFinder, withoutEchoes } from "./messages.js";
import { createReader } from "./readings.js";

/**
 * @param {Data} data
 * @returns {(raw: string) => Finding[]} Findings in the order of the text.
 */
export function createExplainer(data) {
  const { entries, families, subjects } = data;
  const { tokensIn, read } = createReader(data);
  const findMessages = createMessageFinder(entries.filter((entry) => entry.kind === "member"));
  const markers = Object.entries(subjects).flatMap(([subject, { marks, keys }]) =>
    [marks, keys]
      .filter((patterns) => patterns.length)
      .map((some) => ({ subject, key: some === keys, pattern: new RegExp(some.join("|"), "gi") })),
  );

  return (raw) => {
    const { text, original } = clean(raw);
    const messages = findMessages(text);
    /** @type {Mark[]} */
    const marks = [];
    for (const { subject, key, pattern } of markers) {
      for (const m of text.matchAll(pattern))
        marks.push({ subject, key, end: m.index + m[0].length });
    }
    for (const { end, entries } of messages) {
      const { subject } = families[entries[0].family];
      if (subject) marks.push({ subject, end });
    }

    const tokens = tokensIn(text);
    const starts = tokens.map(({ start }) => start);
    const values = locate(text, marks, starts).flatMap((place, i) => {
      const found = read(tokens[i], place);
      return found ? [{ start: tokens[i].start, end: tokens[i].end, ...found }] : [];
    });

    const findings = withoutEchoes([...values, ...messages].sort((a, b) => a.start - b.start));
    for (const finding of findings) {
      finding.start = original(finding.start);
      finding.end = original(finding.end - 1) + 1;
    }
    return findings;
  };
}
