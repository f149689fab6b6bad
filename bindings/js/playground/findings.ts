// What there is to say about the text in the editor, and about the error beside it.

import { betas, type Diagnostic, explainError, fix, type InputError, locate } from "toolspec";
import { type Answer, capped, card, count, explanationCards, findingCard, jumpButton, prose } from "./cards.js";
import type { Editor } from "./editor.js";
import { move, target } from "./form.js";

const ADD_REQUEST = "Add your request to find the part at fault";

function tally(findings: Diagnostic[]): string {
  const of = (severity: string) => findings.filter((found) => found.severity === severity).length;
  const counts = ["error", "warning", "note"].filter(of).map((severity) => count(of(severity), severity));
  return counts.join(", ");
}

function jump(editor: Editor, start: number, end: number): HTMLElement {
  return jumpButton(`Line ${editor.lineAt(start)}`, () => {
    editor.select(start, end);
  });
}

function explain(message: string, request?: string): HTMLElement[] {
  return message.trim() ? explanationCards(explainError(message, request, target())) : [];
}

/** Throws an `InputError` if the editor holds no request. */
export function judge(editor: Editor, message: string): Answer & { canFix: boolean } {
  const { text } = editor;
  const findings = locate(text, target());
  editor.mark(
    findings.map(({ start, end, severity, message, rule }) => ({
      from: start,
      to: end,
      severity: severity === "note" ? "info" : severity,
      message,
      source: rule,
    })),
  );
  const cards = capped("Findings", findings, (found) => findingCard(found, jump(editor, found.start, found.end)));
  const needed = betas(text, target()).map((name) => `\`${name}\``);
  if (needed.length > 0) cards.push(prose(`Beta headers that it needs: ${needed.join(", ")}`, "aside"));

  const moved = (move().toModel ?? move().toPlatform) ? fix(text, move()) : undefined;
  const isUnmoved = moved !== undefined && moved.request !== text;
  const modelInUrl = isUnmoved ? undefined : moved?.sendModel;
  if (modelInUrl) cards.push(prose(`Model for the URL: \`${modelInUrl}\``, "aside"));

  const errors = findings.filter((found) => found.severity === "error");
  const hasRepair = errors.length > 0 && fix(text, { ...move(), unsafe: true }).changes.length > 0;
  const rest = { cards, explanation: explain(message, text), canFix: isUnmoved || hasRepair };
  if (errors.length > 0) return { ...rest, tone: "error", verdict: `✗ Would be refused: ${tally(findings)}` };
  if (isUnmoved) return { ...rest, tone: "note", verdict: "Written for another target; Fix… moves it" };
  return { ...rest, tone: "good", verdict: `✓ No errors${findings.length > 0 ? `; ${tally(findings)}` : " found"}` };
}

/** The editor is empty, or holds only the example, which has nothing to do with the visitor's error. */
export function withoutRequest(editor: Editor, message: string): Answer {
  editor.mark([]);
  const verdict = message.trim() ? ADD_REQUEST : "Paste a request or an error";
  return { tone: "", verdict, explanation: explain(message), cards: [] };
}

/** The editor holds no request. It may hold an error message instead. */
export function unreadable(editor: Editor, message: string, error: InputError): Answer {
  editor.mark([]);
  const explanation = explain(message);
  const asMessage = explainError(editor.text);
  if (asMessage.causes.some((cause) => cause.evidence === "wording")) {
    return { tone: "note", verdict: "This is an error message", explanation, cards: explanationCards(asMessage) };
  }
  const at = error.line === undefined ? undefined : editor.offsetOf(error.line, error.column ?? 1);
  if (at !== undefined) editor.mark([{ from: at, to: at, severity: "error", message: error.message }]);
  const cause = card("warning", "unreadable", [at !== undefined && jump(editor, at, at)], prose(error.message));
  return { tone: "warning", verdict: "Cannot be checked", explanation, cards: [cause] };
}
