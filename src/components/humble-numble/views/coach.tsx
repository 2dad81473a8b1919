import { h, type VNode } from '@stencil/core';
import { coach } from '../../../engine/numble/coach';
import { answerOf } from '../../../engine/numble/game';
import { written } from '../notation';
import type { NumbleSession } from '../session';
import { working } from './working';

export const coaching = ({ t, game }: NumbleSession): VNode[] => [
  <h3>{t('solution')}</h3>,
  working(answerOf(game!), game!.precedence),
  ...coach(game!).map(({ guess, before, after, better }) => (
    <div>
      <h3>
        <bdi>{written(guess)}</bdi>
      </h3>
      <p>{t(after ? 'narrowed' : 'solved', { before, after })}</p>
      <p>
        {better &&
          t(better.after ? 'better' : 'winner', {
            equation: written(better.guess),
            n: better.after,
          })}
      </p>
    </div>
  )),
];
