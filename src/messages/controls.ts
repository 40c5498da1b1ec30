// Advice points to a setting, and only the front end knows whether that is a flag, a field or an option.

export type Setting =
  | "format"
  | "columns"
  | "encoding"
  | "skipCapitalized"
  | "vocabulary"
  | "moves"
  | "avoid"
  | "from"
  | "to"
  | "length"
  | "steps"
  | "minSteps"
  | "maxSteps"
  | "difficulty"
  | "unique"
  | "count"
  | "chain"
  | "theme"
  | "phonics"
  | "letters";

/** What the user calls a setting; with values, how they would set it to those. */
export type NameControl = (setting: Setting, ...values: (string | number)[]) => string;
