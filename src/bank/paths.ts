import type { BankKind } from './format';

/** The file name of the starter bank that sits beside the scripts. */
export const starterName = (kind: BankKind): string => `starter-${kind}.json`;

/** `biology.json` for `biology.<version>.json`, as a name, a path or a URL. */
export const unpinned = (path: string): string => path.replace(/\.[\da-f]{12}(\.json(\?.*)?)$/, '$1');

/** `biology.<version>.json` for `biology.json` or for another of its versions. */
export const pinned = (path: string, version: string): string =>
  unpinned(path).replace(/\.json(\?.*)?$/, `.${version}$&`);

export const isVersion = (value: unknown): value is string => /^[\da-f]{12}$/.test(`${value}`);

/** Where a page of a split bank lies, from the bank's own folder. Both numbers count from 0. */
export const pagePath = (version: string, category: number, page: number): string =>
  `pages/${version}/${category}-${page}.json`;

/** Whether a picture's name is one that `build` writes. No other is fetched, so no bank can call a third party. */
export const isMediaPath = (path: string): boolean => /^media\/\w+\.\w+$/.test(path);
