// Decides what one name or number in a log is, and how sure that is.

/** @import {Data, Entry, Finding, Token} from "./types.d.ts" */
/** @import {Place} from "./context.js" */
import { subjectsAt } from "./context.js";
import { anyOf, around, matchesAt } from "./patterns.js";

// The subject of programs that print the same words and mean something else.
const FOREIGN = "foreign";
const ASSIGNED = /(?<=[:=>] ?["']?)/y;
const WHOLE_LINE = /(?<=^ ?["']?)[\w-]+["']? ?$/my;
const NUMBER = String.raw`(?<![\w.-])-?\d{1,10}(?![\w%-]|[.:]\d)`;

/** @param {Data} data */
export function createReader({ entries, families, lookalikes }) {
  const rules = families.map((family) => ({
    ...family,
    alone: around(family.alone),
    withSubject: around(family.with_subject),
  }));
  const lookalike = around(lookalikes);
  const members = entries.filter((entry) => entry.kind === "member");
  const exits = entries.filter((entry) => entry.kind === "exit");
  const spellings = members.flatMap((entry) =>
    [entry.name, ...entry.aliases].map((spelling) => ({ spelling, entry })),
  );
  const byName = Map.groupBy(spellings, ({ spelling }) => spelling.toUpperCase());
  const anyToken = new RegExp(String.raw`\b(?:${anyOf(byName.keys())})\b|${NUMBER}`, "gi");

  /**
   * @param {Token} token
   * @param {Place} place
   * @returns {Omit<Finding, "start" | "end"> | undefined}
   */
  function readName(token, place) {
    const { text, word, start } = token;
    const spelled = byName.get(word.toUpperCase()) ?? [];
    const holders = [...new Set(spelled.map(({ entry }) => entry))];
    const exact = spelled.some(({ spelling }) => spelling === word);
    // In another case it is an everyday word, unless it is assigned to a field.
    if (!exact && !word.includes("_") && !matchesAt(ASSIGNED, text, start)) return;

    if (holders.some((entry) => rules[entry.family].reused.includes(word.toUpperCase()))) {
      return { reading: "candidate", entries: holders };
    }
    const settled = holders.filter((entry) => rules[entry.family].alone(token));
    if (settled.length) return oneOf(settled);
    if (lookalike(token)) return;
    const plain = holders.filter((entry) => rules[entry.family].unmistakable.includes(word));
    if (plain.length) return oneOf(plain);

    const about = subjectsAt(place);
    if (about.at(-1) === FOREIGN) return;
    const labelled = holders.filter((e) => rules[e.family].withSubject(token));
    /** @param {Entry} entry */
    const inView = (entry) => about.includes(rules[entry.family].subject ?? "");
    const likely = labelled.filter(inView);
    if (likely.length) {
      const nearest = rules[likely[0].family].subject === about.at(-1) && !about.includes(FOREIGN);
      // Upstream prints these in capitals, so "Running" is some other program's.
      return nearest && exact ? oneOf(likely) : { reading: "candidate", entries: likely };
    }
    const everyday = !exact || /^[A-Z][a-z ]+$/.test(word);
    if (word.includes("_") || matchesAt(WHOLE_LINE, text, start)) {
      return { reading: "candidate", entries: holders };
    }
    if (everyday) return;
    const anyones = (labelled.length && !about.length) || /[a-z]/.test(word);
    const possible = anyones ? holders : holders.filter(inView);
    if (possible.length) return { reading: "candidate", entries: possible };
  }

  /**
   * @param {Token} token
   * @param {Place} place
   * @returns {Omit<Finding, "start" | "end"> | undefined}
   */
  function readNumber(token, place) {
    const { text, word, start } = token;
    const number = Number(word);
    for (const [family, rule] of rules.entries()) {
      if (!rule.numeric) continue;
      const labelled = rule.alone(token);
      if (!labelled && number >= 0) continue;
      const member = members.find((entry) => entry.family === family && entry.number === number);
      const inView = [place.region, place.line].some((r) =>
        r.subjects.includes(rule.subject ?? ""),
      );
      if (member && labelled) {
        // Any program may exit with 0. None exits with a negative number.
        return { reading: number < 0 || inView ? "certain" : "candidate", entries: [member] };
      }
      if (member && (inView || matchesAt(WHOLE_LINE, text, start))) {
        return { reading: "candidate", entries: [member] };
      }
      if (labelled) {
        const known = exits.filter((entry) => entry.number === number);
        const general = exits.filter((entry) => entry.number === null);
        return { reading: "certain", entries: known.length ? known : general, exitCode: number };
      }
    }
  }

  return {
    /**
     * Everything that could be a value.
     * @param {string} text
     * @returns {Token[]}
     */
    tokensIn: (text) =>
      Array.from(text.matchAll(anyToken), ({ 0: word, index: start }) => ({
        text,
        word,
        start,
        end: start + word.length,
      })),
    /** @type {typeof readName} */
    read: (token, place) => (/^[-\d]/.test(token.word) ? readNumber : readName)(token, place),
  };
}

/**
 * @param {Entry[]} entries
 * @returns {Omit<Finding, "start" | "end">}
 */
function oneOf(entries) {
  return { reading: entries.length === 1 ? "certain" : "candidate", entries };
}
