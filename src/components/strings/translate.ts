import { isText } from '../../bank/load';
import type { Key, Strings } from './table';

export type Translate = (key: Key, values?: Record<string, string | number>) => string;

export const translator =
  (strings: Strings, locale: string): Translate =>
  (key, values = {}) => {
    const text = strings[key] ?? '';
    const form = isText(text) ? text : (text[new Intl.PluralRules(locale).select(+values.n!)] ?? text.other);
    return `${form}`.replace(/{(\w+)}/g, (_, name: string) => values[name]?.toLocaleString(locale) ?? '');
  };
