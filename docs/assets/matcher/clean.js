// Takes away what pasting adds to a log, and remembers where everything stood.

const ESCAPE = String.raw`(?:\x1b|\u241b|\^\[|\\{1,16}(?:u001[bB]|x1[bB]|033|e)|#033)`;
/** @type {[pattern: string, replacement: string][]} */
const NOISE = [
  [String.raw`${ESCAPE}\[[\d;]{0,30}[mK]|[\u200b\ufeff]`, ""],
  [String.raw`\r\n?|(?:\\{1,16}r)?\\{1,16}n`, "\n"],
  [String.raw`\\{1,16}(?:"|u0022)|&quot;|[\u201c\u201d]`, '"'],
  [String.raw`[\u2018\u2019]`, "'"],
  [String.raw`[\u2010-\u2014\u2212]|\\{1,16}u2212`, "-"],
  [String.raw`\\{1,16}u003[dD]`, "="],
  [String.raw`\\{1,16}/`, "/"],
  [String.raw`[ \t\xa0]{2,}|[\t\xa0]|\\{1,16}t`, " "],
];
const ANY_NOISE = new RegExp(NOISE.map(([pattern]) => `(${pattern})`).join("|"), "g");

/**
 * @param {string} raw
 * @returns {{text: string, original: (index: number) => number}} The clean text, with single
 *   spaces, and a way from an index in it to the same character's index in `raw`.
 */
export function clean(raw) {
  /** @type {string[]} */
  const parts = [];
  // From each index of the clean text on, how many characters had been dropped.
  const from = [0];
  const dropped = [0];
  let [read, written, last] = [0, 0, ""];
  for (const match of raw.matchAll(ANY_NOISE)) {
    const plain = raw.slice(read, match.index);
    last = plain.at(-1) ?? last;
    let replacement = NOISE[match.indexOf(match[0], 1) - 1][1];
    if (replacement === " " && last === " ") replacement = "";
    last = replacement || last;
    parts.push(plain, replacement);
    read = match.index + match[0].length;
    if (last === " " && raw[read] === " ") read++;
    written += plain.length + replacement.length;
    from.push(written);
    dropped.push(read - written);
  }
  parts.push(raw.slice(read));

  /** @param {number} index */
  function original(index) {
    let [low, high] = [0, from.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (from[middle] <= index) low = middle;
      else high = middle;
    }
    return index + dropped[low];
  }
  return { text: parts.join(""), original };
}
