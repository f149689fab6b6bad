// The page: it checks the request as it is typed, and shows a repair as a diff before it is applied.

import example from "embedded:example";
import { check, fix, type Fixed, InputError, readPasted, registry, version } from "toolspec";
import { type Answer, card, prose } from "./cards.js";
import { Diff } from "./diff.js";
import { Editor, indent } from "./editor.js";
import { judge, unreadable, withoutRequest } from "./findings.js";
import { byId, fill, forgetSource, formState, keepOutsideBody, move } from "./form.js";
import { describeRepair } from "./repair.js";
import { restore, save } from "./session.js";

const TYPING_PAUSE_MS = 150;
const FEEDBACK_MS = 1500;

const part = (id: string) => byId(id, HTMLElement);
const button = (id: string) => byId(id, HTMLButtonElement);
const errorField = byId("error", HTMLTextAreaElement);
const unsafe = byId("unsafe", HTMLInputElement);

const restored = restore();
const editor = new Editor(part("editor"), restored?.request ?? example, (isReplaced) => {
  if (isReplaced) startAnew();
  refreshSoon();
});
const diff = new Diff(part("diff"));
/** The repair, while it is shown as a diff. */
let proposal: Fixed<string> | undefined;
/** The error that was pasted with the request, and so goes with it. */
let pastedError: string | undefined;
let timer: number | undefined;

function refreshSoon(): void {
  clearTimeout(timer);
  timer = window.setTimeout(refresh, TYPING_PAUSE_MS);
}

function refresh(): void {
  const { tone, verdict, explanation = [], cards } = answer();
  clearTimeout(timer);
  Object.assign(part("verdict"), { className: tone, textContent: verdict });
  part("explanation").replaceChildren(...explanation);
  part("findings").replaceChildren(...cards);
  for (const id of ["editing", "editor", "error-field"]) part(id).hidden = proposal !== undefined;
  for (const id of ["reviewing", "diff"]) part(id).hidden = proposal === undefined;
  part("read-as").hidden = proposal !== undefined || !part("read-as").textContent;
  part("request-title").textContent = proposal === undefined ? "Request" : "Repair";
}

/** It never throws, so that no earlier answer stays on the screen. */
function answer(): Answer {
  button("fix").disabled = button("indent").disabled = true;
  try {
    return proposal ? repairAnswer() : editorAnswer();
  } catch (error) {
    proposal = undefined;
    if (error instanceof InputError) return unreadable(editor, errorField.value, error);
    reportError(error);
    return {
      tone: "warning",
      verdict: "The page has a fault",
      cards: [card("warning", "bug", [], prose(String(error)))],
    };
  }
}

function editorAnswer(): Answer {
  const message = errorField.value;
  if (!editor.text.trim() || (message.trim() && indent(editor.text) === indent(example))) {
    return withoutRequest(editor, message);
  }
  unwrapPaste();
  const judged = judge(editor, errorField.value);
  button("fix").disabled = !judged.canFix;
  button("indent").disabled = false;
  return judged;
}

/** Leaves the body in the editor, and moves its URL, headers and error to their own controls. */
function unwrapPaste(): void {
  const pasted = readPasted(editor.text);
  if (!pasted) return;
  editor.text = isReadable(pasted.body) && pasted.form ? indent(pasted.body) : pasted.body;
  const { target, form, error } = pasted;
  if (target.endpoint) fill({ target, source: { platform: target.platform, model: target.model } });
  if (error) {
    errorField.value = error;
    pastedError = errorField.value;
  }
  const done = [
    form && `This is the body from ${form}.`,
    target.endpoint && "Its URL and headers have filled in the controls.",
    error && "The error that came with it is now in its own field.",
  ];
  part("read-as").textContent = done.filter(Boolean).join(" ");
}

function isReadable(body: string): boolean {
  try {
    check(body);
    return true;
  } catch {
    return false;
  }
}

function repair(): Fixed<string> {
  return fix(editor.text, { ...move(), unsafe: unsafe.checked });
}

function repairAnswer(): Answer {
  proposal = repair();
  diff.show(editor.text, proposal.request);
  button("apply").disabled = proposal.changes.length === 0;
  return describeRepair(proposal, diff);
}

function review(): void {
  unsafe.checked = false;
  proposal = repair();
  // If every fix is unsafe, there would be nothing to see.
  unsafe.checked = proposal.changes.length === 0;
  refresh();
  unsafe.focus();
}

function edit(text: string): void {
  proposal = undefined;
  if (text !== editor.text) editor.text = text;
  refresh();
  editor.focus();
}

function startAnew(): void {
  forgetSource();
  if (errorField.value === pastedError) errorField.value = "";
  pastedError = undefined;
  part("read-as").textContent = "";
}

async function copy(id: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(proposal?.request ?? editor.text);
    button(id).textContent = "Copied";
  } catch {
    button(id).textContent = "Not allowed";
  }
  setTimeout(() => (button(id).textContent = "Copy"), FEEDBACK_MS);
}

const ACTIONS: Record<string, () => void> = {
  example() {
    startAnew();
    errorField.value = "";
    edit(example);
  },
  clear() {
    startAnew();
    edit("");
  },
  indent() {
    edit(indent(editor.text));
  },
  fix: review,
  cancel() {
    edit(editor.text);
  },
  apply() {
    if (!proposal) return;
    keepOutsideBody(proposal);
    // The error belongs to the request as it was.
    errorField.value = "";
    part("read-as").textContent = "";
    edit(proposal.request);
  },
  copy: () => void copy("copy"),
  "copy-repaired": () => void copy("copy-repaired"),
};
for (const [id, action] of Object.entries(ACTIONS)) button(id).addEventListener("click", action);
unsafe.addEventListener("change", refresh);
errorField.addEventListener("input", refreshSoon);
errorField.addEventListener("change", refresh);
part("target").addEventListener("input", refreshSoon);
part("target").addEventListener("submit", (event) => {
  event.preventDefault();
});
addEventListener("keydown", (event) => {
  if (event.key === "Escape" && proposal) edit(editor.text);
});
addEventListener("pagehide", () => {
  save({ request: editor.text, error: errorField.value, form: formState() });
});
part("about").textContent = `toolspec ${version}, data verified ${registry.verified}.`;
if (restored) fill(restored.form);
errorField.value = restored?.error ?? "";
refresh();
