const VERSION = '1';

/** Where a learner is in one attempt: all that SCORM's suspend data holds. */
export interface Progress {
  /** The version of the bank, since marks mean nothing against other questions. */
  bank: string;
  seed: string;
  /** Whether each question or puzzle so far was got right. */
  marks: boolean[];
  /** How many marks finish the attempt, once that is known. */
  total?: number;
  /** The widget's own snapshot of the game in play. */
  snapshot?: string;
}

export const newProgress = (bank: string): Progress => ({
  bank,
  seed: Math.random().toString(36).slice(2),
  marks: [],
});

/** As URL parameters, because some LMSs mangle quotes and backslashes. */
export const writeProgress = ({ bank, seed, marks, total, snapshot }: Progress): string =>
  `${new URLSearchParams({
    v: VERSION,
    bank,
    seed,
    marks: marks.map(Number).join(''),
    ...(total && { total: `${total}` }),
    ...(snapshot && { snapshot }),
  })}`;

/** Nothing where the data is of another format or another version of the bank. */
export function readProgress(data: string, bank: string): Progress | undefined {
  const saved = Object.fromEntries(new URLSearchParams(data));
  const { seed, marks = '', snapshot } = saved;
  if (saved.v !== VERSION || saved.bank !== bank || !seed || /[^01]/.test(marks)) return undefined;
  const total = Number(saved.total) || undefined;
  return { bank, seed, marks: [...marks].map((mark) => mark === '1'), total, snapshot };
}

/** From 0 to 100, once the attempt is finished. */
export const scoreOf = ({ marks, total }: Progress): number | undefined =>
  total && marks.length >= total ? Math.round((100 * marks.filter(Boolean).length) / total) : undefined;
