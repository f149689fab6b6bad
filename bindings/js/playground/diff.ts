// A repair as a diff. Both sides are indented for it, so that each change has a line of its own.

import { jsonLanguage } from "@codemirror/lang-json";
import { getChunks, unifiedMergeView } from "@codemirror/merge";
import { EditorState, StateEffect } from "@codemirror/state";
import { EditorView, highlightActiveLine } from "@codemirror/view";
import { common, indent } from "./editor.js";

type SyntaxNode = ReturnType<typeof jsonLanguage.parser.parse>["topNode"];

/** By default, a few hundred changed characters already make one block of everything between them. */
const DIFF_LIMITS = { scanLimit: 1e6, timeout: 3000 };
const VALUES = new Set(["Object", "Array", "String", "Number", "True", "False", "Null"]);

export class Diff {
  readonly #view: EditorView;
  #original = "";

  constructor(parent: HTMLElement) {
    this.#view = new EditorView({ parent });
  }

  show(before: string, after: string): void {
    const original = (this.#original = indent(before));
    const collapseUnchanged = { margin: 3, minSize: 6 };
    const extensions = [
      common,
      EditorState.readOnly.of(true),
      EditorView.contentAttributes.of({ "aria-label": "The repaired request, with what changed" }),
      unifiedMergeView({ original, mergeControls: false, collapseUnchanged, diffConfig: DIFF_LIMITS }),
    ];
    this.#view.setState(EditorState.create({ doc: indent(after), extensions }));
  }

  /** Scrolls to the first difference at or after a JSON pointer, on the side that has more of its path. */
  reveal(pointer: string): void {
    const { state } = this.#view;
    const [before, after] = [follow(this.#original, pointer), follow(state.doc.toString(), pointer)];
    const chunks = getChunks(state)?.chunks ?? [];
    const chunk = chunks.find(({ toA, toB }) => (before.depth >= after.depth ? toA > before.at : toB > after.at));
    const anchor = Math.min(chunk?.fromB ?? after.at, state.doc.length);
    const effects = [
      EditorView.scrollIntoView(anchor, { y: "center" }),
      StateEffect.appendConfig.of(highlightActiveLine()),
    ];
    this.#view.dispatch({ selection: { anchor }, effects });
    this.#view.focus();
  }
}

/** How many steps of the pointer exist in the JSON text, and the offset of the last. */
function follow(text: string, pointer: string): { depth: number; at: number } {
  let node = jsonLanguage.parser.parse(text).topNode.firstChild;
  let reached = { depth: 0, at: 0 };
  for (const segment of pointer.split("/").slice(1)) {
    node = node && child(text, node, segment.replaceAll("~1", "/").replaceAll("~0", "~"));
    if (node) reached = { depth: reached.depth + 1, at: node.from };
  }
  return reached;
}

function child(text: string, node: SyntaxNode, key: string): SyntaxNode | null {
  const hasKey = ({ firstChild: name }: SyntaxNode) => name && JSON.parse(text.slice(name.from, name.to)) === key;
  if (node.name === "Object") return node.getChildren("Property").find(hasKey)?.lastChild ?? null;
  const items = [];
  for (let item = node.firstChild; item; item = item.nextSibling) if (VALUES.has(item.name)) items.push(item);
  return items[Number(key)] ?? null;
}
