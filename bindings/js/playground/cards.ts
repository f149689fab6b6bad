// Draws results. What comes from a request only ever becomes text, never markup.

import { type Cause, type Change, type Diagnostic, type Explanation, registry } from "toolspec";

const MAX_CARDS = 200;

type Child = Node | string | false | undefined;

/** What the side of the results shows. */
export interface Answer {
  tone: "error" | "warning" | "note" | "good" | "";
  verdict: string;
  /** Of the error in its own field. */
  explanation?: HTMLElement[];
  cards: HTMLElement[];
}

export function element<K extends keyof HTMLElementTagNameMap>(tag: K, className: string, ...children: Child[]) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.filter((child) => child !== false && child !== undefined));
  return made;
}

/** A paragraph in which what stands between backticks is code. */
export function prose(text: string, className = ""): HTMLElement {
  const parts = text.split(/`([^`]*)`/).map((part, index) => (index % 2 ? element("code", "", part) : part));
  return element("p", className, ...parts);
}

export function card(tone: string, label: string, subject: Child[], ...body: Child[]): HTMLElement {
  return element("article", tone, element("div", "heading", element("b", "", label), ...subject), ...body);
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** A heading and the first cards of a list, or nothing if the list is empty. */
export function capped<T>(title: string, items: T[], draw: (item: T) => HTMLElement): HTMLElement[] {
  if (items.length === 0) return [];
  const rest = items.length > MAX_CARDS ? [prose(`And ${items.length - MAX_CARDS} more.`, "aside")] : [];
  return [element("h3", "", title), ...items.slice(0, MAX_CARDS).map(draw), ...rest];
}

export function jumpButton(label: string, jump: () => void): HTMLElement {
  const button = element("button", "", label);
  button.addEventListener("click", jump);
  return button;
}

function why(explanation: string | undefined, sources: string[] = []): Child {
  if (!explanation && sources.length === 0) return false;
  const links = sources.map((href) =>
    Object.assign(element("a", "", href.replace("https://", "")), { href, target: "_blank", rel: "noreferrer" }),
  );
  return element("details", "", element("summary", "", "Why"), explanation && prose(explanation), ...links);
}

export function findingCard(found: Diagnostic, place: HTMLElement | undefined): HTMLElement {
  const rule = registry.rule(found.rule);
  const { fix } = found;
  return card(
    found.severity,
    found.severity,
    [found.rule, place],
    prose(found.message),
    !place && found.pointer !== "" && element("p", "aside", "At ", element("code", "", found.pointer)),
    found.help !== undefined && prose(`Help: ${found.help}`, "aside"),
    fix && prose(`${fix.safe ? "Fix" : "Unsafe fix"}: ${fix.title}`, "aside"),
    rule && why(rule.explanation, rule.sources),
  );
}

export function changeCard(change: Change, place: HTMLElement | undefined): HTMLElement {
  const [tone, label] = change.loses === undefined ? ["good", "safe"] : ["warning", "unsafe"];
  const effect = change.loses !== undefined && prose(`Effect: ${change.loses}`, "aside");
  return card(tone, label, [change.pointer, place], prose(change.title), effect);
}

const EVIDENCE: Record<Cause["evidence"], string> = {
  request: "found in the request",
  wording: "fits the wording",
  resemblance: "possible cause",
};

export function explanationCards({ causes, culprit, mismatch }: Explanation): HTMLElement[] {
  const title = element("h3", "", "What the error means");
  if (causes.length === 0) return [title, card("note", "unknown", [], prose("This message is not a known one."))];
  const tool = culprit?.tool === undefined ? "" : `, in the tool \`${culprit.tool}\``;
  const server = culprit?.mcpServer === undefined ? "" : ` of the MCP server \`${culprit.mcpServer}\``;
  const cards = causes.map((cause, index) =>
    card(
      "note",
      EVIDENCE[cause.evidence],
      [cause.name],
      prose(cause.summary),
      index === 0 && mismatch === undefined && culprit && prose(`At \`${culprit.pointer}\`${tool}${server}.`),
      cause.help !== undefined && prose(`Help: ${cause.help}`, "aside"),
      why(cause.explanation, cause.sources),
    ),
  );
  if (mismatch === undefined) return [title, ...cards];
  const warning = card(
    "warning",
    "no match",
    [],
    prose("This error does not match the request."),
    prose(mismatch, "aside"),
  );
  return [title, warning, ...cards];
}
