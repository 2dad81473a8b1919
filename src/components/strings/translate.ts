import { isText } from '../../bank/load';
import type { Key, Strings } from './table';

export type Translate = (key: Key, values?: Record<string, string | number>) => string;

/**
 * A number as the locale writes it; text as it is. A small number in English needs no help from `Intl`, whose
 * first use in a page costs a slow phone more than the whole first render.
 */
export const numeral = (value: string | number, locale: string): string =>
  locale.startsWith('en') && `${value}`.length < 4 ? `${value}` : value.toLocaleString(locale);

export const translator =
  (strings: Strings, locale: string): Translate =>
  (key, values = {}) => {
    const text = strings[key] ?? '';
    const form = isText(text) ? text : (text[new Intl.PluralRules(locale).select(+values.n!)] ?? text.other);
    return `${form}`.replace(/{(\w+)}/g, (_, name: string) => numeral(values[name] ?? '', locale));
  };
