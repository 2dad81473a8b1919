import { h, type VNode } from '@stencil/core';
import { isFinished, openTurn } from '../../../engine/duel/round';
import { button, icon, iconButton } from '../../shared/controls';
import { frame, shareBox } from '../../shared/frame';
import type { DuelSession } from '../session';
import { board, playerPanel } from './board';
import { players } from './players';
import { spokenVerdict } from './question';
import { result, review } from './result';
import { start } from './start';

const RESTART = 'M5 4v5h5M5.2 9A7.5 7.5 0 1 1 5 14.5';
const PODIUM = 'M3 20v-8h6v8M9 20V7h6v13M15 14h6v6H3M12 3.5v.1';
const CORNERS = 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5';

function toggleFullScreen(element: Element) {
  const change = element.matches(':fullscreen') ? document.exitFullscreen() : element.requestFullscreen();
  change.catch(console.error);
}

function screen(session: DuelSession): VNode {
  const { t, match } = session;
  const playing = match && !isFinished(match.round);
  return (
    <div class="screen duel" key="duel">
      <div class="bar">
        <h2>{t('duelTitle')}</h2>
        {!session.props.ephemeral && [
          playing && iconButton(t('newGame'), RESTART, () => session.open('newGame')),
          iconButton(t('players'), PODIUM, () => session.open('players')),
        ]}
        {document.fullscreenEnabled &&
          iconButton(t('fullScreen'), CORNERS, () => toggleFullScreen(session.element))}
      </div>
      {(playing ? board : match ? result : start)(session)}
    </div>
  );
}

const standIn = (session: DuelSession): VNode => (
  <div class="screen duel" key="duel">
    <h2>{session.t('duelTitle')}</h2>
    {playerPanel(session, 'A', 0, 0, true)}
    <button class="card">{icon(CORNERS)}A</button>
  </div>
);

const newGame = (session: DuelSession) => [
  <p>{session.t('newGameText')}</p>,
  button(session.t('newGame'), () => session.newGame(), 'primary'),
];

export function duelView(session: DuelSession): VNode {
  const turn = session.match && !session.panel && openTurn(session.match.round);
  const spoken = turn && turn.revealed ? spokenVerdict(session, turn) : session.spoken;
  return frame(
    session,
    session.props,
    screen,
    { players, review, newGame, share: shareBox },
    standIn,
    spoken,
  );
}
