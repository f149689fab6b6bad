// The rules and refusals: all of them, or those that a pasted error or a few words lead to.

/** @import { Cause, Example } from "./data.js" */
/** @import { Child } from "./dom.js" */
import { data } from "./data.js";
import { capital, code, element, grouped, joined, prose } from "./dom.js";
import { linkTo } from "./address.js";
import { mentions, terms } from "./filter.js";
import { sourceLinks } from "./verdict.js";

/**
 * Compact JSON as its tokens, with a space after each separator so that the line can wrap.
 * @type {(json: string) => string[]}
 */
const tokensOf = (json) => (json.match(/"(?:\\.|[^"\\])*"|[\w.+-]+|./g) ?? []).map((it) => it.replace(/^[,:]$/, "$& "));

/** @type {(these: string[], those: string[]) => number} */
const sharedStart = (these, those) => [...these, undefined].findIndex((it, at) => !it || it !== those[at]);

/**
 * One of a rule's two examples, with the stretch in which they differ marked.
 * @type {(example: Example, index: number, both: Example[]) => HTMLElement}
 */
function exampleBlock({ request, target, repeat }, index, both) {
  const title = [index ? "Corrected" : "At fault", ...target, repeat && `the end of ${repeat[0]} repeated to ${repeat[1]}`];
  const [own, other] = [tokensOf(request), tokensOf(both[1 - index].request)];
  const start = sharedStart(own, other);
  const end = own.length - sharedStart(own.slice(start).reverse(), other.slice(start).reverse());
  const difference = end > start && element(index ? "mark.yes" : "mark.no", {}, own.slice(start, end).join(""));
  return element("figure.sample", {},
    element("figcaption", {}, title.filter(Boolean).join(" · ")),
    element("pre", {}, own.slice(0, start).join(""), difference, own.slice(end).join("")));
}

/** @type {(cause: Cause) => Child[]} */
function causeBody(cause) {
  const saying = (/** @type {string} */ wording) => element("li", {}, element("samp", {}, wording.replaceAll("*", "…").replaceAll("`", "'")));
  return [
    cause.explanation && element("p", {}, prose(cause.explanation)),
    ...(cause.terms ?? []).map(([name, values]) => {
      return element("p.quiet", {}, `${capital(name.replaceAll("_", " "))}: `, joined(values.map(code), ", "));
    }),
    cause.help && element("p", {}, element("strong", {}, "What to do: "), prose(cause.help)),
    cause.says.length > 0 && element("div.says", {}, element("strong", {}, "The service says"), element("ul", {}, cause.says.map(saying))),
    cause.examples.length > 0 && element("div.examples", {}, cause.examples.map(exampleBlock)),
    element("p.quiet", {}, "Evidence: ", sourceLinks(cause.evidence)),
  ];
}

/** @type {(cause: Cause) => HTMLElement} */
const severityTag = (cause) => element(`span.tag.${cause.severity}`, {}, cause.severity);

/** @type {(cause: Cause, isOpen: boolean) => HTMLElement} */
export function causeRow(cause, isOpen) {
  return element("details.cause", { "data-cause": cause.id, open: isOpen },
    element("summary", {}, severityTag(cause), code(cause.id), element("span", {}, prose(cause.summary))),
    element("div", {}, causeBody(cause), element("p", {}, linkTo({ place: `rule-${cause.id}` }, "Link to this rule"))));
}

/** @type {(cause: Cause) => Child[]} */
export function causeView(cause) {
  return [
    element("p.crumbs", {}, linkTo({ place: "rules" }, "← All rules"), " / ", prose(cause.group)),
    element("h2.subject", {}, code(cause.id), severityTag(cause)),
    element("p", {}, element("strong", {}, prose(cause.summary))),
    ...causeBody(cause),
  ];
}

/**
 * Whether the text has the phrases between a wording's stars, in their order.
 * @type {(text: string, wording: string) => boolean}
 */
function hasWording(text, wording) {
  let from = 0;
  return wording.split("*").map(terms).filter((phrase) => phrase.length).every((phrase) => {
    const at = text.indexOf(` ${phrase.join(" ")} `, from);
    from = at + phrase.join(" ").length;
    return at >= 0;
  });
}

/**
 * A plain search. Only `explain` ranks causes.
 * @type {(message: string) => {status: string, content: Child[]}}
 */
export function rulesView(message) {
  if (!message.trim()) {
    const content = grouped(data.causes).map(([title, causes]) => {
      return element("section", {}, element("h3", {}, prose(title)), causes.map((cause) => causeRow(cause, false)));
    });
    return { status: "", content };
  }
  // An error in JSON or in a log has its special characters escaped.
  const words = terms(message.replace(/\\+(u[\da-f]{4}|[nrt])|&#?\w+;/gi, " "));
  const worded = data.causes.filter(({ says }) => says.some((wording) => hasWording(` ${words.join(" ")} `, wording)));
  const mentioning = data.causes.filter((it) => mentions(words, [it.id, it.summary, it.explanation, ...it.says]));
  const causes = worded.length ? worded : mentioning;
  let status = "No known error has this wording, and no rule has these words.";
  if (causes.length) status = "No known error has this whole wording. These have its words.";
  if (worded.length) status = `The service is known to say this${worded.length > 1 ? " for each of these, in no order" : ""}.`;
  return { status, content: causes.map((cause) => causeRow(cause, causes.length === 1)) };
}
