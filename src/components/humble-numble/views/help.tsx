import { h, type VNode } from '@stencil/core';
import { parseEquation } from '../../../engine/numble/equation';
import { answerOf, gameTarget, rowsOf } from '../../../engine/numble/game';
import { written } from '../notation';
import type { NumbleSession } from '../session';
import { tileRow } from './tiles';
import { working } from './working';

/** The examples are marked and worked by the engine, so they cannot disagree with the game. */
const EXAMPLE = { equation: '1+2*5', guesses: ['5+7-1', '2+2+2'] };
const ORDER_EXAMPLES = ['1+2*5', '10/5*6', '10-3+2'];

export function help({ t, rules }: NumbleSession): VNode[] {
  const [marks, duplicates] = rowsOf(EXAMPLE).map((row) =>
    tileRow(t, row.tiles, row.marks, gameTarget(EXAMPLE), undefined, row.onTarget ? '' : 'missed'),
  );
  return [
    <p>{t('helpGoal', { n: rules.maxNumber! })}</p>,
    <h3>{t('helpMarks')}</h3>,
    marks!,
    <p>{t('helpMarksText', { equation: written(answerOf(EXAMPLE)) })}</p>,
    <h3>{t('helpDuplicates')}</h3>,
    duplicates!,
    <p>{t('helpDuplicatesText')}</p>,
    <h3>{t('helpOrder')}</h3>,
    <p>{t(rules.precedence === 'mdas' ? 'mdas' : 'school')}</p>,
    ...ORDER_EXAMPLES.map((text) => working(parseEquation(text)!, rules.precedence)),
    <p>{t('helpWin')}</p>,
  ];
}
