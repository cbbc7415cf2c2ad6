// Recognises the messages that go with a value: whole in a log, or in part in a query.

/** @import {Entry, Finding} from "./types.d.ts" */
import { anyOf } from "./patterns.js";
import { FILLER, words } from "./words.js";

const PLACEHOLDER = /<[^>]*>/;
const SHORTEST_MESSAGE = 16;
const MESSAGE_REACH = 500;

/** @param {string[][]} runs */
function pairs(runs) {
  const all = runs.flatMap((run) => run.slice(1).map((word, i) => [run[i], word]));
  return new Set(all.filter((two) => !two.every((w) => FILLER.has(w))).map((two) => two.join(" ")));
}

/**
 * @param {Entry[]} entries
 * @returns {(query: string[]) => Entry[]}
 */
export function createMessageSearch(entries) {
  const messages = entries.flatMap((entry) =>
    entry.messages.map((text) => ({ entry, known: pairs(text.split(PLACEHOLDER).map(words)) })),
  );
  return (query) => {
    const asked = pairs([query]);
    const scored = messages.flatMap(({ entry, known }) => {
      const shared = [...known].filter((pair) => asked.has(pair)).length;
      const [ofQuery, ofMessage] = [shared / asked.size, shared / known.size];
      const enough = ofQuery >= 0.6 || (shared >= 2 && ofMessage >= 0.6) || shared >= 4;
      return enough ? [{ entry, score: shared + ofMessage }] : [];
    });
    scored.sort((a, b) => b.score - a.score);
    return scored.filter(({ score }) => score > scored[0].score - 1).map(({ entry }) => entry);
  };
}

/**
 * The fixed parts of a message, the longest first.
 * @param {string} message
 */
function fragments(message) {
  const parts = message.split(PLACEHOLDER).map((part) => part.trim().replace(/\s+/g, " "));
  return parts.filter((part) => /\w/.test(part)).sort((a, b) => b.length - a.length);
}

/**
 * @param {Entry[]} members
 * @returns {(text: string) => Finding[]}
 */
export function createMessageFinder(members) {
  const byFragment = Map.groupBy(
    members
      .flatMap((entry) => entry.messages.map((message) => ({ entry, parts: fragments(message) })))
      .filter(({ parts }) => parts[0]?.length >= SHORTEST_MESSAGE),
    ({ parts }) => parts[0],
  );
  const fragment = new RegExp(anyOf(byFragment.keys()) || "(?!)", "g");
  return (text) =>
    [...text.matchAll(fragment)].flatMap(({ 0: found, index: start }) => {
      const near = text.slice(Math.max(0, start - MESSAGE_REACH), start + MESSAGE_REACH);
      const whole = byFragment.get(found)?.filter((m) => m.parts.every((p) => near.includes(p)));
      const entries = [...new Set(whole?.map(({ entry }) => entry))];
      const end = start + found.length;
      return entries.length ? [{ start, end, reading: "message", entries }] : [];
    });
}

/**
 * A message adds nothing where the text names its value, or another of that enum just before it.
 * @param {Finding[]} findings
 */
export function withoutEchoes(findings) {
  const named = new Set(findings.filter((f) => f.reading === "certain").map((f) => f.entries[0]));
  /** @type {Map<number, number>} */
  const lastNamed = new Map();
  return findings.filter(({ reading, entries, start, exitCode }) => {
    if (reading === "certain" && exitCode === undefined) lastNamed.set(entries[0].family, start);
    /** @param {Entry} entry */
    const echoes = (entry) =>
      named.has(entry) || start - (lastNamed.get(entry.family) ?? -Infinity) < MESSAGE_REACH;
    return reading !== "message" || !entries.some(echoes);
  });
}
