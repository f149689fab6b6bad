// The controls that say where the request is sent. Choosing a model or a platform asks for a move there.

import { type Fixed, type FixOptions, type Place, registry, type Target } from "toolspec";

export function byId<T extends HTMLElement>(id: string, kind: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page lacks #${id}`);
  return found;
}

class Choice {
  readonly #select: HTMLSelectElement;
  /** For a value that the registry does not list, such as a model's id with its region. */
  readonly #other = new Option();

  constructor(id: string, unset: string, records: { id: string; title?: string }[]) {
    this.#select = byId(id, HTMLSelectElement);
    this.#select.append(new Option(unset, ""), ...records.map((it) => new Option(it.title ?? it.id, it.id)));
  }

  get value(): string | undefined {
    return this.#select.value || undefined;
  }

  set value(value: string | undefined) {
    this.#other.remove();
    this.#select.value = value ?? "";
    if (this.#select.selectedIndex >= 0) return;
    this.#select.append(Object.assign(this.#other, { text: value, value, selected: true }));
  }
}

const platform = new Choice("platform", "As the request shows", registry.platforms());
const model = new Choice("model", "As in the request", registry.models());
const endpoint = new Choice("endpoint", "Not known", registry.endpoints());
const apiVersion = new Choice("api-version", "Not known", registry.apiVersions());
const betaField = byId("betas", HTMLInputElement);

/** Where the request's URL pointed, if the page has filled in the controls from a paste or a move. */
let source: Place | undefined;

export interface FormState {
  target: Target;
  source: Place | undefined;
}

export function target(): Target {
  const betas = betaField.value.match(/[^\s,]+/g)?.filter((name) => name.toLowerCase() !== "none");
  return {
    platform: platform.value,
    model: model.value,
    endpoint: endpoint.value,
    apiVersion: apiVersion.value,
    betas,
  };
}

export const formState = (): FormState => ({ target: target(), source });

export function fill(state: FormState): void {
  const { betas } = state.target;
  platform.value = state.target.platform;
  model.value = state.target.model;
  endpoint.value = state.target.endpoint;
  apiVersion.value = state.target.apiVersion;
  betaField.value = betas ? betas.join(", ") || "none" : "";
  source = state.source;
}

/** What came with one request must not judge the next. What the visitor chose stays. */
export function forgetSource(): void {
  if (source) fill({ target: {}, source: undefined });
}

/** The options of `fix`: the request comes from its source, and goes to what is chosen. */
export function move(): FixOptions {
  const chosen = target();
  return {
    ...chosen,
    platform: chosen.platform && source?.platform,
    model: chosen.model && source?.model,
    toPlatform: chosen.platform === source?.platform ? undefined : chosen.platform,
    toModel: chosen.model === source?.model ? undefined : chosen.model,
  };
}

/** Keeps in the controls what a repaired body does not carry. */
export function keepOutsideBody({ sendModel, sendBetas }: Fixed<string>): void {
  if (sendModel === undefined && sendBetas === undefined && !source) return;
  const chosen = target();
  const wasMoved = move().toPlatform !== undefined || move().toModel !== undefined;
  const modelInUrl = wasMoved ? sendModel : source?.model;
  fill({ target: { ...chosen, model: modelInUrl, betas: sendBetas ?? chosen.betas }, source: { model: modelInUrl } });
}
