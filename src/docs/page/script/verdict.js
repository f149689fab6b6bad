// An answer as a sign, as words, and with its grounds. Colour only repeats what the sign says.

/** @import { Cell, Evidence, Verdict } from "./data.js" */
/** @import { Child } from "./dom.js" */
import { data, findModel } from "./data.js";
import { capital, element, joined, prose, withoutTicks } from "./dom.js";
import { linkTo } from "./address.js";

/** @type {Record<Verdict, {sign: string, word: string, meaning: string}>} */
const VERDICTS = {
  yes: { sign: "✓", word: "Yes", meaning: "A source states it, or a recorded request was accepted." },
  no: { sign: "✕", word: "No", meaning: "A source rules it out, or leaves it off a list of what is supported." },
  disputed: { sign: "±", word: "Disputed", meaning: "The sources conflict. Try it before you rely on it." },
  unknown: { sign: "?", word: "Unknown", meaning: "No source says. It may well work." },
  unserved: { sign: "–", word: "Not served", meaning: "The platform does not serve the model." },
  retired: { sign: "†", word: "Retired", meaning: "The model is retired on the platform." },
};

/** @type {Record<string, [label: string, meaning: string]>} */
const EVIDENCE = {
  answer: ["answer of the service", "What the service said to a recorded or probed request. The later of two wins."],
  client: ["official client", "What an official client sends by default, which is taken as accepted."],
  report: ["public report", "A refusal that someone has quoted in public."],
  page: ["docs or SDK", "A page of the docs, or an SDK's types."],
};

/** @type {(sources: Evidence[]) => Child[]} */
export function sourceLinks(sources) {
  const link = (/** @type {Evidence} */ { url, title }) => {
    if (!url) return prose(title);
    const { hostname, pathname } = new URL(url);
    const parts = pathname.split("/").filter(Boolean);
    const page = hostname === "github.com" ? parts.slice(0, 2) : parts.slice(-2);
    return element("a", { href: url }, title ? prose(title) : page.join("/") || hostname);
  };
  return joined(sources.map((source) => {
    const about = [source.kind && EVIDENCE[source.kind][0], source.date].filter(Boolean).join(", ");
    return element("span", {}, link(source), about && ` (${about})`);
  }), " · ");
}

/** @type {(cell: Cell) => string} */
function hintOf({ assumed, modelTakes }) {
  if (modelTakes) return "The model takes it, but no source speaks of it on this platform";
  return assumed ? `Assumed ${VERDICTS[assumed.support].word.toLowerCase()}, as for ${findModel(assumed.model)?.short}` : "";
}

/** @type {(cell: Cell) => {id: string, summary: string}[]} */
const restricting = ({ unless = [] }) => data.causes.filter(({ id }) => unless.includes(id));

/** @type {(cell: Cell) => string} */
export function noteInWords(cell) {
  return withoutTicks([cell.note, ...restricting(cell).map(({ summary }) => `Refused if: ${summary}`)].filter(Boolean).join(" "));
}

/** @type {(cell: Cell) => string} */
export const inWords = (cell) => [VERDICTS[cell.support].word, hintOf(cell)].filter(Boolean).join(". ");

/**
 * The tile of a grid. An assumed answer stands in brackets, and a star means a note.
 * @type {(cell: Cell) => HTMLElement}
 */
export function tile({ support, assumed, modelTakes, note, unless }) {
  let [look, sign] = [`${support}`, VERDICTS[support].sign];
  if (assumed) [look, sign] = [`hint.hint-${assumed.support}`, `(${VERDICTS[assumed.support].sign})`];
  if (modelTakes) [look, sign] = ["half", VERDICTS.yes.sign + sign];
  return element(`span.tile.${look}`, { "aria-hidden": "true" }, sign, (note || unless) && element("sup", {}, "*"));
}

/** @type {(cell: Cell) => HTMLElement} */
export function badge({ support }) {
  const { sign, word } = VERDICTS[support];
  return element(`strong.badge.${support}`, {}, element("span", { "aria-hidden": "true" }, sign), ` ${word}`);
}

/**
 * What there is to say beyond the badge.
 * @type {(cell: Cell) => Child[]}
 */
export function remark(cell) {
  const conditions = restricting(cell).map(({ id, summary }) => {
    return element("span.condition", {}, linkTo({ place: `rule-${id}` }, "Refused if"), ": ", prose(summary));
  });
  if (cell.support !== "unknown") return [...prose(cell.note), ...conditions];
  return [!cell.modelTakes && "No source says. ", hintOf(cell) && `${hintOf(cell)}.`];
}

/** @type {(cell: Cell) => Child[]} */
export function grounds(cell) {
  if (cell.support === "unserved" || cell.support === "retired") return [VERDICTS[cell.support].meaning];
  const sources = cell.evidence !== undefined && element("span.quiet.source", {}, "Evidence: ", sourceLinks(data.pool[cell.evidence]));
  return [...remark(cell), " ", sources];
}

/** @type {(support: Verdict) => [string, Cell, string, string]} */
const plainSign = (support) => [`.${support}`, { support }, VERDICTS[support].word, VERDICTS[support].meaning];

/** @type {[selector: string, sample: Cell, word: string, meaning: string][]} */
const SIGNS = [
  plainSign("yes"),
  plainSign("no"),
  plainSign("disputed"),
  plainSign("unknown"),
  [
    ".hint",
    { support: "unknown", assumed: { model: "", support: "yes" } },
    "Unknown; assumed",
    "No source says for this model. The brackets hold the answer for the nearest earlier model of its line.",
  ],
  [
    ".half",
    { support: "unknown", modelTakes: true },
    "Unknown on this platform",
    "The model takes it, but no source speaks of it on the platform.",
  ],
  plainSign("unserved"),
  plainSign("retired"),
  ["sup", { support: "yes", note: "*" }, "With a note", "The answer has a condition. Open the cell to read it."],
];

/**
 * The signs that the grid uses.
 * @param {HTMLElement} grid
 */
export function legend(grid) {
  const used = SIGNS.filter(([selector]) => grid.querySelector(selector));
  return element("ul.legend", { "aria-label": "Legend" }, used.map(([, cell, word]) => element("li", {}, tile(cell), word)));
}

export function glossary() {
  return SIGNS.flatMap(([, cell, word, meaning]) => [element("dt", {}, tile(cell), word), element("dd", {}, meaning)]);
}

export function evidenceGlossary() {
  return Object.values(EVIDENCE).flatMap(([label, meaning]) => [element("dt", {}, capital(label)), element("dd", {}, meaning)]);
}
