// Works out what a piece of log is talking about at the place where a value stands.

import { matchesAt } from "./patterns.js";

/**
 * @typedef {{end: number, subject: string, key?: boolean}} Mark
 * @typedef {{subjects: string[], keys: string[]}} Region Subjects in order of their last mention.
 * @typedef {{region: Region, before: string[], line: Region}} Place
 */

// A line that carries on the record above it: indented, punctuation, or "Some-Field : value".
const CONTINUES = /[ \n"'{}[\]<]|[A-Za-z][A-Za-z _-]{0,40}[:=] ?\S/y;
const AFTER_JSON_KEY = /(?<=["'] ?: ?["']?)/y;
const AFTER_RECORD_FIELD = /(?<=^ ?[A-Za-z][\w -]{0,40}[:=] ?["']?|<\w{1,40}>)/my;

/**
 * A value belongs to its JSON object, to its record of several lines, or else to its line.
 * @param {string} text
 * @param {Mark[]} marks
 * @param {number[]} starts Where the values start, in rising order.
 * @returns {Place[]} One for each start.
 */
export function locate(text, marks, starts) {
  /** @returns {Region} */
  const region = () => ({ subjects: [], keys: [] });
  /** @type {Region[]} */
  const objects = [];
  /** @type {Place[]} */
  const places = [];
  let [line, record, nextMark] = [region(), region(), 0];
  marks.sort((a, b) => a.end - b.end);

  /** @param {number} limit */
  function readUpTo(limit) {
    for (;;) {
      const start = starts[places.length] ?? Infinity;
      const mark = marks[nextMark];
      if (mark && mark.end <= Math.min(start, limit)) {
        for (const holder of [line, record, objects.at(-1)]) if (holder) note(holder, mark);
        nextMark++;
      } else if (start < limit) {
        const object = matchesAt(AFTER_JSON_KEY, text, start) && (objects.at(-1) ?? record);
        const own = object || (matchesAt(AFTER_RECORD_FIELD, text, start) ? record : line);
        places.push({ region: own, before: own.subjects, line });
      } else return;
    }
  }

  for (const { 0: sign, index } of text.matchAll(/[{}\n]/g)) {
    readUpTo(index);
    if (sign === "{") objects.push(region());
    else if (sign === "}") objects.pop();
    else {
      line = region();
      if (!matchesAt(CONTINUES, text, index + 1)) record = region();
    }
  }
  readUpTo(text.length);
  return places;
}

/**
 * @param {Region} region
 * @param {Mark} mark
 */
function note(region, { subject, key }) {
  // A new array, because places hold on to the old one.
  if (region.subjects.at(-1) !== subject) {
    region.subjects = [...region.subjects.filter((other) => other !== subject), subject];
  }
  if (key && !region.keys.includes(subject)) region.keys.push(subject);
}

/**
 * The subjects that a value may belong to, the nearest last. The names of the fields beside it
 * say more than the ids in their values, and what comes before it says more than what follows.
 * @param {Place} place
 */
export function subjectsAt({ region, before, line }) {
  if (region !== line && region.keys.length === 1) return region.keys;
  return before.length ? before : region.subjects.toReversed();
}
