// What a repair changed, what to send beside the body, and what is left.

import type { Change, Fixed } from "toolspec";
import { type Answer, capped, card, changeCard, count, findingCard, jumpButton, prose } from "./cards.js";
import type { Diff } from "./diff.js";

function outsideBody({ sendModel, sendBetas }: Fixed<string>): HTMLElement[] {
  const lines = [
    sendModel && prose(`Model for the URL: \`${sendModel}\``),
    sendBetas?.length ? prose(`Header: \`anthropic-beta: ${sendBetas.join(",")}\``) : undefined,
  ];
  return lines.some(Boolean) ? [card("note", "send with it", [], ...lines)] : [];
}

export function describeRepair(fixed: Fixed<string>, diff: Diff): Answer {
  const errors = fixed.diagnostics.filter((found) => found.severity === "error");
  const warnings = fixed.diagnostics.filter((found) => found.severity === "warning");
  const left = errors.length > 0 ? `${count(errors.length, "error")} left` : "no errors left";
  const place = ({ pointer }: Change) =>
    jumpButton("Show", () => {
      diff.reveal(pointer);
    });
  return {
    tone: errors.length > 0 ? "warning" : "good",
    verdict: `${count(fixed.changes.length, "change")}, ${left}`,
    cards: [
      ...outsideBody(fixed),
      ...(fixed.notes ?? []).map((note) => card("note", "note", [], prose(note))),
      ...capped("Changes", fixed.changes, (change) => changeCard(change, change.pointer ? place(change) : undefined)),
      ...capped("Still to mend", errors, (found) => findingCard(found, undefined)),
      ...capped("Warnings", warnings, (found) => findingCard(found, undefined)),
    ],
  };
}
