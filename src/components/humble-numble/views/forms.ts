import { dayOfIsoDate, isoDateOf } from '../../../engine/calendar';
import { parsePuzzle } from '../../../engine/numble/arithmetic';
import { formatEquation } from '../../../engine/numble/equation';
import { button, field, select } from '../../shared/controls';
import { encode, urlWith } from '../../shared/links';
import { sendFeedback } from '../feedback';
import type { NumbleSession, PuzzleCode } from '../session';
import { options } from './settings';

export function pastDay(session: NumbleSession): unknown[] {
  const { t, fields, today } = session;
  const max = isoDateOf(today - 1);
  fields.date ??= max;
  const play = () => {
    const day = dayOfIsoDate(fields.date!);
    if (!(day >= 1 && day < today)) return session.say(t('badDay'));
    session.playDay(day);
    session.panel = undefined;
    session.update(true);
  };
  return [
    field(session, 'date', t('pastDayText'), play, { type: 'date', min: isoDateOf(1), max }),
    button(t('play'), play, 'primary'),
  ];
}

export function ownPuzzle(session: NumbleSession): unknown[] {
  const { t, fields } = session;
  const { precedence } = session.rules;
  const makeLink = () => {
    const tiles = parsePuzzle(fields.equation ?? '', { precedence });
    if (!tiles) return session.say(t('badEquation'));
    const code: PuzzleCode = [formatEquation(tiles), fields.hint, precedence];
    return session.share(urlWith(session.element, encode(code)));
  };
  return [
    field(session, 'equation', t('equation'), makeLink),
    field(session, 'hint', t('hint'), makeLink),
    button(t('makeLink'), makeLink, 'primary'),
  ];
}

export function feedback(session: NumbleSession): unknown[] {
  const { t, fields } = session;
  const send = () => sendFeedback(session);
  return [
    select<string>(
      t('topic'),
      options(session, 'problem', 'suggestion', 'reminders'),
      fields.topic,
      (topic) => (fields.topic = topic),
    ),
    field(session, 'message', t('message')),
    field(session, 'email', t('email'), send, { type: 'email' }),
    button(t('send'), send, 'primary'),
  ];
}
