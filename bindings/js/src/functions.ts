import { call, decoder, encode, isBytes, parse, stringify, wasm } from "./call.js";
import { ResolveError } from "./errors.js";
import type {
  Explanation,
  Fixed,
  FixOptions,
  Input,
  LocatedDiagnostic,
  Pasted,
  Report,
  Resolution,
  ResolveOptions,
  Target,
} from "./types.js";

function withVerdict<T extends Omit<Report, "hasErrors">>(report: T): T & Report {
  return { hasErrors: report.diagnostics.some((found) => found.severity === "error"), ...report };
}

/** Whether the service would refuse `request`, and why. Throws an `InputError` if it cannot be read. */
export function check(request: Input, target?: Target): Report {
  return withVerdict(parse(call(target, (settings) => wasm.check(encode(request), settings))) as Report);
}

/** The findings of `check`, each with its place in `text`. For editors; it is slower. */
export function locate(text: string, target?: Target): LocatedDiagnostic[] {
  return parse(call(target, (settings) => wasm.locate(text, settings))) as LocatedDiagnostic[];
}

/**
 * Takes the request out of a curl command, the Python SDK's debug log or options, a Python literal or a quoted string,
 * or apart from the error that was pasted with it. Gives `undefined` for other text, such as plain JSON.
 */
export function readPasted(text: string): Pasted | undefined {
  const json = call(undefined, () => wasm.read_pasted(text));
  return json === undefined ? undefined : (parse(json) as Pasted);
}

/** The `anthropic-beta` values that `request` needs. */
export function betas(request: Input, target?: Target): string[] {
  return check(request, target).requiredBetas.sort();
}

/** Repairs a copy of `request`. Text keeps every byte outside the edits; a value comes back as plain data. */
export function fix(request: string, options?: FixOptions): Fixed<string>;
export function fix(request: ArrayBufferView | ArrayBuffer, options?: FixOptions): Fixed<Uint8Array>;
export function fix<T extends object>(request: T, options?: FixOptions): Fixed<T>;
export function fix(request: Input, options?: FixOptions): Fixed<unknown> {
  const body = encode(request);
  const json = call(options, (settings) => wasm.fix(body, settings));
  const { text: changed, ...rest } = parse(json) as Fixed<unknown> & { text?: string };
  let repaired: unknown;
  if (typeof request === "string") repaired = changed ?? request;
  else if (isBytes(request)) repaired = changed === undefined ? body.slice() : encode(changed);
  else repaired = JSON.parse(changed ?? decoder.decode(body));
  return withVerdict({ ...rest, request: repaired });
}

/**
 * What a refusal means, from its message, its body or the error that a client threw.
 * With the request, it also finds the part at fault.
 */
export function explainError(error: unknown, request?: Input, target?: Target): Explanation {
  const body = request === undefined ? undefined : encode(request);
  return parse(call(target, (settings) => wasm.explain(messageOf(error), body, settings))) as Explanation;
}

function messageOf(error: unknown): string {
  if (typeof error === "string") return error;
  if (error instanceof Error) return error.message;
  return isBytes(error) ? decoder.decode(encode(error)) : stringify(error);
}

/** The version of a family of tools to use with a model. Throws a `ResolveError` if there is not exactly one. */
export function resolve(family: string, options: ResolveOptions): Resolution {
  const json = call(options, (settings) => wasm.resolve(family, settings));
  const answer = parse(json) as Resolution | { reason: string; variants: string[] };
  if ("reason" in answer) throw new ResolveError(answer.reason, answer.variants);
  return answer;
}
