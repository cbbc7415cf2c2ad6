// Puts the matcher's answers above the theme's results. The only script that knows the theme.

/** @import {Data, Entry} from "./matcher/types.d.ts" */
import { describe, element, loadData, siteUrl } from "./entries.js";

const LONGEST_QUERY = 2000;
const MOST_ANSWERS = 16;
// The theme's results come from a worker. They are up to date once they have rested this long.
const QUIET_MS = 250;

/** @param {string} selector */
const find = (selector) => /** @type {HTMLInputElement} */ (document.querySelector(selector));
const input = find("[data-md-component=search-query]");
const results = find(".md-search-result");
const answers = element("ol", "answers");
find(".md-search-result__list").before(answers);

// What the theme lacks for screen readers, and for a keyboard on a narrow screen.
find(".md-search").ariaLabel = "Search";
Object.assign(find(".md-header__button[for=__drawer]"), { tabIndex: 0, title: "Menu" });
input.placeholder = "Name, number or log line";
document.querySelector(".opens-search")?.addEventListener("click", () => input.focus());

/** The text of the theme's index, which the browser has fetched anyway. */
async function loadSections() {
  /** @type {{docs: {location: string, title: string, text: string, boost?: number}[]}} */
  const { docs } = await (await fetch(siteUrl("search/search_index.json"))).json();
  /** @param {string} html */
  const plain = (html) =>
    html
      .replace(/<\/?code>/g, "")
      .replace(/<[^>]*>|&\w+;/g, " ")
      .trim();
  return docs.map(({ location, title, text, boost = 1 }) => ({
    url: location,
    title: plain(title),
    text: plain(text),
    boost,
  }));
}

async function loadMatcher() {
  const wanted = /** @type {const} */ ([import("./matcher/search.js"), loadData(), loadSections()]);
  const [{ createSearch }, data, sections] = await Promise.all(wanted);
  return { data, search: createSearch(data, sections) };
}

/** @type {ReturnType<typeof loadMatcher> | undefined} */
let loading;
// Only on demand: many readers come for one entry, and never search.
function matcher() {
  loading ??= loadMatcher();
  return loading;
}

/**
 * @param {string} url
 * @param {Node[]} content
 */
function row(url, content) {
  const article = element("article", "md-search-result__article md-typeset", ...content);
  const link = element("a", "md-search-result__link", article);
  Object.assign(link, { href: siteUrl(url), tabIndex: -1 });
  return element("li", "md-search-result__item", link);
}

/**
 * @param {Entry} entry
 * @param {Data} data
 */
function answerRow(entry, data) {
  const about = element("small", "", describe(entry, data));
  return row(entry.url, [
    element("strong", "", entry.name),
    about,
    element("p", "", entry.summary),
  ]);
}

async function update() {
  const { data, search } = await matcher();
  if (input.value.length > LONGEST_QUERY) {
    const refusal = `Search takes up to ${LONGEST_QUERY} characters. Paste this into Explain a log.`;
    answers.replaceChildren(row("explain/", [element("p", "", refusal)]));
    results.classList.add("answered");
    return;
  }
  const { entries, complete } = search(input.value);
  answers.replaceChildren(...entries.slice(0, MOST_ANSWERS).map((entry) => answerRow(entry, data)));
  results.classList.toggle("answered", complete);
  if (complete && !entries.length) {
    answers.append(element("li", "md-search-result__meta", "No value here has this number."));
  }
}

let [typedAt, themeAnsweredAt, retry] = [0, 0, 0];
new MutationObserver(() => {
  themeAnsweredAt = performance.now();
}).observe(find(".md-search-result__meta"), { childList: true });

// The theme's own Enter would open whatever was listed for the keystroke before.
function openBest() {
  if (answers.firstChild) return answers.querySelector("a")?.click();
  if (themeAnsweredAt && performance.now() - Math.max(typedAt, themeAnsweredAt) > QUIET_MS) {
    /** @type {HTMLElement[]} */
    const found = Array.from(results.querySelectorAll("[data-md-score]"));
    found.sort((a, b) => Number(b.dataset.mdScore) - Number(a.dataset.mdScore))[0]?.click();
  } else retry = setTimeout(openBest, 50);
}

input.addEventListener("focus", matcher);
input.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  event.stopPropagation();
  clearTimeout(retry);
  matcher().finally(openBest);
});
input.addEventListener("input", () => {
  typedAt = performance.now();
  clearTimeout(retry);
  update();
  // The theme searches only on keyup, which a paste with the mouse does not send.
  input.dispatchEvent(new KeyboardEvent("keyup"));
});
// Keep an overlong query from the theme too.
input.addEventListener(
  "keyup",
  (event) => input.value.length > LONGEST_QUERY && event.stopImmediatePropagation(),
  { capture: true },
);
input.form?.addEventListener("reset", () => setTimeout(update));
if (input.value) update();
