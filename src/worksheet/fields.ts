// Reads data that may be anything, from a file, a link or storage. What does not fit is left out.

export type Check = (value: unknown) => boolean;
export type Checks<T> = Record<keyof T, Check>;

export const isText: Check = (value) => typeof value === "string";
export const isFlag: Check = (value) => typeof value === "boolean";
export const isUpTo =
  (most: number): Check =>
  (value) =>
    Number.isInteger(value) && Number(value) >= 1 && Number(value) <= most;
export const isOneOf =
  (choices: readonly unknown[]): Check =>
  (value) =>
    choices.includes(value);
export const isListOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);
export const isTexts = isListOf(isText);

export function fieldsOf<T>(data: unknown, checks: Checks<T>): Partial<T> {
  const fits = ([name, value]: [string, unknown]): boolean =>
    Object.keys(checks).includes(name) && checks[name as keyof T](value);
  return Object.fromEntries(Object.entries(Object(data)).filter(fits)) as Partial<T>;
}

export function itemsOf<T = unknown>(data: unknown, check: Check = () => true): T[] {
  return Array.isArray(data) ? data.filter(check) : [];
}
