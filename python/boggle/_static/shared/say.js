// The sentences of `locales/`, which Python sends as data.

import { CATALOGUE } from "./catalogue.js";

/** @import { Pattern } from "./catalogue.js" */
/** @typedef {Record<string, string | number | null>} Variables */

const plurals = new Intl.PluralRules(CATALOGUE.locale);

/**
 * The message with its variables filled in.
 * @param {string} id
 * @param {Variables} [variables]
 */
export function say(id, variables = {}) {
  return filledIn(CATALOGUE.messages[id], variables);
}

/**
 * @param {Pattern} pattern
 * @param {Variables} variables
 * @returns {string}
 */
function filledIn(pattern, variables) {
  const texts = pattern.map((part) => {
    if (typeof part === "string") return part;
    if ("message" in part) return say(part.message, variables);
    const value = variables[part.variable];
    if (!part.choices) return value;
    const form = typeof value === "number" ? plurals.select(value) : "*";
    return filledIn(part.choices[`${value}`] ?? part.choices[form] ?? part.choices["*"], variables);
  });
  return texts.join("");
}
