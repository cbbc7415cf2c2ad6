// What the search box and the log page share: the data, and how an entry is shown.

/** @import {Data, Entry} from "./matcher/types.d.ts" */

/** @param {string} path From the site's root, which may itself be below a path. */
export const siteUrl = (path) => new URL(`../${path}`, import.meta.url).href;

/** @returns {Promise<Data>} */
export const loadData = async () => (await fetch(siteUrl("assets/matcher/data.json"))).json();

/**
 * Strings become text nodes, so a reader's text is never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {Entry} entry
 * @param {Data} data
 * @param {number} [exitCode] As the log has it, which the guide may not list.
 */
export function describe(entry, { families }, exitCode = 0) {
  const { kind, family, number, page } = entry;
  if (kind === "section") return page === entry.name ? "Page" : `In “${page}”`;
  const { name, system } = families[family];
  if (entry.setByYarn) return "A code that YARN sets, but not a named status";
  if (exitCode < 0) return "Not one of YARN's named statuses";
  if (kind === "exit") return "The process's own exit code, not a status of YARN's";
  if (kind === "enum") return `Enum · ${system}`;
  return [name, ...(number === null ? [] : [`number ${number}`]), system].join(" · ");
}
