import { type Dealt, Deck, type History } from '../../bank/deck';
import { contentOf } from '../../bank/question';
import { markSeen } from '../../engine/duel/deal';
import { isSameName, isValidName, tidyName } from '../../engine/duel/names';
import {
  activePlayer,
  isFinished,
  leaderOf,
  type Move,
  newRound,
  openTurn,
  play,
  type Round,
  scoresOf,
  TIMED_OUT,
  turnsOf,
} from '../../engine/duel/round';
import { count } from '../../engine/lists';
import { hash } from '../../engine/random';
import { type CommonProps, Session } from '../shared/session';
import type { Store } from '../shared/store';
import { Clock } from './clock';
import type { DuelEnd, DuelMove, DuelStart } from './events';
import { areProfiles, type Profiles, withAnswer, without, withRound } from './profiles';
import { areMatches, isHistory, type Match, type Matches, noHistory } from './saves';
import { restore, snapshotOf } from './snapshot';

export interface DuelProps extends CommonProps {
  names?: string;
  solo?: boolean;
  timer?: number;
  evenTurns?: boolean;
}

export const questionCount = ({ cards }: Round<Dealt>): number => count(cards, ({ source }) => source);

const afterSeeing = ({ seen, pages }: History, { id, pass, name, page }: Dealt) => ({
  seen: markSeen(seen, id, pass!),
  pages: markSeen(pages, name, page),
});

/** Deals rounds, takes moves and keeps the saves. */
export class DuelSession extends Session<DuelProps> {
  deck!: Deck;
  /** Missing on the start screen. */
  match?: Match;
  /** The round that a link's sender played. */
  challenge?: Match;
  profiles = this.store<Profiles>('duel-players', { players: [] }, areProfiles);
  /** The choices on the start screen. */
  setup = { solo: !!this.props.solo, evenTurns: !!this.props.evenTurns, pace: 1 };
  clock?: Clock;

  /** A seed promises the same boards to everyone, so it has a history of its own that each new game clears. */
  #history!: Store<History>;
  #saved = this.store<Matches>('duel-rounds', { matches: {} }, areMatches);
  #dealing = false;
  /** The step that failed for want of the network, for Retry. */
  #pending?: () => Promise<void>;

  get playerCount(): number {
    return this.setup.solo || this.challenge ? 1 : 2;
  }

  get #slot(): string {
    const { names, solo, seed } = this.props;
    return `${this.bankKey(this.deck.bank.title)}|${this.link ? 'link' : [names, !!solo, seed]}`;
  }

  protected async prepare(cache?: RequestCache) {
    const { props } = this;
    const loading = this.loadBank('questions', cache);
    // Storage is slow to open, so that happens while the bank is on its way.
    this.#saved.read();
    const deck = new Deck(await loading, this.bankUrl);
    const challenge = this.link ? await restore(this.link, deck) : undefined;
    const resumed = props.resume ? await restore(props.resume, deck) : undefined;
    return async () => {
      const name = `duel:${this.bankKey(deck.bank.title)}`;
      this.deck = deck;
      this.challenge = challenge;
      this.#history = this.store(props.seed ? `${name}#${props.seed}` : name, noHistory, isHistory);
      props.names?.split(',').forEach((given, i) => (this.fields[`name${i}`] = given));
      const saved = this.#saved.read().matches[this.#slot];
      this.match = undefined;
      const match = resumed ?? (saved?.link === this.link && saved);
      if (match) this.#enter(match);
      else if (props.autostart && !challenge) {
        for (const i of [0, 1]) this.fields[`name${i}`] ||= this.t('player', { n: i + 1 });
        await this.seat();
      }
    };
  }

  protected tick(): number | undefined {
    const { clock } = this;
    if (!clock) return;
    const before = clock.seconds;
    clock.run(!document.hidden && !this.panel);
    if (before > 5 && clock.seconds === 5) this.spoken = this.t('hurry');
    if (clock.left <= 0) this.move({ answer: TIMED_OUT }, this.element.matches(':focus-within'));
    return this.clock && (this.clock.left % 1000 || 1000);
  }

  disconnect(replaced?: boolean): void {
    this.clock?.run(false);
    super.disconnect(replaced);
  }

  /** Runs a step that deals, once at a time. If it fails, Retry takes it up again with the scores intact. */
  async step(work: () => Promise<void>): Promise<void> {
    if (this.#dealing) return;
    this.#dealing = true;
    this.error = undefined;
    await this.attempt(work, true);
    this.#pending = this.error && work;
    this.#dealing = false;
  }

  retry(): void {
    if (this.#pending) void this.step(this.#pending);
    else super.retry();
  }

  /** Checks the names on the start screen and, if they will do, starts. */
  async seat(): Promise<void> {
    const names = [0, 1].slice(0, this.playerCount).map((i) => tidyName(this.fields[`name${i}`] ?? ''));
    const [first = '', second = ''] = names;
    if (!names.every(isValidName)) return this.say(this.t('nameRule'));
    if (isSameName(first, second)) return this.say(this.t('sameNames'));
    const { challenge, link, setup } = this;
    const seats = { names, wins: names.map(() => 0), dealt: 0, pace: setup.pace };
    if (!challenge) return this.deal(seats, setup.evenTurns);
    const rival: Match['rival'] = [challenge.names[0]!, scoresOf(challenge.round)[0]!];
    this.#enter({
      ...challenge,
      ...seats,
      kind: 'challenge',
      round: newRound(challenge.round.cards, 1),
      link,
      rival,
    });
  }

  /** Deals the next round to these players. */
  async deal(
    { names, wins, dealt, pace }: Pick<Match, 'names' | 'wins' | 'dealt' | 'pace'>,
    evenTurns: boolean,
  ): Promise<void> {
    if (this.props.seed && !dealt) this.#history.change(() => noHistory);
    const history = this.#history.read();
    const seed = hash(`${this.props.seed ?? Math.random()}:${history.boards}`).toString(36);
    const cards = await this.deck.deal(history, seed).catch(async () => {
      // A redeploy may have taken this version's pages away.
      this.deck = new Deck(await this.loadBank('questions', 'reload'), this.bankUrl);
      return this.deck.deal(history, seed);
    });
    this.#history.change(({ boards }) => ({ boards: boards + 1 }));
    this.#leaveChallenge();
    const round = newRound(cards, names.length, dealt % names.length, evenTurns);
    this.#enter({
      names,
      wins,
      pace,
      seed,
      round,
      dealt: dealt + 1,
      kind: 'round',
      version: this.deck.bank.version,
    });
  }

  replayMissed(missed: Dealt[]): void {
    const match = this.match!;
    const { players, starter, evenTurns } = match.round;
    const cards = missed.map((card) => ({ ...card, pass: undefined }));
    this.#enter({
      ...match,
      kind: 'replay',
      rival: undefined,
      round: newRound(cards, players, starter, evenTurns),
    });
    this.panel = undefined;
    this.update(true);
  }

  newGame(): void {
    this.match?.names.forEach((name, i) => (this.fields[`name${i}`] = name));
    this.#save(undefined);
    this.#leaveChallenge();
    this.clock = this.panel = undefined;
    this.notice = '';
    this.update(true);
  }

  /** Forgets one player, or all. A saved round would still hold the name, so theirs goes too. */
  forget(name?: string): void {
    if (name) this.profiles.change((profiles) => without(profiles, name));
    else this.profiles.erase();
    const stays = (match?: Match) => name && !match?.names.some((other) => isSameName(other, name));
    this.#saved.change(({ matches }) => ({
      matches: Object.fromEntries(Object.entries(matches).filter(([, match]) => stays(match))),
    }));
    if (!stays(this.match)) this.match = this.clock = undefined;
    this.fields = {};
  }

  setPace(pace: number): void {
    this.setup.pace = pace;
    if (this.match) this.#save({ ...this.match, pace });
  }

  #leaveChallenge(): void {
    this.challenge = undefined;
    this.leaveLink();
  }

  #save(match?: Match): void {
    this.match = match;
    this.#saved.change(({ matches }) => ({ matches: { ...matches, [this.#slot]: match } }));
  }

  #enter(match: Match): void {
    const { round, kind } = match;
    this.#save(match);
    this.notice = '';
    this.#wind();
    for (const { source } of round.cards) {
      for (const { image } of source ? [source, ...source.answers.map(contentOf)] : []) {
        const address = this.deck.picture(image);
        if (address) new Image().src = address;
      }
    }
    if (!isFinished(round)) this.emit<DuelStart>('game-start', { kind, questions: questionCount(round) });
  }

  /** Sets the clock for a question that is waiting for an answer. */
  #wind(): void {
    const { round, pace } = this.match!;
    const turn = openTurn(round);
    const seconds =
      turn && !turn.revealed ? (turn.question.source!.timer ?? this.props.timer ?? 0) * pace : 0;
    this.clock = seconds > 0 ? new Clock(seconds * 1000) : undefined;
  }

  move(move: Move, focus = true): void {
    const before = this.match!;
    const round = play(before.round, move);
    if ('refused' in round) return;
    const { names, kind } = before;
    const turn = turnsOf(round).at(-1)!;
    const { question } = turn;
    const finished = isFinished(round);
    const winner = finished && kind === 'round' ? leaderOf(scoresOf(round)) : -1;
    const match = { ...before, round, wins: before.wins.map((wins, i) => wins + +(i === winner)) };
    const record = (edit: (profiles: Profiles) => Profiles) =>
      kind !== 'replay' && this.profiles.change(edit);
    this.#save(match);
    this.#wind();
    this.notice = '';
    this.spoken = round.open || finished ? '' : this.t('turnOf', { name: names[activePlayer(round)]! });

    const answered = move !== 'continue' && 'answer' in move && turn.answers.at(-1)!;
    if (answered)
      record((profiles) => withAnswer(profiles, names[answered.player]!, question.name, answered.correct));
    else if (move !== 'continue') this.#picked(question);
    if (finished) names.forEach((name, i) => record((profiles) => withRound(profiles, name, i === winner)));
    this.update(focus);

    if (answered) {
      const about = {
        questionId: question.id,
        category: question.name,
        correctAnswers: [...question.correct],
      };
      this.emit<DuelMove>('game-move', { ...answered, ...about, kind, snapshot: snapshotOf(match) });
    }
    if (finished)
      this.emit<DuelEnd>('game-end', { kind, questions: questionCount(round), scores: scoresOf(round) });
  }

  #picked(question: Dealt): void {
    const { round } = this.match!;
    if (!question.source) {
      console.error(`Chalkplay: question ${question.index + 1} of “${question.name}” is corrupt.`);
      this.spoken = this.notice = this.t('corrupt');
    }
    if (!question.pass) return;
    this.#history.change((history) => afterSeeing(history, question));
    // Fetches the next board's pages, once the first question is over. The real deal reports any failure.
    if (round.plays.length === 2) {
      const history = round.cards.reduce(
        (sofar, card) => ({ ...sofar, ...afterSeeing(sofar, card) }),
        this.#history.read(),
      );
      this.deck.deal(history, '').catch(() => undefined);
    }
  }
}
