import { type Bank, type BankKind, FORMAT } from './format';

export type BankProblem =
  'network' | 'missing' | 'unreadable' | 'newer' | 'wrongKind' | 'empty' | 'gone' | 'badLink' | 'badEquation';

export class BankError<Code extends string = BankProblem> extends Error {
  constructor(
    readonly code: Code,
    /** The HTTP status, where a server refused. */
    readonly status?: number,
  ) {
    super(code);
  }
}

export type BankOf<Kind extends BankKind> = Extract<Bank, { kind: Kind }>;

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new BankError('unreadable');
  }
}

/** Gives up on a server after `patience` milliseconds, so that the player can be offered Retry. */
export async function fetchJson(
  url: string | URL,
  cache?: RequestCache,
  patience = 30_000,
): Promise<unknown> {
  const unreachable = () => Promise.reject(new BankError('network'));
  const response = await fetch(url, { cache, signal: AbortSignal.timeout(patience) }).catch(unreachable);
  if (!response.ok) throw new BankError('missing', response.status);
  return parseJson(await response.text().catch(unreachable));
}

export const isText = (value: unknown): value is string => typeof value === 'string';

/** Whatever comes from a bank or a link passes through here or `isText` before a view may show it. */
export const asText = (value: unknown): string => (isText(value) ? value : '');

/** Checks a bank's outline. Entries are checked as they are used, so that one bad one spoils only itself. */
export function readBank<Kind extends BankKind>(value: unknown, kind: Kind): BankOf<Kind> {
  const bank = Object(value) as Bank;
  if (bank.format > FORMAT) throw new BankError('newer');
  if (bank.format !== FORMAT) throw new BankError('unreadable');
  if (bank.kind !== kind) throw new BankError('wrongKind');
  if (!Array.isArray(bank.kind === 'equations' ? bank.equations : bank.categories))
    throw new BankError('unreadable');
  return bank as BankOf<Kind>;
}
