/** The tools of Anthropic's Messages API as data: query versions, and check and repair requests offline. */

import { wasm } from "./call.js";

export { InputError, type InputErrorKind, ResolveError } from "./errors.js";
export { betas, check, explainError, fix, locate, readPasted, resolve } from "./functions.js";
export { guard, type GuardOptions, type Notice } from "./guard.js";
export * as registry from "./registry.js";
export type * from "./types.js";

export const version: string = wasm.version();
