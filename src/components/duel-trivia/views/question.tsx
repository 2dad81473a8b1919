import { h, type VNode } from '@stencil/core';
import type { Dealt } from '../../../bank/deck';
import type { Question, RichText } from '../../../bank/format';
import { contentOf, plainText } from '../../../bank/question';
import { answerOrder } from '../../../engine/duel/deal';
import { activePlayer, TIMED_OUT, type Turn } from '../../../engine/duel/round';
import { CROSS, icon } from '../../shared/controls';
import type { DuelSession } from '../session';
import { categoryIcon, picture, rich } from './rich';

const TICK = 'M5 13l4 5L19 6';

const letter = (place: number) => String.fromCharCode(65 + place);

/** The answers that count, in words. */
export const rightAnswers = (
  session: DuelSession,
  { answers, correct, letters }: Question,
  show: (text?: RichText) => unknown = (text) => rich(session, text),
): unknown[] => [
  `${session.t('rightAnswer')} `,
  correct.map((place, i) => {
    const { text, alt } = contentOf(answers[place]!);
    return [i > 0 && '; ', letters && `${letter(place)}. `, show(text ?? alt)];
  }),
];

function verdicts({ t, match }: DuelSession, { answers }: Turn): string {
  const verdict = ({ player, answer, correct }: Turn['answers'][0]) =>
    t(correct ? 'right' : answer === TIMED_OUT ? 'timeUp' : 'wrong', { name: match!.names[player]! });
  return answers.map(verdict).join(' ');
}

/** One summary of a revealed answer, for the live region. */
export const spokenVerdict = (session: DuelSession, turn: Turn<Dealt>): unknown[] => [
  `${verdicts(session, turn)} `,
  !turn.answers.every(({ correct }) => correct) && rightAnswers(session, turn.question.source!, plainText),
];

export function question(session: DuelSession, turn: Turn<Dealt>): VNode {
  const { t, clock } = session;
  const { round, names, seed } = session.match!;
  const { revealed, question: dealt } = turn;
  const source = dealt.source!;
  const player = activePlayer(round);
  const name = names[player]!;

  const answer = (place: number, shownAt: number) => {
    const content = contentOf(source.answers[place]!);
    const chosen = turn.answers.some((given) => given.answer === place);
    const look = revealed && (source.correct.includes(place) ? 'right' : chosen && 'wrong');
    return (
      <button
        class={`answer ${look || ''}`}
        part="answer"
        disabled={revealed}
        // The second click of a double click on a card must not answer its question.
        onClick={(event) => event.detail < 2 && session.move({ answer: place })}
      >
        {source.letters && <b>{letter(shownAt)}</b>}
        {picture(session, content)}
        {rich(session, content.text, true)}
        {look && icon(look === 'right' ? TICK : CROSS)}
      </button>
    );
  };

  return (
    <div class="cover" key={turn.card}>
      <div class="sheet" role="group" aria-label={dealt.name}>
        <div class={`asking p${player}`}>
          {categoryIcon(session, dealt.icon)}
          {rich(session, dealt.name)}
          <span class="who">{name}</span>
          {clock && <b role="timer">{t('seconds', { n: clock.seconds })}</b>}
        </div>
        <div class="prompt" tabindex="-1" data-focus="" key={turn.answers.length}>
          {turn.players.length > 1 && !revealed && <p class="alert">{t('bothAnswer', { name })}</p>}
          <h3 part="question">{rich(session, source.question)}</h3>
          {picture(session, source)}
        </div>
        <div class="answers">
          {answerOrder(dealt.answerCount, source.fixed ?? [], seed + dealt.id).map(answer)}
        </div>
        {revealed && [
          <p class="verdict">
            <b>{verdicts(session, turn)}</b> {rich(session, source.explanation)}
          </p>,
          <button
            class="button primary"
            part="continue"
            data-focus=""
            onClick={(event) => event.detail < 2 && session.move('continue')}
          >
            {t('continue')}
          </button>,
        ]}
      </div>
    </div>
  );
}
