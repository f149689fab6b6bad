// The three views that the filter narrows. With words in it, they also show what the other views have.

/** @import { Address } from "./address.js" */
/** @import { Target } from "./data.js" */
/** @import { Child } from "./dom.js" */
/** @import { Matches } from "./filter.js" */
import { code, element, joined, section } from "./dom.js";
import { linkTo } from "./address.js";
import { matchesOf } from "./filter.js";
import { columnsFor, limitRows, subjectGrid } from "./grid.js";
import { sendView } from "./send.js";
import { causeRow } from "./rules.js";

/** @type {(matches: Matches, target: Target, query: string) => Child} */
function switches({ platforms, models, isOpen }, target, query) {
  const model = models.length === 1 ? models[0].id : target.model.id;
  const q = isOpen ? "" : query;
  const links = platforms.length
    ? platforms.map(({ id, title }) => linkTo({ model, platform: id, q }, title))
    : models.map(({ id, title }) => linkTo({ model: id, q }, title));
  return links.length > 0 && element("p.notice", {}, "The answers are for what the filter names. Switch to ", joined(links, " · "), ".");
}

/** @type {(view: string, target: Target, address: Address) => {status: string, content: Child[]}} */
export function listView(view, target, { query, retired }) {
  const matches = matchesOf(query);
  const { platforms, models, causes, isOpen } = matches;
  const ownView = view === "send" ? "support" : view;
  const subjects = matches.subjects.filter((subject) => !isOpen || subject.view === ownView);
  const limits = isOpen && view !== "settings" ? [] : matches.limits;
  const total = subjects.length + limits.length + causes.length;
  if (!total) {
    return { status: "", content: [element("p.empty", {}, "Nothing matches ", code(query), ". ", linkTo({ q: "" }, "Clear the filter"))] };
  }
  const model = models.length && !models.includes(target.model) ? models[0] : target.model;
  const named = platforms.length && !(isOpen && platforms.includes(target.platform)) ? platforms : [target.platform];
  const answers = named.flatMap((platform) => {
    const there = { model, platform };
    if (view === "send" && subjects.some((subject) => subject.version)) return sendView(subjects, there, isOpen);
    if (!subjects.length && !limits.length) return [];
    const columns = models.length ? models : columnsFor(there, retired);
    return subjectGrid(subjects, columns, there, limits.length ? [limitRows(limits, columns, there)] : []);
  });
  const content = [
    switches(matches, target, query),
    element("h2.unseen", {}, "Answers by model"),
    ...answers,
    section("Rules", ...causes.map((cause) => causeRow(cause, false))),
  ];
  return { status: query && `${total} found`, content };
}
