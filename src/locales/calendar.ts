import type { Formats } from './intl.ts';

const STYLES = {
  month: { month: 'long', year: 'numeric' },
  weekday: { weekday: 'long' },
  initial: { weekday: 'narrow' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

const formatters = new Map<string, Intl.DateTimeFormat>();

/** A part of a date such as `2026-12-25`, as a language writes it. */
export function datePart({ language }: Formats, style: keyof typeof STYLES, date: string): string {
  const key = `${language} ${style}`;
  if (!formatters.has(key)) {
    formatters.set(key, new Intl.DateTimeFormat(language, { ...STYLES[style], timeZone: 'UTC' }));
  }
  return formatters.get(key)!.format(Date.parse(date));
}
