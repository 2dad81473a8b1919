import { h } from '@stencil/core';
import { button, chart, eraseButton, percent } from '../../shared/controls';
import { download } from '../../shared/files';
import { toCsv } from '../profiles';
import type { DuelSession } from '../session';
import { table } from './table';

export function players(session: DuelSession): unknown[] {
  const { t, profiles } = session;
  const ranked = [...profiles.read().players].sort((a, b) => b.wins - a.wins);
  return [
    profiles.failing && <p class="alert">{t('unsaved')}</p>,
    ranked[0] ? (
      table(
        session,
        ['name', 'rounds', 'totalWins'],
        ranked.map(({ name, rounds, wins }) => [name, rounds, wins]),
      )
    ) : (
      <p>{t('noPlayers')}</p>
    ),
    ranked.map(({ name, categories }) => [
      <h3>{t('accuracy', { name })}</h3>,
      chart(
        [...categories]
          .sort()
          .map(([category, right, asked]) => [category, right / asked, percent(session, right / asked)]),
      ),
      <div class="buttons">{eraseButton(session, t('forget', { name }), () => session.forget(name))}</div>,
    ]),
    (ranked[0] || profiles.failing) && (
      <div class="buttons">
        {button(
          t('download'),
          () => download('duel-trivia.csv', toCsv(profiles.read(), t), 'text/csv'),
          'primary',
        )}
        {eraseButton(session, t('forgetAll'), () => session.forget())}
      </div>
    ),
  ];
}
