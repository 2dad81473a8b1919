/** A name as it is kept: composed, trimmed, with single spaces. */
export const tidyName = (typed: string): string => typed.normalize().trim().replace(/\s+/g, ' ');

/** One to ten letters, digits, `.`, `_`, `-` or spaces. Accents and joiners belong to their letter. */
export const isValidName = (name: string): boolean =>
  // The first test is only a short cut: the second takes a slow phone several frames to compile.
  /^[\w. -]{1,10}$/.test(name) || /^(?:[\p{L}\p{Nd}._ -](?:\p{M}|\u200c|\u200d){0,4}){1,10}$/u.test(name);

export const isSameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();
