// All that the reader has chosen lives in the address, so a link, a reload and Back give the same page.

/** @import { Model, Platform } from "./data.js" */
/** @import { Child } from "./dom.js" */
import { data, findModel } from "./data.js";
import { element } from "./dom.js";

/**
 * @typedef {object} Address
 * @property {string} modelName As the link spells it.
 * @property {string} platformName
 * @property {Model} [model] Absent if the name is unknown.
 * @property {Platform} [platform]
 * @property {string} query
 * @property {boolean} retired
 * @property {string} place A view, a subject or a rule.
 *
 * @typedef {{model?: string, platform?: string, q?: string, retired?: string, place?: string}} Change
 */

/** @returns {Address} */
export function readAddress() {
  const parameters = new URLSearchParams(location.search);
  const modelName = parameters.get("model") || data.models[0].id;
  const platformName = parameters.get("platform") || data.defaultPlatform;
  return {
    modelName,
    platformName,
    model: findModel(modelName),
    platform: data.platforms.find((platform) => platform.id === platformName.toLowerCase()),
    query: parameters.get("q") ?? "",
    retired: parameters.has("retired"),
    place: location.hash.slice(1),
  };
}

/**
 * The present address with some parts changed. It always names the model, since the newest one changes.
 * The filter stays behind when the place changes.
 * @param {Change} change
 */
export function addressWith({ place, ...change }) {
  const now = new URLSearchParams(location.search);
  const parameters = Object.entries({
    model: now.get("model") || data.models[0].id,
    platform: now.get("platform") || data.defaultPlatform,
    q: place === undefined ? now.get("q") ?? "" : "",
    retired: now.get("retired") ?? "",
    ...change,
  });
  const hash = place ?? location.hash.slice(1);
  return `?${new URLSearchParams(parameters.filter(([, value]) => value))}${hash && `#${hash}`}`;
}

/** @type {(change: Change, ...children: (Child | Child[])[]) => HTMLElement} */
export const linkTo = (change, ...children) => element("a", { href: addressWith(change) }, ...children);
