/** The wording for each of a language's kinds of number. `#` stands for the number. */
type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Numbers, plurals and dates, as one language writes them. */
export interface Formats {
  /** With the phone's region, if it names one for this language. */
  language: string;
  number(value: number): string;
  plural(value: number, forms: PluralForms): string;
  dateTime(timestamp: number): string;
  /** Such as "Dec 25", for `2026-12-25`. */
  day(date: string): string;
  percent(perCent: number): string;
  /** Seconds with a sign, such as +1.2. */
  lead(ms: number): string;
  /** Such as 1:05, or with two `decimals` 1:05.27. */
  clock(ms: number, decimals?: 0 | 2): string;
}

let phoneTags: readonly string[] = [];

/** From now on a language writes numbers and dates as the phone's region does, such as `de-CH`. */
export function followRegions(tags: readonly string[]): void {
  phoneTags = tags.filter((tag) => /^[a-z]{2}-([A-Z]{2}|\d{3})$/.test(tag));
}

export function formatsOf(spoken: string): Formats {
  const language = phoneTags.find((tag) => tag.startsWith(spoken)) ?? spoken;
  // Making a formatter is slow, so each is made once, and only if it is used.
  const numbers = (options?: Intl.NumberFormatOptions): ((value: number) => string) => {
    let formatter: Intl.NumberFormat | undefined;
    return (value) => (formatter ??= new Intl.NumberFormat(language, options)).format(value);
  };
  const dates = (options: Intl.DateTimeFormatOptions): ((timestamp: number) => string) => {
    let formatter: Intl.DateTimeFormat | undefined;
    return (timestamp) =>
      (formatter ??= new Intl.DateTimeFormat(language, options)).format(timestamp);
  };
  let plurals: Intl.PluralRules | undefined;

  const number = numbers();
  const percent = numbers({ style: 'percent' });
  const lead = numbers({
    signDisplay: 'always',
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
  const seconds = {
    0: numbers({ minimumIntegerDigits: 2 }),
    2: numbers({ minimumIntegerDigits: 2, minimumFractionDigits: 2 }),
  };
  const day = dates({ month: 'short', day: 'numeric', timeZone: 'UTC' });

  return {
    language,
    number,
    dateTime: dates({ dateStyle: 'medium', timeStyle: 'short' }),
    day: (date) => (Date.parse(date) ? day(Date.parse(date)) : date),
    percent: (perCent) => percent(perCent / 100),
    lead: (ms) => lead(ms / 1000),
    plural(value, forms) {
      plurals ??= new Intl.PluralRules(language);
      return (forms[plurals.select(value)] ?? forms.other).replace('#', number(value));
    },
    clock(ms, decimals = 0) {
      // Cut, not rounded: a clock never shows a time that has not come.
      const shown = ms - (ms % 10 ** (3 - decimals));
      return `${Math.floor(shown / 60_000)}:${seconds[decimals]((shown % 60_000) / 1000)}`;
    },
  };
}

/** A language's first number and plural load its data, which would double the first render. */
export function warmUpFormats(language: string): void {
  formatsOf(language).plural(0, { other: '#' });
}
