import type { Question } from '../../../bank/format';
import { select } from '../../shared/controls';
import type { DuelSession } from '../session';

/** Lets the players lengthen the timer or turn it off, where any of these questions is timed. */
export function paceControl(session: DuelSession, questions: (Question | undefined)[]): unknown {
  const { t } = session;
  const longer = [2, 5, 10].map((n): [number, string] => [n, t('timerLonger', { n })]);
  return (
    !!(session.props.timer || questions.some((question) => question?.timer)) &&
    select(
      t('timer'),
      [[1, t('timerNormal')], ...longer, [0, t('timerOff')]],
      (session.match ?? session.setup).pace,
      (pace) => session.setPace(pace),
    )
  );
}
