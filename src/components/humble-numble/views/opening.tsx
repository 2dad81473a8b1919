import { h, type VNode } from '@stencil/core';
import { button, panelButton } from '../../shared/controls';
import type { NumbleSession } from '../session';

export function opening(session: NumbleSession): VNode {
  const { t } = session;
  return (
    <div class="screen centred" key="opening">
      <div class="logo" aria-hidden="true">
        <span class="tile correct">+</span>
        <span class="tile present">−</span>
        <span class="tile absent">×</span>
        <span class="tile correct">÷</span>
      </div>
      <h2>{t('numbleTitle')}</h2>
      <p>{t('tagline')}</p>
      <div class="buttons">
        {button(t('play'), () => (session.begin(), session.update(true)), 'primary')}
        {panelButton(session, 'howToPlay')}
      </div>
      <p>
        {new Date().toLocaleDateString(session.locale, { dateStyle: 'long' })}
        <br />
        <b>{t('day', { n: session.today })}</b>
      </p>
    </div>
  );
}
