// All about one version, feature or setting.

/** @import { Cell, Ref, Relation, Subject, Target, Use, Version } from "./data.js" */
/** @import { Child } from "./dom.js" */
import { cellOf, data, useOf } from "./data.js";
import { capital, code, element, joined, prose, section, table } from "./dom.js";
import { linkTo } from "./address.js";
import { badge, grounds, remark, sourceLinks } from "./verdict.js";
import { columnsFor, exemption, platformGrid, statusTag } from "./grid.js";
import { headerAdvice, membersOff, sampleBlock, versionLink } from "./send.js";

/** @type {Record<string, string>} */
const RUNNERS = { server: "The service runs its calls.", client: "Your application runs its calls." };

/** @type {(cell: Cell) => Child[]} */
const answer = (cell) => [badge(cell), " ", element("span.quiet", {}, cell.assumed || cell.modelTakes || cell.note ? remark(cell) : [])];

/** @type {(subject: Subject, target: Target, withRetired: boolean) => Child[]} */
export function entryView(subject, target, withRetired) {
  const { version } = subject;
  const cell = cellOf(subject, target);
  const use = useOf(subject, target);
  const isUsable = use && cell.support !== "no";
  const siblings = data.subjects.filter((other) => version && other.version?.family === version.family);
  const former = subject.formerHeaders.filter((name) => !use?.headers.some(({ anyOf }) => anyOf.includes(name)));
  return [
    element("p.crumbs", {}, linkTo({ place: subject.view }, `← All ${subject.view === "support" ? "tools" : "settings"}`), " / ", prose(capital(subject.group))),
    element("h2.subject", {}, prose(capital(subject.title)), statusTag(version?.status), exemption(subject)),
    siblings.length > 1 && element("nav.siblings", { "aria-label": "Versions" }, siblings.map((sibling) => {
      const link = versionLink(sibling.id);
      if (sibling === subject) link.setAttribute("aria-current", "page");
      return link;
    })),
    element("div.summary", {},
      element(`div.verdict.${cell.support}`, {},
        element("p.pick", {}, badge(cell), `${target.model.title} on ${target.platform.title}`),
        element("p", {}, grounds(cell)),
        version && element("p", {}, RUNNERS[data.families.find(({ id }) => id === version.family)?.execution ?? ""]),
        version && membersOff(version),
        isUsable && headerAdvice(use),
        isUsable && former.length > 0 && element("p.quiet", {}, "No longer needed: ", joined(former.map(code), ", "), "."),
        version && use && !isUsable && element("p", {}, linkTo({ place: "send", q: subject.group }, "See what to send instead"))),
      version && isUsable && element("div", {}, sampleBlock(data.pool[use.sample], subject.id))),
    version && section("What it can do", capabilityTable(version, use, cell)),
    section("On every model and platform", ...platformGrid(subject, columnsFor(target, withRetired), target)),
    ...(version ? versionSections(version, use, cell) : []),
    section("Sources", subject.sources.length > 0 && element("p", {}, sourceLinks(subject.sources.map((url) => ({ url }))))),
  ];
}

/** @type {(version: Version, use: Use | undefined, own: Cell) => Child} */
function capabilityTable(version, use, own) {
  const rows = [...version.capabilities.entries()].sort(([, a], [, b]) => Number(b[2]) - Number(a[2]));
  return table(["Capability", "What it does", "Support"], rows.map(([index, [id, summary, isNew]]) => [
    [capital(id.replaceAll("-", " ")), isNew && !version.first && element("span.tag.new", {}, "new in this version")],
    prose(summary),
    answer(use ? data.pool[use.capabilities[index]] : own),
  ]));
}

/** @type {(version: Version, use: Use | undefined, own: Cell) => Child[]} */
function versionSections(version, use, own) {
  /** @type {[Ref, Ref | null][] | undefined} */
  const cells = use && data.pool[use.properties];
  const properties = version.properties.flatMap(([key, where], index) => {
    const [cell, fromCode = null] = cells?.[index] ?? [];
    const row = [code(key), prose(where), answer(cell === undefined ? own : data.pool[cell])];
    return fromCode === null ? [row] : [row, [[code(key), " with a code caller"], prose(where), answer(data.pool[fromCode])]];
  });
  const moves = version.relations.map((relation, index) => move(relation, use ? data.pool[use.steps[index]] : []));
  const members = version.members.map(([name, enabled, input, result]) => {
    return [code(name), enabled ? "On" : element("strong", {}, "Off"), inputList(input), result];
  });
  const inputs = version.commands.map(([name, input]) => [name ? code(name) : "Any call", inputList(input)]);
  return [
    section("Moving between versions", moves.length > 0 && element("div.moves", {}, moves)),
    section("Fields", table(["Field", "Holds"], version.fields.map(([path, holds]) => [code(path), prose(holds)]))),
    section("Common properties", table(["Property", "Where", "Support"], properties)),
    section("Members", table(["Member", "Default", "Input", "Result"], members)),
    section("Inputs of its calls", table(["Command", "Input"], inputs)),
  ];
}

/**
 * One line for each key of an input, which words.rs writes as `key?: what; key: what`.
 * @type {(input: string) => Child[]}
 */
function inputList(input) {
  return input.split(/; (?![^{]*\})/).map((line) => {
    const [, key, optional, holds] = line.match(/^(\w+)(\??): (.*)/) ?? [];
    return element("div", {}, key ? [code(key), ` ${holds}`, optional && element("span.quiet", {}, " (optional)")] : line);
  });
}

/** @type {(relation: Relation, steps: string[]) => HTMLElement} */
function move({ target, direction, advice }, steps) {
  const way = { earlier: "From ", later: "On to ", peer: "Over to " }[direction];
  return element("div.move", {},
    element("h4", {}, way, versionLink(target)),
    element("p.quiet", {}, prose(advice)),
    steps.length > 0 && element("ol", {}, steps.map((step) => element("li", {}, prose(step)))));
}
