// Draws the page from the address, and turns each choice into a new address.

/** @import { Address, Change } from "./address.js" */
/** @import { Platform, Target } from "./data.js" */
/** @import { Child } from "./dom.js" */
import { data, findSubject, pairOf } from "./data.js";
import { byId, code, element, joined, present, withoutTicks } from "./dom.js";
import { addressWith, linkTo, readAddress } from "./address.js";
import { rememberView, restoreView } from "./history.js";
import { evidenceGlossary, glossary } from "./verdict.js";
import { fitGrids, scrollToChosenModel } from "./grid.js";
import { listView } from "./list.js";
import { entryView } from "./entry.js";
import { causeView, rulesView } from "./rules.js";

/** @type {Record<string, string>} */
const VIEWS = { support: "Tools", send: "What to send", settings: "Settings", rules: "Errors", legend: "Legend" };
const SITE = document.title;

/** The address of what is on the screen. When Back is noticed, the browser's own has changed already. */
let drawnAddress = "";
/** @type {string | undefined} The selector that has made the last step of the history, while it is in use. */
let choosing;

/** @type {(...children: (Child | Child[])[]) => HTMLElement} */
const notice = (...children) => element("p.notice", {}, ...children);

/** @type {(address: Address) => Child[]} */
function addressNotices({ model, modelName, platform, platformName }) {
  return [
    !model && notice("No known model is called ", code(modelName), ". Choose one above."),
    !platform && notice("No known platform is called ", code(platformName), ". Choose one above."),
    model && model.id !== modelName && element("p.quiet", {}, code(modelName), ` is ${model.title}.`),
  ];
}

/** @type {(target: Target) => Child[]} */
function pairNotices({ model, platform }) {
  const { closed, retirement, unconfirmed } = pairOf({ model, platform });
  const others = data.platforms.filter((other) => !pairOf({ model, platform: other }).closed);
  const links = others.map((other) => linkTo({ platform: other.id }, other.title));
  const elsewhere = links.length ? [" Try ", ...joined(links, " · "), "."] : [];
  if (closed === "unserved") return [notice(element("strong", {}, `${platform.title} does not serve ${model.title}.`), elsewhere)];
  if (closed) return [notice(element("strong", {}, `${model.title} was retired on ${platform.title} by ${retirement}.`), elsewhere)];
  return [
    unconfirmed && notice(`No source confirms that ${platform.title} serves ${model.title}.`),
    retirement && notice(`${model.title} retires on ${platform.title} on ${retirement}.`),
    model.restricted && notice(`Access to ${model.title} is by invitation.`),
  ];
}

/** @type {(view: string, address: Address) => void} */
function drawControls(view, { model, platform, query, retired }) {
  byId("model").value = model?.id ?? "";
  byId("platform").value = platform?.id ?? "";
  if (byId("filter").value !== query) byId("filter").value = query;
  byId("retired").checked = retired;
  for (const link of byId("views").querySelectorAll("a")) {
    const place = link.dataset.view;
    link.href = addressWith({ place });
    link.setAttribute("aria-current", place === view ? "page" : "false");
  }
}

function draw() {
  const address = readAddress();
  const { model, platform, place } = address;
  const target = model && platform && { model, platform };
  const subject = findSubject(place);
  const cause = data.causes.find(({ id }) => `rule-${id}` === place);
  const view = subject?.view ?? (cause ? "rules" : Object.hasOwn(VIEWS, place) ? place : "support");
  const isAboutTarget = view !== "rules" && view !== "legend";
  const isLost = place && !subject && !cause && view !== place;
  drawControls(view, address);
  byId("filtering").hidden = !isAboutTarget || !target || Boolean(subject);
  byId("retired-switch").hidden = view === "send";
  byId("asking").hidden = place !== "rules";
  byId("glossary").hidden = view !== "legend";
  byId("notices").replaceChildren(...present([
    isLost && notice("This page has nothing called ", code(place), "."),
    ...(isAboutTarget ? addressNotices(address) : []),
    ...(isAboutTarget && target ? pairNotices(target) : []),
  ]));

  /** @type {Child[]} */
  let content = [];
  if (cause) {
    content = causeView(cause);
  } else if (view === "rules") {
    const found = rulesView(byId("message").value);
    [content, byId("matches").textContent] = [found.content, found.status];
  } else if (subject && target) {
    content = entryView(subject, target, address.retired);
  } else if (isAboutTarget && target) {
    const found = listView(view, target, address);
    [content, byId("count").textContent] = [found.content, found.status];
  }
  byId("view").replaceChildren(...present(content));
  const title = subject?.title ?? cause?.id ?? (view === "support" ? "" : VIEWS[view]);
  document.title = [withoutTicks(title), SITE].filter(Boolean).join(" · ");
  fitGrids();
  scrollToChosenModel();
  drawnAddress = location.href;
}

/** @param {string} href */
function go(href) {
  const before = location.hash;
  choosing = undefined;
  rememberView(drawnAddress);
  history.pushState(null, "", href);
  draw();
  if (location.hash !== before) scrollTo(0, Math.min(scrollY, document.querySelector("header")?.offsetHeight ?? 0));
  // A link that was drawn anew has lost the focus.
  if (document.activeElement === document.body) byId("main").focus({ preventScroll: true });
}

/**
 * Typing changes the address without adding a step for Back.
 * @param {Change} change
 */
function amend(change) {
  history.replaceState(null, "", addressWith(change));
  draw();
}

/**
 * A selector reports each arrow key as a choice. One visit to it makes one step for Back.
 * @param {"model" | "platform"} name
 */
function choose(name) {
  const change = { [name]: byId(name).value };
  if (choosing === name) amend(change);
  else go(addressWith(change));
  choosing = name;
}

/**
 * Without its maker's name, so that a narrow selector has room for what tells two platforms apart.
 * @type {(platform: Platform) => string}
 */
function shortTitle({ id, title }) {
  const start = title.toLowerCase().indexOf(id.split("-")[0]);
  return start > 0 && start < title.indexOf("(") ? title.slice(start) : title;
}

byId("model").append(...data.models.map(({ id, short }) => new Option(short, id)));
byId("platform").append(...data.platforms.map((platform) => new Option(shortTitle(platform), platform.id)));
byId("views").append(...Object.entries(VIEWS).map(([view, title]) => element("a", { "data-view": view }, title)));
byId("answers").append(...glossary());
byId("evidence").append(...evidenceGlossary());

for (const name of /** @type {const} */ (["model", "platform"])) {
  byId(name).addEventListener("change", () => choose(name));
  byId(name).addEventListener("blur", () => (choosing = undefined));
}
byId("filter").addEventListener("input", () => amend({ q: byId("filter").value }));
byId("retired").addEventListener("change", () => amend({ retired: byId("retired").checked ? "1" : "" }));
byId("message").addEventListener("input", draw);
addEventListener("click", (event) => {
  const href = /** @type {Element} */ (event.target).closest("a")?.getAttribute("href");
  if (!href?.startsWith("?") || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  go(href);
});
addEventListener("keydown", (event) => {
  const box = [byId("filter"), byId("message")].find((it) => it.offsetParent);
  if (event.key !== "/" || event.ctrlKey || event.metaKey || !box || box === event.target) return;
  event.preventDefault();
  box.focus();
});
addEventListener("popstate", () => {
  choosing = undefined;
  rememberView(drawnAddress);
  draw();
  restoreView(drawnAddress);
});
addEventListener("resize", fitGrids);
draw();
