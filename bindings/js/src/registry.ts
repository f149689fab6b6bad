// Lookups in the registry. A lookup gives `undefined` for a name that the registry lacks.

import { call, parse, wasm } from "./call.js";
import type { Place, Severity, Support } from "./types.js";

/** The day on which the data was last held against its sources. */
export const verified: string = wasm.verified();

/** A record as `toolspec export` writes it, with its `id`. The main facts are typed. */
export interface Entry {
  id: string;
  sources?: string[];
  [fact: string]: unknown;
}

/** One version of a tool. Its id is its `type`. */
export interface Version extends Entry {
  family: string;
  status: string;
  /** The `name` that an entry must have. */
  name: string | null;
  aliases: string[];
  capabilities: string[];
}

/** A platform, a feature or an endpoint. */
export interface Titled extends Entry {
  title: string;
}

export interface Family extends Titled {
  /** Who runs its calls. */
  execution: string;
}

export interface Model extends Titled {
  aliases: string[];
  context_window: number | null;
  max_output_tokens: number | null;
  default_effort: string | null;
  deprecated: string | null;
  retired: string | null;
}

export interface ApiVersion extends Entry {
  summary: string;
}

export interface Beta extends Entry {
  status: string;
  summary: string;
}

export interface Rule extends Entry {
  group: string;
  severity: Severity;
  summary: string;
  explanation: string;
  help: string | null;
}

/** Whether a model takes something. */
export interface Answer {
  /** What the sources and your observations say. An assumption never shows here. */
  support: Support;
  /** The answer of the earlier model `assumedFrom`, where `support` is unknown. */
  assumed?: Support;
  assumedFrom?: string;
}

/** What a model can hold and write, in tokens. What no source says is absent. */
export interface Limits {
  contextWindow?: number;
  outputTokens?: number;
  leastCacheableTokens?: number;
  defaultEffort?: string;
  /** The model whose figures these are, if they are only assumed. */
  assumedFrom?: string;
}

type Assumed = "assumed-yes" | "assumed-no";

const tables = new Map<string, Entry[]>();

function table(name: string): Entry[] {
  const records = tables.get(name) ?? (JSON.parse(wasm.records(name)) as Entry[]);
  tables.set(name, records);
  return [...records];
}

function find(tableName: string, name: string): Entry | undefined {
  const id = wasm.find(tableName, name);
  return table(tableName).find((record) => record.id === id);
}

/** Every tool version, by family. */
export const versions = () => table("versions") as Version[];
/** The version with this `type` or alias. */
export const version = (name: string) => find("versions", name) as Version | undefined;
/** Every family of tools. */
export const families = () => table("families") as Family[];
/** The family with this id. */
export const family = (name: string) => find("families", name) as Family | undefined;
/** Every model, newest first. */
export const models = () => table("models") as Model[];
/** The model with this id, alias, or platform's or gateway's spelling. */
export const model = (name: string) => find("models", name) as Model | undefined;
/** Every platform. */
export const platforms = () => table("platforms") as Titled[];
/** The platform with this id. */
export const platform = (name: string) => find("platforms", name) as Titled | undefined;
/** Every known beta header. */
export const betas = () => table("betas") as Beta[];
/** The beta header with this name. */
export const beta = (name: string) => find("betas", name) as Beta | undefined;
/** Everything besides a tool version whose support is recorded. */
export const features = () => table("features") as Titled[];
/** The feature with this id. */
export const feature = (name: string) => find("features", name) as Titled | undefined;
/** Every rule, by group. */
export const rules = () => table("rules") as Rule[];
/** The rule with this name. */
export const rule = (name: string) => find("rules", name) as Rule | undefined;
/** Every API version, newest first. */
export const apiVersions = () => table("api_versions") as ApiVersion[];
/** Every endpoint. */
export const endpoints = () => table("endpoints") as Titled[];

/**
 * Whether a tool version, feature or beta header works on a platform, and with a model if one is given.
 * For a new model of a known line, the answer may be `assumed-yes` or `assumed-no`.
 */
export function support(subject: string, place?: Place): Support | Assumed {
  return call(place, (settings) => wasm.support(subject, settings)) as Support | Assumed;
}

/** Whether the model takes a setting, as `KEY` or `KEY=VALUE`, or a tool version, feature or beta header. */
export function takes(name: string, place: Place): Answer {
  return parse(call(place, (settings) => wasm.takes(name, settings))) as Answer;
}

/** The model's limits on the platform. */
export function limits(place: Place): Limits {
  return parse(call(place, (settings) => wasm.limits(settings))) as Limits;
}
