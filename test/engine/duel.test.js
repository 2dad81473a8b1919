import fc from 'fast-check';
import { Deck } from '../../src/bank/deck';
import { answerOrder, layOut, markSeen } from '../../src/engine/duel/deal';
import { isValidName, tidyName } from '../../src/engine/duel/names';
import {
  activePlayer,
  isFinished,
  newRound,
  play,
  replay,
  scoresOf,
  turnsOf,
} from '../../src/engine/duel/round';
import { range } from '../../src/engine/lists';
import { shuffle } from '../../src/engine/random';
import { questionBank } from '../support/games';

fc.configureGlobal({ seed: 20270102 });

const card = fc.record({
  category: fc.nat(3),
  answerCount: fc.constant(3),
  correct: fc.constantFrom([0], [1], [2], [0, 2], []),
});
const rounds = fc
  .tuple(
    fc.array(card, { minLength: 1, maxLength: 9 }),
    fc.integer({ min: 1, max: 2 }),
    fc.nat(1),
    fc.boolean(),
  )
  .map(([cards, players, starter, even]) => newRound(cards, players, starter % players, even));
const moves = fc.array(
  fc.oneof(
    fc.constant('continue'),
    fc.record({ pick: fc.integer({ min: -1, max: 9 }) }),
    fc.record({ answer: fc.integer({ min: -2, max: 3 }) }),
  ),
  { maxLength: 250, size: 'max' },
);

test('any sequence of moves keeps scores and turns true, and replays to the same state', () => {
  let finished = 0;
  fc.assert(
    fc.property(rounds, moves, (start, sequence) => {
      let round = start;
      const scores = Array(start.players).fill(0);
      const asked = Array(start.players).fill(0);
      let expected = start.starter;
      for (const move of sequence) {
        const frozen = JSON.stringify(round);
        const after = play(round, move);
        expect(JSON.stringify(round)).toBe(frozen);
        if (after.refused) continue;
        if (move.answer !== undefined) {
          expect(activePlayer(round)).toBe(expected);
          scores[expected] += turnsOf(round).at(-1).question.correct.includes(move.answer);
          asked[expected]++;
          expected = (expected + 1) % start.players;
        }
        round = after;
        if (!round.open) expect(scoresOf(round)).toEqual(scores);
      }
      expect(new Set(turnsOf(round).map(({ card }) => card)).size).toBe(round.plays.length);
      const again = replay(start, JSON.parse(JSON.stringify(round.plays)));
      expect({ ...again, open: round.open }).toEqual(round);
      if (!isFinished(round)) return;
      finished++;
      expect(Math.max(...asked) - Math.min(...asked)).toBeLessThanOrEqual(start.evenTurns ? 0 : 1);
    }),
    { numRuns: 300 },
  );
  expect(finished).toBeGreaterThan(50);
});

test('a shared card shows no score until both have answered', () => {
  const first = replay(newRound([{ category: 0, answerCount: 2, correct: [0] }], 2, 0, true), [[0, 0]]);
  expect([scoresOf(first), play(first, 'continue')]).toEqual([[0, 0], { refused: 'not-now' }]);
  expect(scoresOf(play(first, { answer: 0 }))).toEqual([1, 1]);
});

test('in whatever order cards are picked, no question repeats within a pass or twice running', async () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 14 }), { minLength: 1, maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(sizes, fc.string(), async (sizes, seed) => {
      const deck = new Deck(questionBank(sizes));
      const asked = sizes.map(() => []);
      let seen = [];
      for (const boards of range(12)) {
        const cards = await deck.deal({ seen, boards, pages: [] }, seed + boards);
        expect(new Set(cards.map(({ id }) => id)).size).toBe(
          Math.min(
            9,
            sizes.reduce((a, b) => a + b),
          ),
        );
        const plays = shuffle(range(cards.length), seed + boards).map((pick) => [pick, 0]);
        for (const { question } of turnsOf(replay(newRound(cards, 2), plays))) {
          seen = markSeen(seen, question.id, question.pass);
          asked[question.category].push(question.id);
        }
      }
      for (const [category, ids] of asked.entries()) {
        const size = sizes[category];
        expect(ids.length).toBeGreaterThan(0);
        for (let at = 0; at < ids.length; at += size) {
          const pass = ids.slice(at, at + size);
          expect(new Set(pass).size).toBe(pass.length);
        }
        if (size > 1) expect(ids.filter((id, i) => id === ids[i - 1])).toEqual([]);
      }
    }),
    { numRuns: 60 },
  );
});

test('many categories rotate, and empty ones get no card', () => {
  expect(layOut(Array(12).fill(5), 1)).toEqual([9, 10, 11, 0, 1, 2, 3, 4, 5]);
  expect(layOut([0, 2, 1], 0)).toEqual([1, 2, 1]);
});

test('answers shuffle evenly around the fixed ones', () => {
  const tally = {};
  for (const seed of range(6000)) {
    const order = answerOrder(4, [3], `${seed}`).join('');
    tally[order] = (tally[order] ?? 0) + 1;
  }
  expect(Object.keys(tally).sort()).toEqual(['0123', '0213', '1023', '1203', '2013', '2103']);
  for (const times of Object.values(tally)) expect(Math.abs(times - 1000)).toBeLessThan(120);
});

test.each([
  'A',
  'Zoë',
  'Mary Ann',
  ' Bo ',
  'x_1.y-2',
  '李小龙',
  'محمد',
  'प्रियंका',
  'e\u0301'.repeat(10),
  '𠀀'.repeat(10),
])('%j is a name', (name) => expect(isValidName(tidyName(name))).toBe(true));

test.each(['', '   ', 'Bartholomew', '<b>', 'a,b', '🙂', '\u200d'])('%j is not', (name) =>
  expect(isValidName(tidyName(name))).toBe(false),
);
