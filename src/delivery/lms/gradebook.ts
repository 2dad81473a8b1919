/** The SCORM 1.2 run-time API. Calls answer with strings, though some LMSs give booleans and numbers. */
interface Api {
  LMSInitialize(empty: ''): unknown;
  LMSFinish(empty: ''): unknown;
  LMSCommit(empty: ''): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
}

/** One answer, or one puzzle, as a gradebook lists it. */
export interface Interaction {
  id: string;
  type: 'choice' | 'fill-in';
  /** Left out where time ran out. */
  response?: string;
  accepted: string[];
  correct: boolean;
}

function apiAbove(start: Window | null): Api | undefined {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      const { API } = frame as Window & { API?: Api };
      if (API?.LMSInitialize) return API;
    } catch {
      // A frame of another origin hides its API, but one above it may be ours again.
    }
  }
  return undefined;
}

const succeeded = (answer: unknown) => `${answer}` === 'true';
const pad = (value: number, digits = 2) => `${Math.floor(value)}`.padStart(digits, '0');

/** `HHHH:MM:SS`. */
export function timespan(milliseconds: number): string {
  const seconds = Math.min(milliseconds / 1000, 10_000 * 3600 - 1);
  return `${pad(seconds / 3600, 4)}:${pad((seconds / 60) % 60)}:${pad(seconds % 60)}`;
}

/** One session with an LMS. Where there is none, or it gives no credit, nothing is written. */
export class Gradebook {
  readonly state: 'recording' | 'absent' | 'review';
  private api = apiAbove(window) ?? apiAbove(window.opener) ?? apiAbove(window.top?.opener);

  constructor() {
    if (!succeeded(this.call((api) => api.LMSInitialize('')))) this.api = undefined;
    const credited =
      !/review|browse/.test(this.get('cmi.core.lesson_mode')) && this.get('cmi.core.credit') !== 'no-credit';
    this.state = !this.api ? 'absent' : credited ? 'recording' : 'review';
  }

  /** An LMS that throws must not stop the game. */
  private call(use: (api: Api) => unknown): unknown {
    try {
      return this.api && use(this.api);
    } catch {
      return undefined;
    }
  }

  get(name: string): string {
    return `${this.call((api) => api.LMSGetValue(name)) ?? ''}`;
  }

  private set(name: string, value: string | number): boolean {
    return this.state !== 'recording' || succeeded(this.call((api) => api.LMSSetValue(name, `${value}`)));
  }

  /** Interactions are optional in SCORM 1.2, so an LMS may refuse them without harm. */
  note({ id, type, response, accepted, correct }: Interaction, milliseconds: number): void {
    const entry = `cmi.interactions.${Number(this.get('cmi.interactions._count')) || 0}`;
    const now = new Date();
    this.set(`${entry}.id`, id);
    this.set(`${entry}.type`, type);
    accepted.forEach((pattern, i) => this.set(`${entry}.correct_responses.${i}.pattern`, pattern));
    if (response) this.set(`${entry}.student_response`, response);
    this.set(`${entry}.result`, correct ? 'correct' : 'wrong');
    this.set(`${entry}.time`, `${pad(now.getHours())}:${pad(now.getMinutes())}:${pad(now.getSeconds())}`);
    this.set(`${entry}.latency`, timespan(milliseconds));
  }

  /** Writes these values and the time so far, and says whether the LMS took them. */
  commit(values: Record<string, string | number> = {}): boolean {
    if (this.state !== 'recording') return true;
    const all = { ...values, 'cmi.core.session_time': timespan(performance.now()) };
    const taken = Object.entries(all).map(([name, value]) => this.set(name, value));
    return succeeded(this.call((api) => api.LMSCommit(''))) && taken.every(Boolean);
  }

  finish(): void {
    this.call((api) => api.LMSFinish(''));
    this.api = undefined;
  }
}
