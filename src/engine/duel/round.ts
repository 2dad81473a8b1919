import { count, range } from '../lists';

/** What the rules need to know of a dealt question. One with no correct answer is corrupt, and is skipped. */
export interface Card {
  category: number;
  answerCount: number;
  correct: number[];
}

export interface Round<C extends Card = Card> {
  cards: C[];
  players: number;
  starter: number;
  /** Both players answer the last card, where the starter would otherwise have one more question. */
  evenTurns: boolean;
  /** The cards picked so far, each followed by the answers given to it. */
  plays: [card: number, ...answers: number[]][];
  /** Whether the last card picked is still on show. */
  open: boolean;
}

export const TIMED_OUT = -1;

export type Move = { pick: number } | { answer: number } | 'continue';
export type Refusal = { refused: 'not-now' | 'no-such-card' | 'no-such-answer' };

export interface Answer {
  player: number;
  answer: number;
  correct: boolean;
}

export interface Turn<C extends Card = Card> {
  /** The place on the board that was picked. */
  card: number;
  question: C;
  /** Who answers, in order: one player, both on a shared card, nobody on a corrupt one. */
  players: number[];
  answers: Answer[];
  revealed: boolean;
}

const isPlayable = (card: Card) => card.correct.length > 0;

export const newRound = <C extends Card>(
  cards: C[],
  players: number,
  starter = 0,
  evenTurns = false,
): Round<C> => ({
  cards,
  players,
  starter,
  evenTurns,
  plays: [],
  open: false,
});

/**
 * What has happened so far. A category's questions come in the order dealt, whichever of its cards is picked,
 * so that the unseen ones always come before a repeat.
 */
export function turnsOf<C extends Card>(round: Round<C>): Turn<C>[] {
  const waiting = [...round.cards];
  const playable = count(waiting, isPlayable);
  let asked = 0;
  return round.plays.map(([card, ...given]) => {
    const next = waiting.findIndex(({ category }) => category === round.cards[card]!.category);
    const question = waiting.splice(next, 1)[0]!;
    const first = round.starter + asked;
    const last = isPlayable(question) && ++asked === playable;
    const answering = last && round.evenTurns && playable % 2 ? round.players : +isPlayable(question);
    const players = range(answering).map((i) => (first + i) % round.players);
    const answers = given.map((answer, i) => ({
      player: players[i]!,
      answer,
      correct: question.correct.includes(answer),
    }));
    return { card, question, players, answers, revealed: given.length === answering };
  });
}

export const openTurn = <C extends Card>(round: Round<C>): Turn<C> | undefined =>
  round.open ? turnsOf(round).at(-1) : undefined;

/** Who picks or answers next; while an answer is on show, who gave it. */
export function activePlayer(round: Round): number {
  const open = openTurn(round);
  return open
    ? (open.players[open.answers.length] ?? open.players.at(-1)!)
    : (round.starter + count(turnsOf(round), (turn) => turn.players.length)) % round.players;
}

/** The answers that have been revealed. A shared card gives nothing away until both have answered. */
export const answersOf = (round: Round): Answer[] =>
  turnsOf(round).flatMap((turn) => (turn.revealed ? turn.answers : []));

export const scoresOf = (round: Round): number[] =>
  range(round.players).map((who) =>
    count(answersOf(round), ({ player, correct }) => correct && player === who),
  );

export const isFinished = (round: Round): boolean => !round.open && round.plays.length === round.cards.length;

/** The player who is ahead in a duel, or -1 in a draw or a solo round. */
export function leaderOf([first = 0, second = first]: number[]): number {
  return first === second ? -1 : +(second > first);
}

/** The round after a move, or why the move is refused. */
export function play<C extends Card>(round: Round<C>, move: Move): Round<C> | Refusal {
  const open = openTurn(round);
  if (move === 'continue') return open?.revealed ? { ...round, open: false } : { refused: 'not-now' };
  if ('pick' in move) {
    if (open) return { refused: 'not-now' };
    if (!range(round.cards.length).includes(move.pick) || round.plays.some(([card]) => card === move.pick))
      return { refused: 'no-such-card' };
    const picked: Round<C> = { ...round, plays: [...round.plays, [move.pick]], open: true };
    return { ...picked, open: !openTurn(picked)!.revealed };
  }
  if (!open || open.revealed) return { refused: 'not-now' };
  if (![TIMED_OUT, ...range(open.question.answerCount)].includes(move.answer))
    return { refused: 'no-such-answer' };
  return { ...round, plays: [...round.plays.slice(0, -1), [...round.plays.at(-1)!, move.answer]] };
}

/** A fresh round taken through the plays of another, as far as they are legal. */
export function replay<C extends Card>(round: Round<C>, plays: Round['plays']): Round<C> {
  const moves = plays.flatMap(([pick, ...answers]): Move[] => [
    'continue',
    { pick },
    ...answers.map((answer) => ({ answer })),
  ]);
  return moves.reduce((before, move) => {
    const after = play(before, move);
    return 'refused' in after ? before : after;
  }, round);
}
