// The request's editor.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { json } from "@codemirror/lang-json";
import { bracketMatching, HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { drawSelection, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const tint = (color: string, percent: number) => `color-mix(in srgb, var(--${color}) ${percent}%, transparent)`;

/** What the editor shares with the view of a diff. */
export const common = [
  lineNumbers(),
  json(),
  EditorView.lineWrapping,
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.propertyName, color: "var(--accent)" },
      { tag: [tags.number, tags.bool, tags.null], color: "var(--warning)" },
    ]),
  ),
  EditorView.theme({
    "&": { height: "100%", fontSize: "0.87rem" },
    "&.cm-focused": { outline: "2px solid var(--accent)", outlineOffset: "-2px" },
    ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.6" },
    ".cm-gutters": { background: "var(--panel)", color: "var(--quiet)", border: "none" },
    ".cm-cursor": { borderColor: "var(--text)" },
    ".cm-placeholder": { color: "var(--quiet)" },
    ".cm-selectionBackground": { background: `${tint("accent", 25)} !important` },
    ".cm-tooltip": { background: "var(--panel)", border: "1px solid var(--line)", maxWidth: "32rem" },
    ".cm-lintRange-error": { backgroundColor: tint("error", 12) },
    ".cm-lint-marker": { width: "0.75em", height: "0.75em", marginTop: "0.4em" },
    ".cm-deletedChunk": { background: tint("error", 12) },
    "&.cm-merge-b .cm-changedLine": { background: tint("good", 12) },
    ".cm-deletedChunk .cm-deletedText": { background: tint("error", 28) },
    "&.cm-merge-b .cm-changedText": { background: tint("good", 28) },
    "&.cm-merge-b .cm-activeLine": { background: tint("good", 12), boxShadow: "inset 0 0 0 2px var(--accent)" },
    ".cm-collapsedLines": { background: "var(--page) !important", color: "var(--quiet) !important" },
    // Their ornament is a character that many fonts lack.
    ".cm-collapsedLines::before, .cm-collapsedLines::after": { display: "none" },
  }),
];

export class Editor {
  readonly #view: EditorView;

  /** `onChange` learns whether the visitor has put other text in the place of all of it. */
  constructor(parent: HTMLElement, text: string, onChange: (isReplaced: boolean) => void) {
    const extensions = [
      lintGutter(),
      common,
      history(),
      drawSelection(),
      bracketMatching(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      placeholder("Paste a request as JSON, curl or Python, a list of tools, an MCP tools/list result, or an error."),
      EditorView.contentAttributes.of({ "aria-label": "Request" }),
      EditorView.updateListener.of((update) => {
        if (!update.docChanged) return;
        const isInput = update.transactions.some((step) => step.isUserEvent("input") || step.isUserEvent("delete"));
        const { from, to } = update.startState.selection.main;
        onChange(isInput && to > from && to - from === update.startState.doc.length);
      }),
    ];
    this.#view = new EditorView({ parent, doc: text, extensions });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** One step of the history, so that it can be undone. */
  set text(insert: string) {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert } });
  }

  lineAt(offset: number): number {
    return this.#view.state.doc.lineAt(offset).number;
  }

  /** Both count from 1, and the column counts characters. */
  offsetOf(line: number, column: number): number {
    const { doc } = this.#view.state;
    const { from, text } = doc.line(Math.min(line, doc.lines));
    return (
      from +
      Array.from(text)
        .slice(0, column - 1)
        .join("").length
    );
  }

  mark(diagnostics: Diagnostic[]): void {
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }

  select(start: number, end: number): void {
    const { length } = this.#view.state.doc;
    const [anchor, head] = [Math.min(start, length), Math.min(end, length)];
    this.#view.dispatch({ selection: { anchor, head }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.#view.focus();
  }

  focus(): void {
    this.#view.focus();
  }
}

/** Puts each value of a JSON text on a line of its own. Parsing it instead would round numbers and reorder keys. */
export function indent(text: string): string {
  let depth = 0;
  const newline = () => "\n" + "  ".repeat(depth);
  return text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|\{\s*\}|\[\s*\]|[{}[\],:]|\s+/g, (token) => {
    if (token === "{" || token === "[") {
      depth += 1;
      return token + newline();
    }
    if (token === "}" || token === "]") {
      depth -= 1;
      return newline() + token;
    }
    if (token === ",") return token + newline();
    if (token === ":") return ": ";
    return token.startsWith('"') ? token : token.replace(/\s/g, "");
  });
}
