import { h, type VNode } from '@stencil/core';
import { statisticsOf } from '../../../engine/numble/statistics';
import { button, chart, eraseButton, percent } from '../../shared/controls';
import { download } from '../../shared/files';
import { noProgress } from '../saves';
import type { NumbleSession } from '../session';

/** Adds a file's results to those here. Each has a name, so importing twice changes nothing. */
function importResults(session: NumbleSession) {
  const picker = document.createElement('input');
  picker.type = 'file';
  picker.onchange = async () => {
    try {
      const added = session.progress.parse(await picker.files![0]!.text()).results;
      session.progress.change(({ results }) => ({ results: { ...added, ...results } }));
      session.say(session.t('imported'));
    } catch {
      session.say(session.t('badImport'));
    }
  };
  picker.click();
}

export function stats(session: NumbleSession): unknown[] {
  const { t, progress, locale } = session;
  const { results } = progress.read();
  const { played, won, streak, bestStreak, distribution } = statisticsOf(
    Object.values(results),
    session.today,
  );
  const figure = (label: string, value: number | string): VNode => (
    <p>
      <b>{value.toLocaleString(locale)}</b> {label}
    </p>
  );
  const exportResults = () =>
    download('humble-numble-stats.json', progress.serialise({ ...noProgress, results }), 'application/json');
  return [
    <div class="figures">
      {figure(t('played'), played)}
      {figure(t('winRate'), percent(session, won / (played || 1)))}
      {figure(t('streak'), streak)}
      {figure(t('bestStreak'), bestStreak)}
    </div>,
    <h3>{t('distribution')}</h3>,
    chart(
      distribution.map((wins, i) => [
        (i + 1).toLocaleString(locale),
        wins / Math.max(1, ...distribution),
        wins.toLocaleString(locale),
      ]),
    ),
    progress.failing && <p class="alert">{t('unsaved')}</p>,
    <div class="buttons">
      {button(t('export'), exportResults)}
      {button(t('import'), () => importResults(session))}
      {eraseButton(session, t('erase'), () => progress.erase())}
    </div>,
  ];
}
