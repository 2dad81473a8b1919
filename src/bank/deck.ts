import { layOut, queueOf, type Seen } from '../engine/duel/deal';
import type { Card } from '../engine/duel/round';
import { count, range } from '../engine/lists';
import type { Icon, Question, QuestionBank } from './format';
import { asText, BankError, fetchJson } from './load';
import { isMediaPath, pagePath } from './paths';
import { idOf, isQuestion } from './question';

/** A question on the board, with all that is needed to play it when its bank is gone. */
export interface Dealt extends Card {
  id: string;
  /** Its place among its category's questions. */
  index: number;
  /** The pass through its category that it belongs to; none where playing it is not to count as seeing it. */
  pass?: number;
  /** Where to start looking for the category's next question in a split bank. */
  page: number;
  name: string;
  icon?: Icon;
  /** Missing where the bank's entry is corrupt. */
  source?: Question;
}

/** What earlier boards used. */
export interface History {
  seen: Seen;
  boards: number;
  /** The page last drawn from, by category name. */
  pages: [name: string, page: number][];
}

interface Entry {
  id: string;
  index: number;
  page: number;
  source: Question;
}

/** Deals boards from a bank, fetching the pages of a split one as they are needed. */
export class Deck {
  readonly #fetched = new Map<string, unknown>();
  readonly sizes: number[];

  constructor(
    readonly bank: QuestionBank,
    readonly url?: string,
  ) {
    this.sizes = bank.categories.map((category) =>
      Array.isArray(category?.questions) ? (url && category.pages?.count) || category.questions.length : 0,
    );
    if (!this.sizes.some((size) => size)) throw new BankError('empty');
  }

  /** The address of one of the bank's own pictures, and of nothing else. */
  picture(name?: string): string | undefined {
    if (!isMediaPath(asText(name))) return;
    const inline = asText(this.bank.files?.[name!]);
    return inline.startsWith('data:image/') ? inline : this.url ? new URL(name!, this.url).href : name;
  }

  async deal(history: History, seed: string): Promise<Dealt[]> {
    const cards = layOut(this.sizes, history.boards);
    const hands = [...new Set(cards)].map((category) => {
      const wanted = count(cards, (other) => other === category);
      return this.#draw(category, wanted, history, seed + category);
    });
    const queues = await Promise.all(hands);
    return cards.map(
      (category) => queues.find((queue) => queue[0]?.category === category)?.shift() ?? this.#dealt(category),
    );
  }

  /** The very questions of an earlier board, by category and place. */
  recall(places: [category: number, index: number][]): Promise<Dealt[]> {
    return Promise.all(
      places.map(async ([category, index]) => {
        if (!(index < this.sizes[category]!)) throw new BankError('badLink');
        const entries = await this.#page(category, Math.floor(index / this.#pageSize(category)));
        return this.#dealt(
          category,
          entries.find((entry) => entry.index === index),
        );
      }),
    );
  }

  #pageSize(category: number): number {
    return (this.url && this.bank.categories[category]!.pages?.size) || this.sizes[category]!;
  }

  async #page(category: number, page: number): Promise<Entry[]> {
    let questions: unknown = this.bank.categories[category]!.questions;
    if (page || !(questions as Question[]).length) {
      const path = pagePath(this.bank.version, category, page);
      questions = this.#fetched.get(path) ?? (await fetchJson(new URL(path, this.url)));
      if (!Array.isArray(questions)) throw new BankError('unreadable');
      this.#fetched.set(path, questions);
    }
    const first = page * this.#pageSize(category);
    return (questions as Question[]).map((source, i) => ({
      id: idOf(source),
      index: first + i,
      page,
      source,
    }));
  }

  /** Reads on from the page last used, twice as far each time, until it has enough unseen questions. */
  async #draw(category: number, wanted: number, history: History, seed: string): Promise<Dealt[]> {
    const pageCount = Math.ceil(this.sizes[category]! / this.#pageSize(category));
    const start = new Map(history.pages).get(this.bank.categories[category]!.name) ?? 0;
    const seen = new Map(history.seen);
    for (let span = 1; ; span *= 2) {
      const pages = range(Math.min(span, pageCount)).map((i) =>
        this.#page(category, (start + i) % pageCount),
      );
      const entries = (await Promise.all(pages)).flat();
      const unseen = entries.filter(({ id }) => !seen.has(id));
      if (span >= pageCount || unseen.length >= wanted) {
        const queue = queueOf(entries, history.seen, seed).slice(0, wanted);
        // Once these pages hold nothing new, the next deal need not fetch them.
        const onwards = unseen.length <= wanted && { page: (start + span) % pageCount };
        return queue.map((entry) => this.#dealt(category, { ...entry, ...onwards }));
      }
    }
  }

  #dealt(category: number, entry?: Entry): Dealt {
    const { name, icon } = this.bank.categories[category]!;
    const source = isQuestion(entry?.source) ? entry.source : undefined;
    return {
      id: '',
      index: 0,
      page: 0,
      ...entry,
      category,
      name: asText(name),
      icon,
      source,
      answerCount: source?.answers.length ?? 0,
      correct: source?.correct ?? [],
    };
  }
}
