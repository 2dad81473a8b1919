import { byId } from './dom';

const REASONS = {
  'link-damaged':
    'The link is incomplete or has been altered. Long links are often cut short: ask for it again, and copy all of it.',
  'link-newer': 'The link was made by a newer version of Chalkplay than this site has.',
  'link-too-large': 'The link holds more than a link may. Ask for the game as a file instead.',
  'foreign-bank': 'The link asks for a bank from another site. This page plays only the banks of this site.',
  'unknown-game': 'The link names a game that this site does not have.',
};

export type Reason = keyof typeof REASONS;

const reason = new URLSearchParams(location.search).get('reason') ?? '';
if (Object.hasOwn(REASONS, reason)) byId('reason').textContent = REASONS[reason as Reason];
