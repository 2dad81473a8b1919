import { type Equation, type Operator, parseEquation, type Precedence, fits, type Rules } from './equation';

/** Whole numbers, not always in lowest terms. The denominator is positive. */
export type Fraction = [numerator: number, denominator: number];

export interface Step {
  left: Fraction;
  operator: Operator;
  right: Fraction;
  result: Fraction;
}

function apply(left: Fraction, operator: Operator, right: Fraction): Step {
  const over = left[0] * right[1];
  const under = left[1] * right[0];
  const common = left[1] * right[1];
  const result: Fraction =
    operator === '*'
      ? [left[0] * right[0], common]
      : operator === '/'
        ? [over, under]
        : [operator === '+' ? over + under : over - under, common];
  return { left, operator, right, result };
}

function rank(operator: Operator, precedence?: Precedence): number {
  const strict = '-+/*'.indexOf(operator);
  return precedence === 'mdas' ? strict : strict >> 1;
}

/** The two operations in the order in which they are done. */
export function work(equation: Equation, precedence?: Precedence): [Step, Step] {
  const a: Fraction = [equation[0], 1];
  const b: Fraction = [equation[2], 1];
  const c: Fraction = [equation[4], 1];
  if (rank(equation[3], precedence) > rank(equation[1], precedence)) {
    const first = apply(b, equation[3], c);
    return [first, apply(a, equation[1], first.result)];
  }
  const first = apply(a, equation[1], b);
  return [first, apply(first.result, equation[3], c)];
}

export const evaluate = (equation: Equation, precedence?: Precedence): Fraction =>
  work(equation, precedence)[1].result;

export const wholeValue = (value: Fraction): number | undefined =>
  value[0] % value[1] ? undefined : value[0] / value[1];

/** The whole number that an equation makes, if it makes one. */
export const targetOf = (equation: Equation, precedence?: Precedence): number | undefined =>
  wholeValue(evaluate(equation, precedence));

const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : Math.abs(a));

/** In lowest terms: `15`, `9/2`, `-1/3`. */
export function formatFraction(value: Fraction): string {
  const divisor = gcd(...value);
  return `${wholeValue(value) ?? `${value[0] / divisor}/${value[1] / divisor}`}`;
}

/** The equation in a text, if it can be a puzzle: the keypad can type it and its target is whole. */
export function parsePuzzle(text: string, rules: Rules): Equation | undefined {
  const equation = parseEquation(text);
  return equation && fits(rules, equation) && targetOf(equation, rules.precedence) !== undefined
    ? equation
    : undefined;
}
