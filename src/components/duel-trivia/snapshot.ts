import { Deck } from '../../bank/deck';
import { BankError, fetchJson, isText, readBank } from '../../bank/load';
import { isVersion, pinned } from '../../bank/paths';
import { BOARD_SIZE } from '../../engine/duel/deal';
import { newRound, replay, type Round } from '../../engine/duel/round';
import { decode, encode } from '../shared/links';
import type { Match } from './saves';

type Snapshot = [
  version: string,
  seed: string,
  names: string[],
  starter: number,
  evenTurns: number,
  places: [category: number, index: number][],
  plays: Round['plays'],
];

/** A round in a few characters: where its questions are in the bank, and the moves made. */
export function snapshotOf({ version, seed, names, round }: Match): string {
  const places = round.cards.map(({ category, index }): [number, number] => [category, index]);
  return encode([
    version,
    seed,
    names,
    round.starter,
    +round.evenTurns,
    places,
    round.plays,
  ] satisfies Snapshot);
}

const isSnapshot = ([version, seed, names, starter, , places, plays]: Snapshot) =>
  [version, seed, ...names].every(isText) &&
  [1, 2].includes(names.length) &&
  places.length &&
  places.length <= BOARD_SIZE &&
  [starter, ...places.flat(), ...plays.flat()].every(Number.isInteger);

/** The bank as it was at a version: the one in hand, or its pinned copy. Never a different one. */
async function deckAt(deck: Deck, version: string): Promise<Deck> {
  if (deck.bank.version === version) return deck;
  if (deck.url && isVersion(version)) {
    try {
      const bank = readBank(await fetchJson(pinned(deck.url, version)), 'questions');
      if (bank.version === version) return new Deck(bank, deck.url);
    } catch (error) {
      if ((error as BankError).code === 'network') throw error;
    }
  }
  throw new BankError('gone');
}

export async function restore(code: string, deck: Deck): Promise<Match> {
  const [version, seed, names, starter, evenTurns, places, plays] = decode(code, isSnapshot);
  const cards = await (await deckAt(deck, version)).recall(places);
  const round = replay(newRound(cards, names.length, starter && 1, !!evenTurns), plays);
  return { names, wins: names.map(() => 0), dealt: 1, round, kind: 'round', seed, version, pace: 1 };
}
