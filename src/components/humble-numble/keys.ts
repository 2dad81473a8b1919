import { allows, normalise, type Operator, type Tile } from '../../engine/numble/equation';
import { addDigit, addTile, isOver } from '../../engine/numble/game';
import { written } from './notation';
import type { NumbleSession } from './session';

export type KeyName = Tile | 'delete' | 'enter';

function flash(session: NumbleSession, key: KeyName | undefined) {
  const pressed = session.element.shadowRoot!.querySelector(`[data-key="${key}"]`);
  pressed?.animate({ filter: ['invert(.4)', 'none'] }, 200);
}

function edit(session: NumbleSession, row: Tile[]) {
  session.row = row;
  session.say('', written(row));
}

export function press(session: NumbleSession, key: KeyName): void {
  flash(session, key);
  if (key === 'enter') session.guess();
  else edit(session, key === 'delete' ? session.row.slice(0, -1) : addTile(session.game!, session.row, key));
}

/** The physical keyboard. It is heard only while the focus is inside the game. */
export function onKeyDown(session: NumbleSession, event: KeyboardEvent): void {
  const { key, target, currentTarget } = event;
  const game = session.game!;
  const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
  if (shortcut || isOver(game)) return;

  const digit = key.length === 1 ? '0123456789٠١٢٣٤٥٦٧٨٩'.indexOf(key) % 10 : -1;
  const operator = normalise(key) as Operator;
  if (digit >= 0) {
    edit(session, addDigit(game, session.row, digit));
    flash(session, session.row.at(-1));
  } else if (allows({}, operator)) press(session, operator);
  else if (key === 'Backspace' || key === 'Delete') press(session, 'delete');
  // Enter on a button that was reached with Tab presses that button.
  else if (key === 'Enter' && target === currentTarget) press(session, 'enter');
  else return;

  event.preventDefault();
  event.stopPropagation();
  if (!isOver(session.game!)) (currentTarget as HTMLElement).focus({ preventScroll: true });
}
