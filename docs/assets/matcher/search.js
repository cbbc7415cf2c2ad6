// Answers a query: as a name or a number, as a piece of log, as a typo, or else as a question.

/** @import {Answer, Data, Entry, Finding, Section} from "./types.d.ts" */
import { clean } from "./clean.js";
import { createExplainer } from "./explain.js";
import { createMessageSearch } from "./messages.js";
import { createQuestionSearch } from "./questions.js";
import { FILLER, isNumber, slips, words } from "./words.js";

const LONGEST_NAME = 14; // in words
const LONGEST_TYPED = 8; // a longer query was pasted, and has no typos

/**
 * @typedef {{entry: Entry, names: string[][], keys: string[], context: Set<string>,
 *   family: string}} Target
 * @typedef {{key: string, from: number, to: number}} Span Neighbouring words, run together.
 * @typedef {{target: Target, span: Span, cost: number, hinted: number, stray: number}} Hit
 */

/**
 * @param {Data} data
 * @param {Section[]} sections The site's text, which only questions need.
 * @returns {(query: string) => Answer}
 */
export function createSearch(data, sections) {
  const { entries, families } = data;
  const explain = createExplainer(data);
  /** @type {Target[]} */
  const targets = entries.map((entry) => {
    const { name, hints } = families[entry.family];
    const names = [entry.name, ...entry.aliases].map(words);
    const keys = names.map((parts) => parts.join(""));
    if (entry.number !== null) keys.push(String(entry.number));
    const context = new Set(hints.flatMap((hint) => [...words(hint), words(hint).join("")]));
    return { entry, names, keys, context, family: name.toLowerCase() };
  });
  const byKey = Map.groupBy(
    targets.flatMap((target) => [...new Set(target.keys)].map((key) => ({ key, target }))),
    ({ key }) => key,
  );
  const byMessage = createMessageSearch(entries);
  const byQuestion = createQuestionSearch(data, sections);
  const sizes = Map.groupBy(entries, (entry) => entry.family);

  /**
   * The values in a pasted fragment. Of several, the one from the larger enum says more, and
   * the later one is the newer.
   * @param {string} text
   */
  function pasted(text) {
    /** @param {Finding} found */
    const weight = (found) =>
      found.exitCode === undefined ? (sizes.get(found.entries[0].family)?.length ?? 0) : 0;
    const findings = explain(text).toReversed();
    findings.sort((a, b) => weight(b) - weight(a));
    /** @param {Finding["reading"]} reading */
    const read = (reading) =>
      findings.filter((f) => f.reading === reading).flatMap((f) => f.entries);
    return { certain: read("certain"), told: read("message"), candidates: read("candidate") };
  }

  return (raw) => {
    const { text } = clean(raw);
    const query = words(text);
    const spans = spansOf(query);
    const exact = spans.flatMap((span) =>
      (byKey.get(span.key) ?? []).map(({ target }) => hit(query, target, span)),
    );
    const named = best(query, exact.filter(isWhole));
    if (named.length) return answer(named, true);

    const { certain, told, candidates } = pasted(text);
    const values = certain.filter((entry) => entry.kind === "member");
    // An exit code gives way to a message that names the status behind it.
    const causes = told.filter((entry) => certain.some(({ family }) => family === entry.family));
    if (certain.length) return answer([...values, ...causes, ...certain], true);
    if (query.length === 1 && isNumber(query[0])) {
      // The minus is easily lost.
      return answer(
        entries.filter(({ number }) => number === -query[0]),
        true,
      );
    }

    const messages = byMessage(query);
    if (query.length <= LONGEST_TYPED) {
      const partial = targets.filter((target) => isPartOf(query, target));
      partial.sort((a, b) => a.keys[0].length - b.keys[0].length);
      const mistyped = best(query, nearHits(query, spans, targets).filter(isWhole));
      if (partial.length) return answer([...mistyped, ...partial.map((t) => t.entry), ...messages]);
      if (mistyped.length) return answer(mistyped, true);
    }
    if (messages.length) return answer(messages);
    const mentioned = exact.filter((found) => standsOut(found, query, text));
    return answer([...best(query, mentioned), ...byQuestion(query), ...candidates]);
  };
}

/**
 * @param {Entry[]} entries
 * @returns {Answer}
 */
function answer(entries, complete = false) {
  return { entries: [...new Set(entries)], complete };
}

/** @param {string[]} query */
function spansOf(query) {
  return query.flatMap((_, from) =>
    query.slice(from, from + LONGEST_NAME).map((_, i) => {
      const to = from + i + 1;
      return { key: query.slice(from, to).join(""), from, to };
    }),
  );
}

/**
 * A name found in a query, and how well the other words agree with it.
 * @param {string[]} query
 * @param {Target} target
 * @param {Span} span
 * @param {number} [slipped] The slips in the name. If given, the other words may have one too.
 * @returns {Hit}
 */
function hit(query, target, span, slipped) {
  const others = query.filter((word, i) => (i < span.from || i >= span.to) && !FILLER.has(word));
  const { context } = target;
  const unknown = others.filter((word) => !context.has(word));
  const mended =
    slipped === undefined
      ? 0
      : unknown.filter((word) => [...context].some((hint) => slips(word, hint) <= 1)).length;
  const stray = unknown.length - mended;
  return { target, span, cost: (slipped ?? 0) + mended, hinted: others.length - stray, stray };
}

/** @param {Hit} found */
const isWhole = (found) => found.stray === 0;

/**
 * @param {string[]} query
 * @param {Span[]} spans
 * @param {Target[]} targets
 */
function nearHits(query, spans, targets) {
  return targets.flatMap((target) =>
    spans.flatMap((span) => {
      // A digit is no slip: -100 is not -1000.
      if (query.slice(span.from, span.to).some(isNumber)) {
        return target.keys.includes(span.key) ? [hit(query, target, span, 0)] : [];
      }
      const cost = Math.min(...target.keys.map((key) => slips(span.key, key)));
      return cost < Infinity ? [hit(query, target, span, cost)] : [];
    }),
  );
}

/**
 * Whether the query is the start of a name, or some of its words.
 * @param {string[]} query
 * @param {Target} target
 */
function isPartOf(query, { keys, names, context }) {
  const [typed, own] = [query.join(""), query.filter((word) => !FILLER.has(word))];
  if (typed.length < 3 || query.some(isNumber)) return false;
  if (keys.some((key) => key.startsWith(typed))) return true;
  return names.some((name) => {
    const rest = own.filter((word) => !name.some((part) => part.startsWith(word)));
    const telling = own.some((word) => !rest.includes(word) && !context.has(word));
    return telling && rest.every((word) => context.has(word));
  });
}

/**
 * Whether a name among other words is meant as a name, and is not just an everyday word.
 * @param {Hit} found
 * @param {string[]} query
 * @param {string} text
 */
function standsOut({ span, hinted, stray }, query, text) {
  const word = query[span.from];
  if (isNumber(word)) return word.startsWith("-") || hinted > stray;
  if (text.includes(word.toUpperCase()) && /[a-z]/.test(text)) return true;
  return span.to - span.from > 1 && stray <= 2;
}

/**
 * The hits that tie for first place.
 * @param {string[]} query
 * @param {Hit[]} hits
 */
function best(query, hits) {
  const typed = query.join("");
  /** @type {((found: Hit) => number)[]} */
  const faults = [
    ({ stray }) => stray,
    ({ cost }) => cost,
    ({ target }) => (typed.includes(target.family) ? 0 : 1),
    ({ span }) => span.from - span.to,
  ];
  const first = faults.reduce((left, fault) => {
    const least = Math.min(...left.map(fault));
    return left.filter((found) => fault(found) === least);
  }, hits);
  return first.map(({ target }) => target.entry);
}
