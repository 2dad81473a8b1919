import { h, type VNode } from '@stencil/core';
import { evaluate, formatFraction, type Fraction, work } from '../../../engine/numble/arithmetic';
import type { Equation, Precedence } from '../../../engine/numble/equation';
import { sign, signed, written } from '../notation';

const value = (fraction: Fraction) => signed(formatFraction(fraction));

/** A fraction is bracketed where it is an operand, lest `7/2 ÷ 7` be misread. */
const operand = (fraction: Fraction) => value(fraction).replace(/.*\/.*/, '($&)');

/** An equation, then its two operations in the order in which they are done. */
export const working = (equation: Equation, precedence?: Precedence): VNode => (
  <div class="working" dir="ltr">
    <b>{`${written(equation)} = ${value(evaluate(equation, precedence))}`}</b>
    <ol>
      {work(equation, precedence).map(({ left, operator, right, result }) => (
        <li>{`${operand(left)} ${sign(operator)} ${operand(right)} = ${value(result)}`}</li>
      ))}
    </ol>
  </div>
);
