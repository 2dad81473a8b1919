import { parsePuzzle } from '../engine/numble/arithmetic';
import type { Rules } from '../engine/numble/equation';
import { type Puzzle } from '../engine/numble/schedule';
import { shuffle } from '../engine/random';
import type { EquationBank } from './format';

/** The puzzles of a bank that can be played under these rules, which are the bank's own unless given. */
export const puzzlesOf = (bank: EquationBank, rules: Rules = bank): Puzzle[] =>
  bank.equations
    .map((entry) => (typeof entry === 'string' ? { equation: entry } : entry))
    .filter((puzzle) => parsePuzzle(`${puzzle?.equation}`, rules));

/** A set number of a bank's puzzles, the same for the same seed. */
export const pickPuzzles = (bank: EquationBank, count: number, seed: string): Puzzle[] =>
  shuffle(puzzlesOf(bank), seed).slice(0, count);
