/** The wording for each of a language's kinds of number. `#` stands for the number. */
type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Numbers, plurals and dates, as one language writes them. */
export interface Formats {
  number(value: number): string;
  plural(value: number, forms: PluralForms): string;
  dateTime(timestamp: number): string;
  /** Such as 1:05, or with two `decimals` 1:05.27. */
  clock(ms: number, decimals?: 0 | 2): string;
}

export function formatsOf(language: string): Formats {
  // Making a formatter is slow, so each is made once, and only if it is used.
  let numbers: Intl.NumberFormat | undefined;
  let plurals: Intl.PluralRules | undefined;
  let dateTimes: Intl.DateTimeFormat | undefined;
  const seconds: Intl.NumberFormat[] = [];

  const number = (value: number): string =>
    (numbers ??= new Intl.NumberFormat(language)).format(value);

  return {
    number,
    plural(value, forms) {
      plurals ??= new Intl.PluralRules(language);
      return (forms[plurals.select(value)] ?? forms.other).replace('#', number(value));
    },
    dateTime(timestamp) {
      dateTimes ??= new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
      return dateTimes.format(timestamp);
    },
    clock(ms, decimals = 0) {
      const digits = { minimumIntegerDigits: 2, minimumFractionDigits: decimals };
      const formatter = (seconds[decimals] ??= new Intl.NumberFormat(language, digits));
      // Cut, not rounded: a clock never shows a time that has not come.
      const shown = ms - (ms % 10 ** (3 - decimals));
      return `${Math.floor(shown / 60_000)}:${formatter.format((shown % 60_000) / 1000)}`;
    },
  };
}
