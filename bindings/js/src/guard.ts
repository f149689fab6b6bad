import { call, encode, isBytes, parse, wasm } from "./call.js";
import type { Severity, Target } from "./types.js";

export interface GuardOptions extends Target {
  /**
   * `retry` sends the request untouched and, if the service refuses it, once more repaired. `fix` repairs it first.
   * Both undo the renames in the response. `warn`, the default, only reports. `refuse` answers an error with a 400,
   * and sends nothing.
   */
  mode?: "warn" | "refuse" | "fix" | "retry" | undefined;
  /** In `retry` and `fix`, also make the repairs that change behaviour. */
  unsafe?: boolean | undefined;
  /** In `retry` and `fix`, leave out a tool that is not repaired. */
  withhold?: boolean | undefined;
  /** What sends the requests; by default the global `fetch`. */
  fetch?: typeof fetch | undefined;
  /** Gets all that is found and done. By default each error and warning goes to `console.warn` once. */
  onNotice?: ((notice: Notice) => void) | undefined;
}

/** Something that a guard found or did. It holds no credentials and no message text. */
export interface Notice {
  kind: "finding" | "repair" | "withheld" | "skipped" | "explanation" | "disagreement";
  severity: Severity;
  rule?: string;
  pointer?: string;
  message: string;
  /** All of the above as one line. */
  text: string;
  /** Whether this guard has given the same notice before. */
  isRepeat: boolean;
}

interface Decision {
  refusal?: string;
  body?: string;
  /** Each replaces the header of its name; an empty one removes it. */
  headers: [string, string][];
  notices: Notice[];
}

/** One sending of a request, and what came of it. */
interface Attempt {
  init: RequestInit | undefined;
  body: Uint8Array;
  response: Response;
  /** The response's body if it is a refusal, or else nothing. */
  refusal: Uint8Array;
}

const BAD_REQUEST = 400;
const NOTHING = new Uint8Array();

// Looked up for each request, since test tools and frameworks replace it.
const globalFetch: typeof fetch = (input, init) => fetch(input, init);

function log(notice: Notice): void {
  if (!notice.isRepeat && notice.severity !== "note") console.warn(`toolspec: ${notice.text}`);
}

/**
 * A `fetch` that checks each request on its way out: `new Anthropic({ fetch: guard({ mode: "retry" }) })`.
 * What it cannot read or judge is sent as it came.
 */
export function guard(options: GuardOptions = {}): typeof fetch {
  const { fetch: send = globalFetch, onNotice = log, ...settings } = options;
  const judge = call(settings, (json) => new wasm.Guard(json));

  function decide(exchange: wasm.Exchange): Decision {
    const decision = parse(exchange.decision()) as Decision;
    for (const notice of decision.notices) onNotice(notice);
    return decision;
  }

  function finish(exchange: wasm.Exchange, { body, response, refusal }: Attempt): Response {
    // Each argument is copied into the module, and the request is read only after a refusal.
    const sent = response.status === BAD_REQUEST ? body : NOTHING;
    for (const notice of parse(exchange.answered(response.status, refusal, sent)) as Notice[]) onNotice(notice);
    const restorer = exchange.restorer(response.status, response.headers.get("content-type") ?? "");
    return restorer ? restore(response, restorer) : response;
  }

  return async (input, init) => {
    const request = typeof input === "object" && "url" in input ? input : undefined;
    const method = init?.method ?? request?.method ?? "GET";
    const url = request?.url ?? (input as string | URL).toString();
    const body = judge.judges(method, url) ? await readBody(request, init) : NOTHING;
    if (!body) return send(input, init);

    /** Sends the request as the decision amends it. */
    async function attempt(decision: Decision, before: Pick<Attempt, "init" | "body">): Promise<Attempt> {
      const init = amend(before.init, request, decision);
      const response = await send(input, init);
      const refusal = response.status === BAD_REQUEST ? await peek(response) : NOTHING;
      return { init, body: decision.body === undefined ? before.body : encode(decision.body), response, refusal };
    }

    const exchange = judge.request(
      method,
      url,
      JSON.stringify([...new Headers(init?.headers ?? request?.headers)]),
      body,
    );
    let retry: wasm.Exchange | undefined;
    try {
      const decision = decide(exchange);
      if (decision.refusal !== undefined) {
        return new Response(decision.refusal, { status: BAD_REQUEST, headers: { "content-type": "application/json" } });
      }
      const first = await attempt(decision, { init, body });
      if (first.response.status === BAD_REQUEST) retry = exchange.retry(BAD_REQUEST, first.refusal, first.body);
      if (!retry) return finish(exchange, first);
      // Sending has used up the body of a `Request`, so even one that is not repaired is given again.
      const again = { init: { ...first.init, body: first.body as BodyInit }, body: first.body };
      const second = finish(retry, await attempt(decide(retry), again));
      return second.status === BAD_REQUEST ? first.response : second;
    } finally {
      exchange.free();
      retry?.free();
    }
  };
}

/** `undefined` for a body that reading would take from the caller, such as a stream. */
async function readBody(request: Request | undefined, init: RequestInit | undefined): Promise<Uint8Array | undefined> {
  const body = init?.body;
  if (typeof body === "string" || isBytes(body)) return encode(body);
  if (body instanceof Blob) return encode(await body.arrayBuffer());
  return !body && request?.body ? peek(request) : undefined;
}

/** Reads a copy of the body. If that fails, so will the owner's own reading, with the real error. */
async function peek(message: Request | Response): Promise<Uint8Array> {
  try {
    return encode(await message.clone().arrayBuffer());
  } catch {
    return NOTHING;
  }
}

function amend(
  init: RequestInit | undefined,
  request: Request | undefined,
  decision: Decision,
): RequestInit | undefined {
  if (decision.body === undefined && decision.headers.length === 0) return init;
  const headers = new Headers(init?.headers ?? request?.headers);
  for (const [name, value] of decision.headers) {
    if (value) headers.set(name, value);
    else headers.delete(name);
  }
  if (decision.body === undefined) return { ...init, headers };
  headers.delete("content-length");
  return { ...init, headers, body: decision.body };
}

/** The chunks of a restored body. If it breaks off, what was held back still comes first. */
async function* restoredChunks(reader: ReadableStreamDefaultReader<Uint8Array>, restorer: wasm.Restorer) {
  try {
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      const chunk = restorer.push(read.value);
      if (chunk.length > 0) yield chunk;
    }
  } finally {
    const rest = restorer.finish();
    restorer.free();
    if (rest.length > 0) yield rest;
  }
}

/** `response` with the application's own names. It is read only as fast as its reader asks. */
function restore(response: Response, restorer: wasm.Restorer): Response {
  if (!response.body) return response;
  const reader = response.body.getReader();
  const chunks = restoredChunks(reader, restorer);
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const next = await chunks.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
    cancel: (reason) => reader.cancel(reason),
  });
  const headers = new Headers(response.headers);
  headers.delete("content-length");
  headers.delete("content-encoding");
  const restored = new Response(body, { status: response.status, statusText: response.statusText, headers });
  return Object.defineProperty(restored, "url", { value: response.url });
}
