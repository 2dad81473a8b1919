import { h, type VNode } from '@stencil/core';
import { range } from '../../../engine/lists';
import { MAX_NUMBER } from '../../../engine/numble/equation';
import { ATTEMPTS, gameTarget, isOver, rowsOf } from '../../../engine/numble/game';
import { button, iconButton } from '../../shared/controls';
import { onKeyDown } from '../keys';
import type { SavedGame } from '../saves';
import type { NumbleSession } from '../session';
import { keypad } from './keypad';
import { result } from './result';
import { tileRow } from './tiles';

const HELP = 'M12 2.5a9.5 9.5 0 1 0 .01 0M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 2M12 17v.1';
const STATS = 'M4 20v-8h5v8M9 20V4h6v16M15 9h5v11H4';
const SETTINGS = 'M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 .01 0M9 15a2 2 0 1 0 .01 0';

const BLANK: SavedGame = { equation: '1+1+1', guesses: [], maxNumber: MAX_NUMBER, id: '', at: 0 };

export function board(session: NumbleSession): VNode {
  const { t, today } = session;
  const game = session.game ?? BLANK;
  const rows = rowsOf(game);
  const target = gameTarget(game);
  const over = isOver(game);
  const name = game.day ? t('day', { n: game.day }) : session.bank && !session.link && t('practice');
  return (
    <div
      class="screen game"
      key="game"
      role="group"
      aria-label={t('board', { target })}
      tabindex="0"
      data-focus=""
      onKeyDown={(event) => onKeyDown(session, event)}
    >
      <div class="bar">
        <h2>{t('numbleTitle')}</h2>
        {iconButton(t('help'), HELP, () => session.open('howToPlay'))}
        {!session.props.ephemeral && iconButton(t('stats'), STATS, () => session.open('stats'))}
        {iconButton(t('settings'), SETTINGS, () => session.open('settings'))}
      </div>
      <div class="buttons status">
        <p>
          {name && `${name} · `}
          {t('attempt', { n: rows.length + +!over })}
        </p>
        {game.hint && !over && button(t('hint'), () => (session.say(game.hint!), session.update(true)))}
        {session.isDaily &&
          game.day !== today &&
          button(t('today'), () => (session.playDay(today), session.update(true)))}
      </div>
      <div class="rows">
        {range(ATTEMPTS).map((i) => {
          const current = i === rows.length && !over;
          const { tiles = current ? session.row : [], marks = [], onTarget = true } = rows[i] ?? {};
          return tileRow(
            t,
            tiles,
            marks,
            target,
            session.ready && 'tile',
            current ? 'current' : onTarget ? '' : 'missed',
          );
        })}
      </div>
      <p class="notice" dir="auto">
        {!session.panel && session.notice}
      </p>
      {over ? result(session) : keypad(session, game, rows)}
    </div>
  );
}
