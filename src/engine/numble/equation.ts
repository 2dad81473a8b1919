export type Operator = '+' | '-' | '*' | '/';
export type Tile = number | Operator;
export type Equation = [number, Operator, number, Operator, number];

/** `school`: × and ÷, then + and −, left to right. `mdas`: strictly ×, then ÷, then +, then −. */
export type Precedence = 'school' | 'mdas';

export interface Rules {
  precedence?: Precedence;
  /** The operators on the keypad, such as `+-`. All four when left out. */
  operators?: string;
  /** The largest number on the keypad. 20 when left out. */
  maxNumber?: number;
}

export const OPERATORS: readonly Operator[] = ['+', '-', '*', '/'];
export const MAX_NUMBER = 20;
export const EASY_MAX_NUMBER = 10;

/** Whether the keypad has this tile. */
export const allows = (rules: Rules, tile: Tile): boolean =>
  typeof tile === 'number'
    ? tile >= 1 && tile <= Math.min(rules.maxNumber ?? MAX_NUMBER, MAX_NUMBER)
    : OPERATORS.includes(tile) && (!rules.operators || rules.operators.includes(tile));

export const operatorsOf = (rules: Rules): Operator[] =>
  OPERATORS.filter((operator) => allows(rules, operator));

/** Writes every way of typing an operator as `+ - * /`, and drops spaces. */
export const normalise = (text: string): string =>
  text.replace(/\s/g, '').replace(/[x×·]/gi, '*').replace(/[÷:]/g, '/').replace(/[−–—]/g, '-');

const PLAIN = /^(\d+)([-+*/])(\d+)([-+*/])(\d+)$/;

/** The five tiles of a text such as `13 + 5 × 6`, whatever the size of its numbers. */
export function parseEquation(text: string): Equation | undefined {
  // A space inside a number is a missing operator, not spacing.
  const parts = PLAIN.exec(text) ?? (!/\d\s+\d/.test(text) && PLAIN.exec(normalise(text)));
  return parts ? ([+parts[1]!, parts[2], +parts[3]!, parts[4], +parts[5]!] as Equation) : undefined;
}

export const formatEquation = (tiles: readonly Tile[]): string => tiles.join('');

/** Whether the keypad can type this equation. */
export const fits = (rules: Rules, equation: Equation): boolean =>
  equation.every((tile) => allows(rules, tile));
