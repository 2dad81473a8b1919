import { h, type VNode } from '@stencil/core';
import { range } from '../../../engine/lists';
import { operatorsOf, type Rules, type Tile } from '../../../engine/numble/equation';
import { bestMark, type Row } from '../../../engine/numble/game';
import type { Mark } from '../../../engine/numble/marks';
import { type KeyName, press } from '../keys';
import { sign } from '../notation';
import type { NumbleSession } from '../session';

export function keypad(session: NumbleSession, rules: Rules, rows: Row[]): VNode {
  const { t } = session;
  const key = (name: KeyName, label: string, mark?: Mark, look = '') => (
    <button
      class={`key ${mark ?? ''} ${look}`}
      part={session.ready ? 'key' : undefined}
      data-key={name}
      data-mark={mark}
      aria-label={mark && `${label} ${t(mark)}`}
      onClick={(event) => {
        // After a tap or a click the board has the focus, so that Enter submits and does not repeat the key.
        if (event.detail)
          (event.target as Element).closest<HTMLElement>('.game')!.focus({ preventScroll: true });
        press(session, name);
      }}
    >
      {label}
    </button>
  );
  const tileKey = (tile: Tile) => key(tile, sign(tile), bestMark(rows, tile), +tile ? '' : 'operator');
  return (
    <div class="foot" dir="ltr" key="keypad">
      <div class="keys numbers">{range(rules.maxNumber!).map((i) => tileKey(i + 1))}</div>
      <div class="keys">
        {key('delete', t('delete'))}
        {operatorsOf(rules).map(tileKey)}
        {key('enter', t('enter'))}
      </div>
    </div>
  );
}
