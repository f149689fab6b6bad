// The records and answers that records.rs and answers.rs embed. A `Ref` is an index into the pool.

/**
 * @typedef {number} Ref
 * @typedef {"yes" | "no" | "disputed" | "unknown" | "unserved" | "retired"} Verdict
 * @typedef {{id: string, title: string, short: string, names: string[], restricted: boolean}} Model
 * @typedef {{id: string, title: string, modelInUrl: boolean, regions: string[]}} Platform
 * @typedef {{model: Model, platform: Platform}} Target
 * @typedef {{title: string, keys: string[]}} Limit
 * @typedef {{kind?: string, date?: string, url?: string, title?: string}} Evidence
 * @typedef {{id: string, title: string, execution: string}} Family
 * @typedef {{target: string, direction: "earlier" | "later" | "peer", advice: string}} Relation
 *
 * @typedef {object} Version
 * @property {string} family
 * @property {string} status
 * @property {string[]} aliases
 * @property {boolean} first Whether it follows no other version.
 * @property {[id: string, summary: string, isNew: boolean][]} capabilities
 * @property {Relation[]} relations
 * @property {[path: string, holds: string][]} fields
 * @property {[key: string, where: string][]} properties
 * @property {[name: string, enabled: boolean, input: string, result: string][]} members
 * @property {[name: string, input: string][]} commands
 *
 * @typedef {object} Subject A row of a grid: a version, a feature or a setting.
 * @property {string} id
 * @property {string} title
 * @property {string} group
 * @property {string} view
 * @property {string[]} offeredOn
 * @property {string[]} headers
 * @property {string[]} formerHeaders
 * @property {string[]} sources
 * @property {Version} [version]
 * @property {{features: string[], alwaysTakes: string[]}} [setting]
 *
 * @typedef {object} Pair One model on one platform. A closed pair has no answers.
 * @property {"unserved" | "retired"} [closed]
 * @property {string} [retirement]
 * @property {string} [modelId]
 * @property {boolean} [unconfirmed] No source says that the platform serves the model.
 * @property {Ref} cells For each subject, a `Ref` of a `Cell`.
 * @property {Ref} uses For each subject, a `Ref` of a `Use`.
 * @property {Ref} picks For each family, a `Ref` of a `Resolved`.
 * @property {Ref} limits For each limit, its number or null.
 *
 * @typedef {object} Cell
 * @property {Verdict} support
 * @property {string} [note]
 * @property {string[]} [unless] For a yes, the rules that refuse it beside some other value.
 * @property {Ref} [evidence]
 * @property {boolean} [modelTakes] It is unknown only because no source speaks of the platform.
 * @property {{model: string, support: Verdict}} [assumed] For an unknown one, the answer of an earlier model.
 *
 * @typedef {{anyOf: string[], disputed: boolean, note?: string}} Header
 * @typedef {{header?: string, body: string, placeholders: string[]}} Sample
 * @typedef {{headers: Header[], inBody: boolean, sample: Ref, properties: Ref, capabilities: Ref[], steps: Ref[]}} Use
 * @typedef {{version: string, sample: Ref, alternatives: string[]}} Choice
 * @typedef {{choices: Choice[], reasons: [version: string | null, why: string][]}} Resolved
 * @typedef {{request: string, target: string[], repeat?: [at: string, times: number]}} Example
 *
 * @typedef {object} Cause A rule, or a refusal that no rule predicts.
 * @property {string} id
 * @property {string} group
 * @property {string} severity
 * @property {string} summary
 * @property {string} explanation
 * @property {string} [help]
 * @property {[name: string, values: string[]][]} [terms] Its limits and lists of words.
 * @property {string[]} says
 * @property {Example[]} examples
 * @property {Evidence[]} evidence
 */

/**
 * @type {{defaultPlatform: string, models: Model[], platforms: Platform[], families: Family[],
 *   subjects: Subject[], limits: Limit[], causes: Cause[], pairs: Pair[], pool: any[]}}
 */
export const data = JSON.parse(document.getElementById("data")?.textContent ?? "");

/** @param {Target} target */
export function pairOf({ model, platform }) {
  return data.pairs[data.models.indexOf(model) * data.platforms.length + data.platforms.indexOf(platform)];
}

/** @type {(subject: Subject, target: Target) => Cell} */
export function cellOf(subject, target) {
  const pair = pairOf(target);
  return pair.closed ? { support: pair.closed } : data.pool[data.pool[pair.cells][data.subjects.indexOf(subject)]];
}

/** @type {(subject: Subject, target: Target) => Use | undefined} */
export function useOf(subject, target) {
  const pair = pairOf(target);
  return pair.closed ? undefined : data.pool[data.pool[pair.uses][data.subjects.indexOf(subject)]];
}

/** @param {string} name An id, or a version's alias. */
export function findSubject(name) {
  return data.subjects.find((subject) => subject.id === name || subject.version?.aliases.includes(name));
}

/**
 * The model whose id or other spelling is `name`, without what a region or a gateway puts around it.
 * @param {string} name
 */
export function findModel(name) {
  const plain = (/** @type {string} */ text) => text.toLowerCase().replace(/(?<=\d)\.(?=\d)/g, "-");
  const wanted = plain(name.trim()).replace(/(\[\w+\]|@[a-z]+)$/, "");
  const spells = (/** @type {string} */ known) => {
    return wanted.endsWith(known) && /(^|[./:])$/.test(wanted.slice(0, -known.length));
  };
  return data.models.find((model) => [model.id, ...model.names].map(plain).some(spells));
}
