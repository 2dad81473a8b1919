import { h, type VNode } from '@stencil/core';
import { startOf } from '../../../engine/calendar';
import { button, panelButton } from '../../shared/controls';
import type { NumbleSession } from '../session';
import { patternText } from '../share';

export function result(session: NumbleSession): VNode {
  const { t, isDaily } = session;
  const canPractise = session.bank && !session.props.ephemeral && !(isDaily && session.settings.onceADay);
  const wait = new Date(+startOf(session.today + 1) - Date.now());
  const time = wait.toLocaleTimeString(session.locale, { timeZone: 'UTC', hourCycle: 'h23' });
  return (
    <div class="foot centred" key="result">
      <h3 tabindex="-1" data-focus="">
        {session.verdict()}
      </h3>
      <div class="buttons">
        {button(t('share'), () => session.share(patternText(session)), 'primary')}
        {panelButton(session, 'coach')}
        {canPractise && button(t('practise'), () => (session.practise(), session.update(true)))}
      </div>
      {session.game!.day === session.today && <p role="timer">{t('next', { time })}</p>}
    </div>
  );
}
