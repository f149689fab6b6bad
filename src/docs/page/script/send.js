// What to send for the chosen model and platform: one answer for each family.

/** @import { Choice, Family, Header, Resolved, Sample, Subject, Target, Use, Version } from "./data.js" */
/** @import { Child } from "./dom.js" */
import { cellOf, data, findSubject, pairOf, useOf } from "./data.js";
import { code, element, joined, prose } from "./dom.js";
import { linkTo } from "./address.js";
import { badge, inWords, remark, tile } from "./verdict.js";
import { statusTag } from "./grid.js";

/** @type {(id: string) => HTMLElement} */
export const versionLink = (id) => linkTo({ place: id }, code(id));

/** @type {(text: string, name: string, shown: HTMLElement) => HTMLElement} */
function copyButton(text, name, shown) {
  const button = element("button.copy", { type: "button", "aria-live": "polite" }, "Copy");
  button.title = `Copy what ${name} needs`;
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = "Copied";
    } catch {
      // Without HTTPS or the reader's leave there is no clipboard.
      getSelection()?.selectAllChildren(shown);
      button.textContent = "Selected; copy it now";
    }
    setTimeout(() => (button.textContent = "Copy"), 2000);
  });
  return button;
}

/** @type {(sample: Sample, name: string) => Child[]} */
export function sampleBlock({ header, body, placeholders }, name) {
  const text = header ? `${header}\n\n${body}` : body;
  // Every second part is a key, and is set apart from the values.
  const parts = text.split(/("[^"\n]*"(?=:)|^[\w-]+(?=: ))/);
  const shown = element("pre", {}, parts.map((part, index) => (index % 2 ? element("span.key", {}, part) : part)));
  const caption = element("figcaption", {}, header ? "HTTP header and body" : "In the body", copyButton(text, name, shown));
  return [
    element("figure.sample", {}, caption, shown),
    placeholders.length > 0 && element("p.quiet", {}, "Put in your own ", joined(placeholders.map(code), ", "), "."),
  ];
}

/** @type {(use: Use) => Child[]} */
export function headerAdvice({ headers, inBody }) {
  const where = inBody ? ["in the body's ", code("anthropic_beta")] : ["in the HTTP header ", code("anthropic-beta")];
  const advice = (/** @type {Header} */ { anyOf: [name, ...others], disputed, note }) => element("p.headers", {},
    disputed ? [element("strong", {}, "Disputed header. "), "To be safe, send "] : "Send ",
    code(name), " ", where, ". ",
    others.length > 0 && element("span.quiet", {}, "Or: ", joined(others.map(code), ", "), ". "),
    prose(note));
  return headers.length ? headers.map(advice) : [element("p.headers", {}, "No beta header.")];
}

/** @type {(version: Version) => Child} */
export function membersOff({ members }) {
  const names = members.filter(([, enabled]) => !enabled).map(([name]) => code(name));
  return names.length > 0 && element("p.off", {}, element("strong", {}, "Off until you enable them: "), joined(names, ", "), ".");
}

/** @type {(choice: Choice, target: Target, isVariant: boolean) => HTMLElement} */
function choiceBlock(choice, target, isVariant) {
  const subject = /** @type {Subject} */ (findSubject(choice.version));
  const cell = cellOf(subject, target);
  const use = /** @type {Use} */ (useOf(subject, target));
  const adds = subject.version?.capabilities.filter(([, , isNew]) => isVariant && isNew) ?? [];
  return element("div.choice", { "data-version": choice.version },
    element("div", {},
      element("p.pick", {}, badge(cell), versionLink(choice.version), statusTag(subject.version?.status)),
      remark(cell).some(Boolean) && element("p", {}, remark(cell)),
      adds.map(([, summary]) => element("p", {}, prose(summary))),
      subject.version && membersOff(subject.version),
      headerAdvice(use),
      choice.alternatives.length > 0
        && element("p.quiet.others", {}, "Also usable: ", joined(choice.alternatives.map(versionLink), ", "))),
    element("div", {}, sampleBlock(data.pool[choice.sample], choice.version)));
}

/**
 * The answers for the versions that were asked for, if the choice is none of them.
 * @type {(asked: Subject[], choices: Choice[], target: Target) => Child}
 */
function askedFor(asked, choices, target) {
  if (!asked.length || !choices.length || choices.some(({ version }) => asked.some(({ id }) => id === version))) return false;
  const line = (/** @type {Subject} */ subject) => {
    const cell = cellOf(subject, target);
    return [element("p.pick", {}, badge(cell), versionLink(subject.id)), element("p.quiet", {}, remark(cell))];
  };
  return element("div.asked", {}, asked.flatMap(line), element("h4", {}, "The version to send in its place"));
}

/** @type {(family: Family, resolved: Resolved, target: Target, asked: Subject[]) => HTMLElement} */
function familyRow(family, { choices, reasons }, target, asked) {
  const reason = (/** @type {Resolved["reasons"][0]} */ [version, why]) => {
    return element("li", {}, version && [versionLink(version), ": "], prose(why));
  };
  const refusal = element("div.refusal", {}, badge({ support: "no" }), element("ul", {}, reasons.map(reason)));
  return element("article.family", { "data-family": family.id },
    element("header", {},
      element("h3", {}, family.title),
      element("p.quiet", {}, `${family.execution} tool`, choices.length > 1 && "; take either")),
    element("div", {},
      askedFor(asked.filter(({ version }) => version?.family === family.id), choices, target),
      choices.length ? choices.map((it) => choiceBlock(it, target, choices.length > 1)) : refusal));
}

/**
 * A family's answer in short, as a link that narrows the view to it.
 * @type {(family: Family, resolved: Resolved, target: Target) => HTMLElement}
 */
function glance(family, { choices: [first] }, target) {
  const subject = first && findSubject(first.version);
  const cell = subject ? cellOf(subject, target) : { support: /** @type {const} */ ("no") };
  return linkTo({ q: family.title }, tile(cell), family.title, element("span.unseen", {}, `: ${inWords(cell)}`));
}

/** @type {(target: Target) => Child[]} */
function modelIdAdvice(target) {
  const { modelId } = pairOf(target);
  const { modelInUrl, regions } = target.platform;
  if (!modelId) return ["No source gives the model's id there."];
  const prefix = [" Put a prefix before it that says in which regions the request may run (", ...joined(regions.map(code), " · "),
    "). Not every model has each, and the id alone may be refused."];
  return ["The model's id there is ", code(modelId), modelInUrl ? ". It goes in the URL." : ".", ...(regions.length ? prefix : [])];
}

/**
 * `isOpen` says that the reader has asked for no subject in particular.
 * @type {(subjects: Subject[], target: Target, isOpen: boolean) => Child[]}
 */
export function sendView(subjects, target, isOpen) {
  const pair = pairOf(target);
  if (pair.closed) return [element("p.empty", {}, `Nothing can be sent to ${target.model.title} on ${target.platform.title}.`)];
  const rows = data.families
    .map((family, index) => ({ family, resolved: /** @type {Resolved} */ (data.pool[data.pool[pair.picks][index]]) }))
    .filter(({ family }) => subjects.some(({ version }) => version?.family === family.id))
    .sort((a, b) => Number(!a.resolved.choices.length) - Number(!b.resolved.choices.length));
  return [
    element("h2", {}, `What to send to ${target.model.title} on ${target.platform.title}`),
    element("p.quiet", {}, modelIdAdvice(target)),
    isOpen && element("nav.glance", { "aria-label": "Tools" }, rows.map((row) => glance(row.family, row.resolved, target))),
    ...rows.map(({ family, resolved }) => familyRow(family, resolved, target, isOpen ? [] : subjects)),
  ];
}
