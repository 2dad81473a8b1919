import { h, type VNode } from '@stencil/core';
import { asText } from '../../../bank/load';
import { isValidName, tidyName } from '../../../engine/duel/names';
import { scoresOf } from '../../../engine/duel/round';
import { range } from '../../../engine/lists';
import { button, checkbox, field, icon } from '../../shared/controls';
import { type DuelSession, questionCount } from '../session';
import { paceControl } from './pace';
import { rich } from './rich';

/** Two cards, back to back, one with a question mark. */
const EMBLEM =
  'M9 6.2 2.5 8l3.4 12.6 6-1.6M10.5 3l11 2-2.6 14.8-11-2zM13 9a2.1 2.1 0 1 1 2.7 2.4q-1 .3-1.2 1.3M14.1 15.2v.1';

/** How many of the latest players are offered by name. */
const RETURNING = 8;

export function start(session: DuelSession): VNode {
  const { t, fields, setup, challenge, deck } = session;
  const seats = range(session.playerCount);
  const begin = () => session.step(() => session.seat());
  const returning = session.profiles.read().players.slice(0, RETURNING);
  const pick = (name: string) => {
    fields[`name${seats.find((i) => !fields[`name${i}`]) ?? seats.at(-1)}`] = name;
    session.update();
  };
  const toggle = (name: 'solo' | 'evenTurns') =>
    checkbox(t(name), setup[name], (on) => ((setup[name] = on), session.update()));
  return (
    <div class="sheet start" key="start">
      <div class="emblem">{icon(EMBLEM)}</div>
      <h3>{rich(session, asText(deck.bank.title))}</h3>
      <p>
        {challenge
          ? t('challenged', {
              name: challenge.names[0]!,
              n: scoresOf(challenge.round)[0]!,
              total: questionCount(challenge.round),
            })
          : t(setup.solo ? 'soloIntro' : 'intro')}
      </p>
      <div class="names">
        {seats.map((i) =>
          field(session, `name${i}`, seats[1] ? t('player', { n: i + 1 }) : t('name'), begin, {
            first: !i || (!!session.notice && isValidName(tidyName(fields.name0 ?? ''))),
          }),
        )}
      </div>
      {session.notice && !session.panel && <p class="alert">{session.notice}</p>}
      {returning[0] && (
        <div class="buttons returning">
          {t('returning')}
          {returning.map(({ name }) => button(name, () => pick(name)))}
        </div>
      )}
      {!challenge && !session.props.solo && toggle('solo')}
      {seats[1] && toggle('evenTurns')}
      {paceControl(
        session,
        deck.bank.categories.flatMap((category) => category?.questions),
      )}
      {button(t('start'), begin, 'primary')}
    </div>
  );
}
