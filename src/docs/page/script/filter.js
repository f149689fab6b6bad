// Finds what the words of the filter mean, in all views: models, platforms, subjects, limits and rules.

/** @import { Cause, Limit, Model, Platform, Subject } from "./data.js" */
import { data, findModel, findSubject, pairOf } from "./data.js";

/** @type {(text: string) => string[]} */
export const terms = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * Whether each wanted term starts a term of the texts.
 * @type {(wanted: string[], texts: string[]) => boolean}
 */
export function mentions(wanted, texts) {
  const known = terms(texts.join(" "));
  return wanted.every((term) => known.some((word) => word.startsWith(term)));
}

/** @type {(subject: Subject) => string[]} */
const namesOf = (subject) => [subject.id, subject.title, subject.group, ...(subject.version?.aliases ?? [])];

/** @type {(subject: Subject) => string[]} */
function partsOf({ version, setting }) {
  if (!version) return setting?.features ?? [];
  const { fields, members, commands, capabilities, properties } = version;
  const execution = data.families.find((family) => family.id === version.family)?.execution ?? "";
  const names = [...fields, ...members, ...commands, ...capabilities, ...properties].map(([name]) => name);
  return [`${version.status} ${execution} tools`, ...names];
}

/**
 * A header counts only where no name or part matches: "computer use" means that tool, and not each tool
 * that once needed its header.
 * @type {(text: string) => Subject[]}
 */
function subjectsFor(text) {
  const exact = findSubject(text.trim().toLowerCase());
  if (exact) return [exact];
  const wanted = terms(text);
  const named = data.subjects.filter((subject) => mentions(wanted, namesOf(subject)));
  if (named.some((subject) => subject.version)) return named;
  // A key such as `max_tokens` is one name, and does not mean `max_content_tokens`.
  const isKey = /^\w+_\w+$/.test(text.trim());
  const having = data.subjects.filter((subject) => ["", ...partsOf(subject)].some((part) => {
    const texts = [...namesOf(subject), part];
    return isKey ? texts.join(" ").includes(text.trim().toLowerCase()) : mentions(wanted, texts);
  }));
  return having.length ? having : data.subjects.filter(({ headers, formerHeaders }) => {
    return [...headers, ...formerHeaders].some((header) => mentions(wanted, [header]));
  });
}

/**
 * Takes a model out of the text, by any id or as in "opus 5.5". The id may also show the platform.
 * @type {(text: string) => {models: Model[], platforms: Platform[], rest: string}}
 */
function takeModel(text) {
  for (const name of text.match(/(claude[ -])?[a-z]+[ -]\d+([.-]\d)?(?!\S)|\S+/gi) ?? []) {
    const model = findModel(name) ?? findModel(`claude-${name.replace(/^claude /i, "").replace(" ", "-")}`)
      ?? data.models.find(({ short }) => short.toLowerCase() === name.toLowerCase());
    if (!model) continue;
    const spelt = data.platforms.filter((platform) => {
      const { modelId } = pairOf({ model, platform });
      return modelId && modelId !== model.id && name.endsWith(modelId);
    });
    const inRegion = spelt.filter(({ regions }) => regions.some((region) => name.startsWith(region)));
    return { models: [model], platforms: inRegion.length ? inRegion : spelt, rest: text.replace(name, " ") };
  }
  return { models: [], platforms: [], rest: text };
}

/**
 * Takes out the words that name a platform and no subject.
 * @type {(text: string) => {platforms: Platform[], rest: string}}
 */
function takePlatforms(text) {
  const named = (/** @type {string[]} */ words) => data.platforms.filter((it) => mentions(terms(words.join(" ")), [it.id, it.title]));
  const words = text.split(/\s+/).filter((word) => terms(word).length);
  const places = words.filter((word) => named([word]).length && !subjectsFor(word).length);
  const platforms = places.length ? named(places) : [];
  return { platforms, rest: words.filter((word) => !platforms.length || !places.includes(word)).join(" ") };
}

/**
 * @typedef {object} Matches
 * @property {Subject[]} subjects
 * @property {Limit[]} limits
 * @property {Cause[]} causes
 * @property {Platform[]} platforms Those that the words name, if any.
 * @property {Model[]} models Likewise.
 * @property {boolean} isOpen The words name no more than models or platforms.
 */

/** @type {(query: string) => Matches} */
export function matchesOf(query) {
  const byModel = takeModel(query);
  const { platforms: named, rest } = takePlatforms(byModel.rest);
  const platforms = named.length ? named : byModel.platforms;
  const wanted = terms(rest);
  const line = wanted.length && !subjectsFor(rest).length ? data.models.filter((it) => mentions(wanted, [it.id, it.title])) : [];
  const models = line.length ? line : byModel.models;
  if (line.length || !wanted.length) {
    const isOffered = (/** @type {Subject} */ { offeredOn }) => named.some(({ id }) => offeredOn.includes(id));
    const subjects = named.length && !models.length ? data.subjects.filter(isOffered) : data.subjects;
    return { subjects, limits: data.limits, causes: [], platforms, models, isOpen: true };
  }
  return {
    subjects: subjectsFor(rest),
    limits: data.limits.filter(({ title, keys }) => mentions(wanted, [title, ...keys])),
    causes: data.causes.filter(({ id, summary, says }) => [`${id} ${summary}`, ...says].some((text) => mentions(wanted, [text]))),
    platforms,
    models,
    isOpen: false,
  };
}
