// Attaches the matcher to "Explain a log".

/** @import {Entry} from "./matcher/types.d.ts" */
/** @import {Group, Report} from "./explain-worker.js" */
import { describe, element, loadData, siteUrl } from "./entries.js";

const LIMIT_MB = 10;
const LONGEST_IN_BOX = 100_000; // laying out more in a textarea freezes the page
const LONGEST_GAP = 600; // of unmarked text that is shown whole
const HEADINGS = {
  certain: "Found",
  message: "Messages that go with a value",
  candidate: "Not settled by the text",
};

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const box = /** @type {HTMLTextAreaElement} */ (byId("log"));
const [status, output, nothing] = ["status", "findings", "nothing"].map(byId);
const worker = new Worker(new URL("explain-worker.js", import.meta.url), { type: "module" });
const data = await loadData();

// One text at a time is with the worker. Of those that arrive meanwhile, only the last matters.
let [current, sent] = ["", ""];

/** @param {string} text */
const tooLong = (text) =>
  text.length > LIMIT_MB * 2 ** 20 || new Blob([text]).size > LIMIT_MB * 2 ** 20;

/**
 * @param {string} message
 * @param {Node[]} content
 */
function say(message, ...content) {
  status.textContent = message;
  output.replaceChildren(...content);
  nothing.hidden = true;
}

function refuse() {
  current = "";
  say(`That is over the limit of ${LIMIT_MB} MB. Paste the part around the failure.`);
}

/** @param {string} text */
function explain(text) {
  const held = text.length > LONGEST_IN_BOX;
  if (held) box.value = "";
  box.placeholder = held ? "That is too long to show in this box. Paste again to replace it." : "";
  if (tooLong(text)) return refuse();
  current = text.trim() && text;
  if (!current) return say("");
  status.textContent = "Reading…";
  if (sent) return;
  sent = current;
  worker.postMessage(sent);
}

worker.addEventListener("message", ({ data: report }) => {
  const stale = sent !== current;
  sent = "";
  if (!stale) show(report, current);
  else if (current) explain(current);
});
worker.addEventListener("error", () => say("The explainer could not run in this browser."));

/**
 * @param {Report} report
 * @param {string} text
 */
function show({ groups, marked, total }, text) {
  if (!total) {
    say("Nothing found.");
    nothing.hidden = false;
    return;
  }
  const sections = Object.entries(HEADINGS).flatMap(([reading, heading]) => {
    const cards = groups.flatMap((group, i) =>
      group.reading === reading ? card(group, i, text) : [],
    );
    return cards.length ? [element("h2", "", heading), element("ul", "findings", ...cards)] : [];
  });
  const certain = groups.filter(({ reading }) => reading === "certain").length;
  const unsure = groups.length > certain ? `, ${groups.length - certain} more possible` : "";
  const cut = total > marked.length ? `${marked.length} of the ${total} places are marked.` : "";
  say(
    `${certain} ${certain === 1 ? "value" : "values"} found${unsure}.`,
    ...sections,
    element("h2", "", "Where they stand"),
    element("small", "", cut),
    excerpt(marked, text),
  );
}

/**
 * @param {Group} group
 * @param {number} index
 * @param {string} text
 */
function card({ reading, entries, exitCode, count, start, end }, index, text) {
  const item = element("li", reading, ...entries.map((entry) => meaning(entry, exitCode)));
  item.id = `finding-${index}`;
  const times = count > 1 ? `${count} times` : "";
  if (reading !== "certain") {
    const verb = reading === "message" ? "goes with" : "could be";
    const quote = element("code", "", text.slice(start, end));
    item.prepend(element("p", "", quote, `${times && `, ${times},`} ${verb}:`));
    return item;
  }
  if (exitCode === undefined) item.dataset.member = entries[0].url.split("#clusterenums.")[1];
  else item.dataset.exitCode = String(exitCode);
  if (times) item.querySelector("small")?.append(` · ${times}`);
  return item;
}

/**
 * @param {Entry} entry
 * @param {number | undefined} exitCode
 */
function meaning(entry, exitCode) {
  const link = element("a", "", exitCode === undefined ? entry.name : `Exit code ${exitCode}`);
  // A new tab keeps the pasted text here.
  Object.assign(link, { href: siteUrl(entry.url), target: "_blank" });
  const about = element("small", "", describe(entry, data, exitCode));
  return element("p", "", link, " ", about, element("br", ""), entry.summary);
}

/**
 * The text with its marks, without the long stretches between them.
 * @param {Report["marked"]} marked
 * @param {string} text
 */
function excerpt(marked, text) {
  /** @param {string} gap */
  const shorten = (gap) =>
    gap.length > LONGEST_GAP
      ? `${gap.slice(0, LONGEST_GAP / 3)} […]\n[…] ${gap.slice(-LONGEST_GAP / 3)}`
      : gap;
  const shown = element("div", "excerpt");
  let at = 0;
  for (const { start, end, reading, group } of marked) {
    if (start < at) continue;
    const link = element("a", "", element("mark", reading, text.slice(start, end)));
    link.href = `#finding-${group}`;
    shown.append(shorten(text.slice(at, start)), link);
    at = end;
  }
  shown.append(shorten(text.slice(at)));
  return shown;
}

box.addEventListener("beforeinput", (event) => {
  const { value, selectionStart, selectionEnd } = box;
  if ((event.data?.length ?? 0) <= LONGEST_IN_BOX) return;
  event.preventDefault();
  explain(value.slice(0, selectionStart) + event.data + value.slice(selectionEnd));
});
box.addEventListener("input", () => explain(box.value));
for (const example of document.querySelectorAll("button[value]")) {
  example.addEventListener("click", () => {
    box.value = example.getAttribute("value") ?? "";
    explain(box.value);
  });
}
explain(box.value);
