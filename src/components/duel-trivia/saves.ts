import type { Dealt, History } from '../../bank/deck';
import { isText } from '../../bank/load';
import { isQuestion } from '../../bank/question';
import { replay, type Round, turnsOf } from '../../engine/duel/round';

/** A `replay` asks the missed questions again, and a `challenge` comes from a link. Neither adds a win. */
export type RoundKind = 'round' | 'replay' | 'challenge';

/** The players at the device, and their round. It holds its questions, so that it outlives the bank. */
export interface Match {
  names: string[];
  wins: number[];
  /** How many rounds have been dealt to these players. */
  dealt: number;
  round: Round<Dealt>;
  kind: RoundKind;
  /** Orders the answers. */
  seed: string;
  /** Of the bank that the round came from. */
  version: string;
  /** Multiplies each time limit. 0 turns the timer off. */
  pace: number;
  /** In a challenge: the link, who sent it, and their score. */
  link?: string;
  rival?: [name: string, score: number];
}

/** Kept once for all banks, so that forgetting a player reaches every round that names them. */
export interface Matches {
  /** By bank, and by the attributes of the element that is playing it. */
  matches: Record<string, Match | undefined>;
}

/** A history is kept for each bank. */
export const noHistory: History = { seen: [], boards: 0, pages: [] };

const isMatch = ({ names, wins, round, pace, dealt }: Match) =>
  names.every(isText) &&
  names.length === round.players &&
  [...wins, pace, dealt, round.starter].every(Number.isInteger) &&
  round.cards.every(({ name, source, correct }) => isText(name) && (!correct.length || isQuestion(source))) &&
  turnsOf(replay({ ...round, plays: [], open: false }, round.plays)).length === round.plays.length;

export const areMatches = ({ matches }: Matches): unknown =>
  Object.values(matches).every((match) => isMatch(match!));

export const isHistory = ({ seen, boards, pages }: History): unknown =>
  [...seen, ...pages].every(([key, value]) => isText(key) && value >= 0) && boards >= 0;
