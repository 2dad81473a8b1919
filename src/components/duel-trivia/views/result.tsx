import { h, type VNode } from '@stencil/core';
import type { Dealt } from '../../../bank/deck';
import { leaderOf, scoresOf, turnsOf } from '../../../engine/duel/round';
import { button, icon, panelButton } from '../../shared/controls';
import { urlWith } from '../../shared/links';
import { type DuelSession, questionCount } from '../session';
import { snapshotOf } from '../snapshot';
import { rightAnswers } from './question';
import { picture, rich } from './rich';
import { table } from './table';

const TROPHY = 'M7 3h10v6a5 5 0 0 1-10 0zM7 5H3.5q0 5 4 5.5M17 5h3.5q0 5-4 5.5M12 14v4M8 21l1-3h6l1 3z';
const SCALES = 'M12 3v18M8 21h8M5 6h14M5 6l-3 8q3 3 6 0zM19 6l-3 8q3 3 6 0z';

const missed = ({ match }: DuelSession): Dealt[] =>
  turnsOf(match!.round)
    .filter(({ answers }) => answers.some(({ correct }) => !correct))
    .map(({ question }) => question);

export function result(session: DuelSession): VNode {
  const { t, props } = session;
  const match = session.match!;
  const { round, rival, wins, kind } = match;
  const names = rival ? [...match.names, rival[0]] : match.names;
  const scores = rival ? [...scoresOf(round), rival[1]] : scoresOf(round);
  const leader = leaderOf(scores);
  const duel = round.players > 1;
  const headline = !names[1]
    ? t('soloScore', { n: scores[0]!, total: questionCount(round) })
    : leader < 0
      ? t('draw')
      : t('wins', { name: names[leader]! });
  const nextRound = () => session.step(() => session.deal(match, round.evenTurns));
  return (
    <div class="sheet result" key="result">
      <div class="emblem">{icon(names[1] && leader < 0 ? SCALES : TROPHY)}</div>
      <h3 tabindex="-1" data-focus="">
        {headline}
      </h3>
      {table(
        session,
        duel ? ['name', 'score', 'totalWins'] : ['name', 'score'],
        names.map((name, i) => (duel ? [name, scores[i]!, wins[i]!] : [name, scores[i]!])),
      )}
      <div class="buttons">
        {!props.ephemeral && [
          button(t('nextRound'), nextRound, 'primary'),
          button(t('newGame'), () => session.newGame()),
        ]}
        {missed(session)[0] && panelButton(session, 'review')}
        {!duel &&
          kind !== 'replay' &&
          session.canLink &&
          button(t('challenge'), () => session.share(urlWith(session.element, snapshotOf(match))))}
      </div>
    </div>
  );
}

export const review = (session: DuelSession): unknown[] => [
  missed(session).map(({ source }) => (
    <div class="missed">
      <b>{rich(session, source!.question)}</b>
      {picture(session, source!)}
      <p class="alert">{rightAnswers(session, source!)}</p>
      {rich(session, source!.explanation)}
    </div>
  )),
  button(session.t('replay'), () => session.replayMissed(missed(session)), 'primary'),
];
