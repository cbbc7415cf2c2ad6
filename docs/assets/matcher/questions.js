// Ranks the site's full text for a plain question, by BM25. The theme's own ranking reads "a" as
// every word that starts with it and ignores length, so the longest entries win every question.

/** @import {Data, Entry, Section} from "./types.d.ts" */
import { FILLER, words } from "./words.js";

const SATURATION = 1.5;
// The share of a question's weight that an answer must have, and of the best answer's score.
const ENOUGH_COVER = 0.4;
const NEARLY_BEST = 0.85;

/**
 * Enough to make "resizing" meet "resize", and "preempted" meet "preemption".
 * @param {string[]} some
 */
const stems = (some) =>
  some
    .filter((word) => !FILLER.has(word))
    .map((word) => word.replace(/(?<=...)(?:ing|ed|es|e|ly|s|ure)$/, "").slice(0, 7));

/**
 * @param {Data} data
 * @param {Section[]} sections
 */
function index({ entries, families }, sections) {
  const byUrl = new Map(entries.map((entry) => [entry.url, entry]));
  /** @param {string} url */
  const pageOf = (url) => url.split("#")[0];
  const titles = new Map(sections.map(({ url, title }) => [url, title]));
  const enums = new Map(entries.filter((e) => e.kind === "enum").map((e) => [pageOf(e.url), e]));
  const written = sections.filter(({ text }) => text);
  const usual = written.reduce((sum, { text }) => sum + text.length, 0) / written.length;

  return written.map(({ url, title, text, boost }) => {
    const family = enums.get(pageOf(url))?.family ?? -1;
    const page = titles.get(pageOf(url)) ?? "";
    const summary = text.match(/^.{0,200}?[.:](?=\s|$)/s)?.[0] ?? "";
    /** @type {Entry} */
    const entry = byUrl.get(url) ?? {
      ...{ kind: "section", name: title, url, summary, family, page },
      ...{ number: null, aliases: [], messages: [] },
    };
    /** @type {[string, number][]} */
    const fields = [
      [entry.name, 4],
      [entry.summary, 2],
      [`${text} ${entry.messages.join(" ")}`, 1 / (0.5 + (0.5 * text.length) / usual)],
    ];
    /** @type {Map<string, number>} */
    const counts = new Map();
    for (const [field, weight] of fields) {
      for (const stem of stems(words(field))) counts.set(stem, (counts.get(stem) ?? 0) + weight);
    }
    // An entry need not repeat what its page is about.
    for (const stem of stems((families[family]?.hints ?? [page]).flatMap(words))) {
      counts.set(stem, Math.max(2, counts.get(stem) ?? 0));
    }
    return { entry, counts, boost };
  });
}

/**
 * @param {Data} data
 * @param {Section[]} sections
 * @returns {(query: string[]) => Entry[]}
 */
export function createQuestionSearch(data, sections) {
  /** @type {ReturnType<typeof index> | undefined} */
  let indexed;
  return (query) => {
    indexed ??= index(data, sections);
    const documents = indexed;
    const asked = [...new Set(stems(query))].map((stem) => {
      const holders = documents.filter(({ counts }) => counts.has(stem)).length;
      return { stem, rarity: Math.log(1 + documents.length / (holders + 2)) };
    });
    const whole = asked.reduce((sum, { rarity }) => sum + rarity, 0);
    const scored = documents.flatMap(({ entry, counts, boost }) => {
      let [score, cover] = [0, 0];
      for (const { stem, rarity } of asked) {
        const count = counts.get(stem) ?? 0;
        score += (boost * rarity * count) / (count + SATURATION);
        cover += count && rarity / whole;
      }
      return cover >= ENOUGH_COVER ? [{ entry, score }] : [];
    });
    scored.sort((a, b) => b.score - a.score);
    const near = scored.filter(({ score }) => score >= scored[0].score * NEARLY_BEST);
    return near.slice(0, 3).map(({ entry }) => entry);
  };
}
