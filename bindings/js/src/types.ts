/** A request body, the SDK's parameters, a list of tools or an MCP listing: as a value, or as JSON text or bytes. */
export type Input = string | ArrayBufferView | ArrayBuffer | object;

export type Severity = "error" | "warning" | "note";
export type Support = "yes" | "no" | "disputed" | "unknown";

/** A model on a platform. */
export interface Place {
  /** The id of one of `registry.platforms()`. */
  platform?: string | undefined;
  /** The model, whatever a request says. */
  model?: string | undefined;
  /** The text of a `toolspec.toml`. */
  config?: string | undefined;
  /** The text of a file of observations, in place of those that `config` names. */
  observations?: string | undefined;
}

/** Where a request is sent. What neither this nor the request says silences the rules that depend on it. */
export interface Target extends Place {
  /** The `anthropic-beta` values that are sent. Empty means none, and absent not known. */
  betas?: readonly string[] | null | undefined;
  /** The `anthropic-version` that is sent. */
  apiVersion?: string | undefined;
  /** The id of one of `registry.endpoints()`. */
  endpoint?: string | undefined;
}

export interface FixOptions extends Target {
  /** Also make the fixes that change behaviour. */
  unsafe?: boolean | undefined;
  /** Carry the request over to this model. */
  toModel?: string | undefined;
  /** Carry the request over to this platform. */
  toPlatform?: string | undefined;
}

export interface ResolveOptions extends Place {
  /** What the version must be able to do. */
  capabilities?: readonly string[] | undefined;
}

/** A request that was taken out of other text. Of several, it is the last. */
export interface Pasted {
  /** What it was read from, in words; absent if it stood there as JSON. */
  form?: string;
  /** The body's text. */
  body: string;
  /** What its URL and headers say. */
  target: Target;
  /** The text around it, if that holds an error of the service. */
  error?: string;
}

/** The verdict on a request. */
export interface Report {
  /** The request's id, if it is an item of a Message Batch. */
  customId?: string;
  /** Whether the service is expected to refuse the request. */
  hasErrors: boolean;
  /** Every finding, one per cause, in document order. */
  diagnostics: Diagnostic[];
  /** The beta headers that the request needs, whether or not it sends them. */
  requiredBetas: string[];
  /** How many findings were only counted, because one rule had too many. */
  omitted?: number;
}

/** One finding. Only an error predicts a refusal. */
export interface Diagnostic {
  rule: string;
  severity: Severity;
  /** An RFC 6901 pointer to the value at fault, or to the object that lacks a key. */
  pointer: string;
  message: string;
  help?: string;
  fix?: Fix;
}

/** A finding with its place: `text.slice(start, end)` is what is at fault. */
export interface LocatedDiagnostic extends Diagnostic {
  start: number;
  end: number;
}

/** An edit that removes one finding's cause. */
export interface Fix {
  title: string;
  /** Whether it keeps the request's meaning. */
  safe: boolean;
  /** What an unsafe fix gives up. */
  loses?: string;
  /** The edit as a JSON Patch, against the request as it was checked. */
  patch: { op: string; path: string; from?: string; value?: unknown }[];
  renames?: Rename[];
}

/** A name that was rewritten. Map `to` back to `from` in the response. */
export interface Rename {
  kind: "tool" | "parameter" | "call-id";
  from: string;
  to: string;
  /** For a parameter, its tool's name in the fixed request. */
  tool?: string;
  customId?: string;
}

/** A request after `fix`, with the verdict on it. */
export interface Fixed<T> extends Report {
  /** The repaired request, in the form in which it came. */
  request: T;
  changes: Change[];
  renames: Rename[];
  /** The beta headers to send, if they changed and the body does not carry them. */
  sendBetas?: string[];
  /** After retargeting: the model id for the URL, if the body does not carry it. */
  sendModel?: string;
  /** What to know before sending it. */
  notes?: string[];
}

/** One thing that `fix` did. */
export interface Change {
  /** The rule whose finding it fixed; absent for a step of retargeting. */
  rule?: string;
  pointer: string;
  title: string;
  /** What was given up, if the meaning changed. */
  loses?: string;
}

/** What a message of the service means. `causes` is empty if the message is not known. */
export interface Explanation {
  /** The rules that it may stand for, likeliest first. */
  rules: string[];
  causes: Cause[];
  /** The place that the message names, in the service's spelling. */
  path?: string;
  /** The part of the request that it is about. */
  culprit?: { pointer: string; kind?: string; tool?: string; mcpServer?: string };
  /** The request's findings that account for the message. */
  findings: Diagnostic[];
  /** Why the message does not fit the request, if it does not. */
  mismatch?: string;
  /** All of this for people. */
  text: string;
}

/** A reason for which the service gives a message. */
export interface Cause {
  name: string;
  /** Whether `check` can tell from the request. If so, `name` is a rule. */
  predictable: boolean;
  evidence: "request" | "wording" | "resemblance";
  summary: string;
  /** Only a rule has one. */
  explanation?: string;
  help?: string;
  sources: string[];
}

/** The version of a tool to use, and how to send it. */
export interface Resolution {
  type: string;
  support: Support;
  /** What an earlier model's answer suggests, where `support` is unknown. */
  assumed?: Support;
  /** That earlier model. */
  assumedFrom?: string;
  /** The day on which the platform retired the model, if it has. */
  modelRetired?: string;
  betas: string[];
  /** A minimal entry for `tools`. */
  entry: Record<string, unknown>;
  /** The keys of `entry` whose values are to be replaced. */
  placeholders: string[];
  /** What else the request must have. */
  alongside?: Record<string, unknown>;
  alternatives: string[];
}
