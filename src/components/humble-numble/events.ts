import type { Mark } from '../../engine/numble/marks';

export interface NumbleStart {
  target: number;
  /** The day number, for a daily puzzle. */
  day?: number;
}

export interface NumbleMove {
  guess: string;
  marks: Mark[];
  onTarget: boolean;
  /** For the `resume` attribute. */
  snapshot: string;
}

export interface NumbleEnd {
  won: boolean;
  attempts: number;
  equation: string;
  guesses: string[];
}
