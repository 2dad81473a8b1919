import { fromBase64Url, toBase64Url } from '../../bank/base64';
import { BankError } from '../../bank/load';

const LINK_FORMAT = 1;

export const encode = (fields: unknown[]): string =>
  toBase64Url(new TextEncoder().encode(JSON.stringify([LINK_FORMAT, ...fields])));

/** Reads what `encode` wrote. The fields are untrusted: `isValid` checks them, and may throw. */
export function decode<Fields extends unknown[]>(code: string, isValid: (fields: Fields) => unknown): Fields {
  try {
    const [format, ...fields] = JSON.parse(new TextDecoder().decode(fromBase64Url(code)));
    if (format === LINK_FORMAT && isValid(fields as Fields)) return fields as Fields;
  } catch {
    // Reported below, like any other link that makes no sense.
  }
  throw new BankError('badLink');
}

const fragment = () => new URLSearchParams(location.hash.slice(1));

/** `duel` for a page's first `<duel-trivia>`, `duel1` for its second, so that a link opens in one game only. */
function keyOf(element: Element): string {
  const place = [...document.querySelectorAll(element.localName)].indexOf(element);
  return /numble|duel/.exec(element.localName)![0] + (place > 0 ? place : '');
}

export const codeInUrl = (element: Element): string | undefined =>
  fragment().get(keyOf(element)) ?? undefined;

/** This page's address with a code for the element, or with none. The rest of the fragment stays. */
export function urlWith(element: Element, code?: string): string {
  const fields = fragment();
  if (code) fields.set(keyOf(element), code);
  else fields.delete(keyOf(element));
  return `${location.href.split('#')[0]}#${fields}`.replace(/#$/, '');
}
