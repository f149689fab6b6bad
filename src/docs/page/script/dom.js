// Builds elements. Text from the data or the address is never read as HTML.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @param {string} tag Its name, then any classes, with dots between them.
 * @param {Record<string, string | number | boolean | undefined>} attributes
 * @param {(Child | Child[])[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const node = document.createElement(name);
  if (classes.length) node.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) node.setAttribute(key, String(value));
  }
  node.append(...present(children.flat()));
  return node;
}

/** @type {(children: Child[]) => (Node | string)[]} */
export const present = (children) => children.flatMap((child) => (child ? [child] : []));

/** @type {(id: string) => HTMLInputElement} */
export const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/**
 * A long name breaks after an underscore or a dot, if it must.
 * @type {(text: string) => HTMLElement}
 */
export function code(text) {
  return element("code", {}, text.split(/(?<=[_.])/).flatMap((part, index) => [index > 0 && element("wbr"), part]));
}

/** @type {(text: string) => string} */
export const capital = (text) => text.replace(/^./, (first) => first.toUpperCase());

/** @type {(text: string) => string} */
export const withoutTicks = (text) => text.replaceAll("`", "");

/**
 * The spec's prose, in which backticks in pairs mark code.
 * @type {(text?: string) => Child[]}
 */
export function prose(text) {
  return (text ?? "").split(/`([^`]*)`/).map((part, index) => (index % 2 ? code(part) : part));
}

/** @type {(items: Child[], separator: string) => Child[]} */
export function joined(items, separator) {
  return items.flatMap((item, index) => (index ? [separator, item] : [item]));
}

/**
 * A table whose first column names its rows. Without rows there is none.
 * @type {(header: string[], rows: (Child | Child[])[][]) => Child}
 */
export function table(header, rows) {
  const cell = (/** @type {Child | Child[]} */ content, /** @type {number} */ index) => {
    return index ? element("td", { "data-label": header[index] }, content) : element("th", { scope: "row" }, content);
  };
  return rows.length > 0 && element("table.plain", {},
    element("thead", {}, element("tr", {}, header.map((title) => element("th", { scope: "col" }, title)))),
    element("tbody", {}, rows.map((row) => element("tr", {}, row.map(cell)))));
}

/**
 * A heading and what it heads. Without that there is no section.
 * @type {(title: string, ...content: Child[]) => Child}
 */
export function section(title, ...content) {
  return content.some(Boolean) && element("section", {}, element("h3", {}, title), content);
}

/** @type {<T extends {group: string}>(items: T[]) => [string, T[]][]} */
export function grouped(items) {
  const titles = [...new Set(items.map((item) => item.group))];
  return titles.map((title) => [title, items.filter((item) => item.group === title)]);
}
