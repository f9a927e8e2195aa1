// There is no `catalogue.js` here, because Python makes it from the catalogue of wording.

/** A message in parts. A choice is by a value, by a plural form, or else `*`. */
export type Pattern = (
  | string
  | { message: string }
  | { variable: string; choices?: Record<string, Pattern> }
)[];

export const CATALOGUE: { locale: string; messages: Record<string, Pattern> };
