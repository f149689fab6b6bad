// Grids of answers, with a column for each model.

/** @import { Limit, Model, Platform, Subject, Target } from "./data.js" */
/** @import { Child } from "./dom.js" */
import { cellOf, data, pairOf } from "./data.js";
import { capital, element, grouped, prose, withoutTicks } from "./dom.js";
import { addressWith, linkTo } from "./address.js";
import { inWords, legend, noteInWords, tile } from "./verdict.js";

/**
 * Retired models are left out unless they are asked for or chosen.
 * @type {(target: Target, withRetired: boolean) => Model[]}
 */
export function columnsFor(target, withRetired) {
  const isRetiredAnywhere = (/** @type {Model} */ model) => {
    return data.platforms.some((platform) => pairOf({ model, platform }).closed === "retired");
  };
  const isGone = (/** @type {Model} */ model) => pairOf({ ...target, model }).closed && isRetiredAnywhere(model);
  return data.models.filter((model) => withRetired || model === target.model || !isGone(model));
}

/** @type {(title: string, models: Model[], chosen: Model, bodies: HTMLElement[]) => Child[]} */
function grid(title, models, chosen, bodies) {
  const heading = (/** @type {Model} */ model) => {
    const [line, ...number] = model.short.split(" ");
    const link = linkTo({ model: model.id }, element("small", {}, line), " ", number.join(" "));
    link.tabIndex = -1;
    return element(model === chosen ? "th.chosen" : "th", { scope: "col", "data-model": model.id }, link);
  };
  const head = element("thead", {}, element("tr", {}, element("th", { scope: "col" }, title), models.map(heading)));
  const columns = [undefined, ...models].map((model) => element(model === chosen ? "col.chosen" : "col"));
  const node = element("table.grid", {}, element("colgroup", {}, columns), head, bodies);
  // The grid is one stop for Tab, and the arrow keys move within it.
  (node.querySelector("td.chosen a") ?? node.querySelector("tbody a"))?.setAttribute("tabindex", "0");
  node.addEventListener("keydown", moveFocus);
  node.addEventListener("focusin", ({ target }) => {
    node.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    /** @type {HTMLElement} */ (target).tabIndex = 0;
  });
  return [legend(node), element("div.scroller", {}, node)];
}

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  const from = /** @type {HTMLElement} */ (event.target);
  const rows = [...from.closest("table")?.rows ?? []]
    .map((row) => [...row.cells].map((cell) => cell.querySelector("a")))
    .filter((links) => links.some(Boolean));
  const y = rows.findIndex((links) => links.some((link) => link === from));
  const x = rows[y]?.findIndex((link) => link === from);
  /** @type {Record<string, [number, number]>} */
  const moves = {
    ArrowUp: [y - 1, x],
    ArrowDown: [y + 1, x],
    ArrowLeft: [y, x - 1],
    ArrowRight: [y, x + 1],
    Home: [y, 0],
    End: [y, rows[0].length - 1],
  };
  const move = moves[event.key];
  if (!move || event.altKey || event.metaKey) return;
  event.preventDefault();
  rows[move[0]]?.[move[1]]?.focus();
}

/** @type {(subject: Subject, target: Target, isChosen: boolean) => HTMLElement} */
function gridCell(subject, target, isChosen) {
  const { model, platform } = target;
  const cell = cellOf(subject, target);
  const label = `${withoutTicks(subject.title)}, ${model.short}, ${platform.title}: ${inWords(cell)}`;
  const link = element("a", {
    href: addressWith({ model: model.id, platform: platform.id, place: subject.id }),
    tabindex: -1,
    "aria-label": label,
    title: `${model.short}: ${inWords(cell)}. ${noteInWords(cell)}`,
  }, tile(cell));
  return element(isChosen ? "td.chosen" : "td", { "data-support": cell.support }, link);
}

/** @type {(link: HTMLElement, ...rest: Child[]) => HTMLElement} */
function rowHeading(link, ...rest) {
  link.tabIndex = -1;
  return element("th", { scope: "row" }, link, rest);
}

/** @type {(title: Child[], width: number, rows: HTMLElement[]) => HTMLElement} */
function rowGroup(title, width, rows) {
  const blanks = Array.from({ length: width }, () => element("td"));
  return element("tbody", {}, element("tr.group", {}, element("th", { scope: "rowgroup" }, title), blanks), rows);
}

/** @type {(status?: string) => Child} */
export const statusTag = (status) => status && status !== "stable" && element("span.tag", {}, status);

/** @type {(subject: Subject) => Child} */
export function exemption({ setting }) {
  return !!setting?.alwaysTakes.length && element("small.quiet", {}, ` other than ${setting.alwaysTakes.join(" or ")}`);
}

/**
 * Subjects against models, on the chosen platform.
 * @type {(subjects: Subject[], models: Model[], target: Target, more?: HTMLElement[]) => Child[]}
 */
export function subjectGrid(subjects, models, target, more = []) {
  const row = (/** @type {Subject} */ subject) => element("tr", { "data-subject": subject.id },
    rowHeading(linkTo({ place: subject.id }, prose(capital(subject.title))), statusTag(subject.version?.status), exemption(subject)),
    models.map((model) => gridCell(subject, { ...target, model }, model === target.model)));
  const bodies = grouped(subjects).map(([title, members]) => {
    const family = data.families.find(({ id }) => id === members[0].version?.family);
    const kind = family && element("small", {}, ` ${family.execution}`);
    return rowGroup([...prose(capital(title)), kind], models.length, members.map(row));
  });
  return grid(`On ${target.platform.title}`, models, target.model, [...bodies, ...more]);
}

/**
 * One subject on every platform.
 * @type {(subject: Subject, models: Model[], target: Target) => Child[]}
 */
export function platformGrid(subject, models, target) {
  const row = (/** @type {Platform} */ platform) => element("tr", { "data-platform": platform.id },
    rowHeading(linkTo({ platform: platform.id }, platform.title)),
    models.map((model) => gridCell(subject, { model, platform }, model === target.model && platform === target.platform)));
  return grid("Platform", models, target.model, [element("tbody", {}, data.platforms.map(row))]);
}

/**
 * Only whole thousands are shortened.
 * @type {(value: number) => string}
 */
const figure = (value) => value.toLocaleString("en", value % 1000 ? {} : { notation: "compact", maximumFractionDigits: 3 });

/** @type {(limits: Limit[], models: Model[], target: Target) => HTMLElement} */
export function limitRows(limits, models, target) {
  const row = (/** @type {Limit} */ limit) => element("tr", {},
    element("th", { scope: "row" }, prose(capital(limit.title.replace(/^the /, "")))),
    models.map((model) => {
      const pair = pairOf({ ...target, model });
      const value = pair.closed ? null : data.pool[pair.limits][data.limits.indexOf(limit)];
      const cell = { support: pair.closed ?? /** @type {const} */ ("unknown") };
      const content = value === null ? [tile(cell), element("span.unseen", {}, inWords(cell))] : figure(value);
      return element(model === target.model ? "td.number.chosen" : "td.number", { title: value?.toLocaleString("en") }, content);
    }));
  return rowGroup(["Limits"], models.length, limits.map(row));
}

/** A grid that fits needs no scrolling of its own, so its heading can stick to the window. */
export function fitGrids() {
  for (const scroller of document.querySelectorAll(".scroller")) {
    scroller.classList.toggle("wide", (scroller.firstElementChild?.clientWidth ?? 0) > scroller.clientWidth);
  }
}

export function scrollToChosenModel() {
  for (const scroller of document.querySelectorAll(".scroller")) {
    const [names, chosen] = ["thead th", "th.chosen"].map((it) => scroller.querySelector(it)?.getBoundingClientRect());
    if (names && chosen && chosen.right > scroller.getBoundingClientRect().right) {
      scroller.scrollLeft += chosen.left - names.right - chosen.width;
    }
  }
}
