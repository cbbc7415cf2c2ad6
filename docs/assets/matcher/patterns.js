// Small tools for regular expressions.

/** @import {Token} from "./types.d.ts" */

/**
 * @param {RegExp} sticky
 * @param {string} text
 * @param {number} index
 */
export function matchesAt(sticky, text, index) {
  sticky.lastIndex = index;
  return sticky.test(text);
}

/** @param {string} text */
const literal = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** @param {Iterable<string>} texts */
export const anyOf = (texts) =>
  [...texts]
    .sort((a, b) => b.length - a.length)
    .map(literal)
    .join("|");

/**
 * A test of whether the text around a token fits one of the patterns.
 * @param {string[]} patterns Each with `@` in the value's place.
 * @returns {(token: Token) => boolean}
 */
export function around(patterns) {
  const sides = patterns.map((pattern) => pattern.split("@"));
  const tests = [...Map.groupBy(sides, ([, after]) => after)].map(([after, alike]) => [
    new RegExp(after, "iy"),
    new RegExp(`(?<=${alike.map(([before]) => before).join("|")})`, "iy"),
  ]);
  return ({ text, start, end }) =>
    tests.some(([after, before]) => matchesAt(after, text, end) && matchesAt(before, text, start));
}
