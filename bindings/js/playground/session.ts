// Keeps the visitor's work over a reload. The browser forgets it with the tab.

import type { FormState } from "./form.js";

const KEY = "toolspec-playground";

export interface Session {
  request: string;
  error: string;
  form: FormState;
}

export function restore(): Session | undefined {
  try {
    return (JSON.parse(sessionStorage.getItem(KEY) ?? "null") as Session | null) ?? undefined;
  } catch {
    // The browser's settings may forbid storage.
    return undefined;
  }
}

export function save(session: Session): void {
  try {
    // If this one is too large, an older one must not come back in its place.
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify(session));
  } catch {
    // The page works without it.
  }
}
