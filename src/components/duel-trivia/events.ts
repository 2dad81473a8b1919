import type { RoundKind } from './saves';

export interface DuelStart {
  kind: RoundKind;
  /** How many of the board's questions can be played. */
  questions: number;
}

export interface DuelMove {
  kind: RoundKind;
  player: number;
  correct: boolean;
  questionId: string;
  category: string;
  /** The place of the chosen answer in the bank's `answers`, from 0; -1 when time ran out. */
  answer: number;
  correctAnswers: number[];
  /** For the `resume` attribute. */
  snapshot: string;
}

export interface DuelEnd extends DuelStart {
  scores: number[];
}
