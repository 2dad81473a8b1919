import type { VNode } from '@stencil/core';
import { isOver } from '../../../engine/numble/game';
import { button } from '../../shared/controls';
import { frame, shareBox } from '../../shared/frame';
import type { NumbleSession } from '../session';
import { patternText, sharePicture } from '../share';
import { board } from './board';
import { coaching } from './coach';
import { feedback, ownPuzzle, pastDay } from './forms';
import { help } from './help';
import { opening } from './opening';
import { settings } from './settings';
import { stats } from './stats';

const share = (session: NumbleSession) => [
  shareBox(session),
  isOver(session.game!) &&
    session.shared === patternText(session) &&
    button(session.t('savePicture'), () => sharePicture(session)),
];

const panels = { howToPlay: help, coach: coaching, stats, settings, share, pastDay, ownPuzzle, feedback };

export const numbleView = (session: NumbleSession): VNode =>
  frame(session, session.settings, session.game ? board : opening, panels, board);
