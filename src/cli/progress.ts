import { printable } from './print';

/** Work that ends sooner than this shows nothing. */
const QUIET_MS = 300;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

/** Runs `work` with a progress line on a terminal. It reports the share done, from 0 to 1, as it goes. */
export async function withProgress<T>(
  label: string,
  work: (onProgress: (share: number) => void) => T | Promise<T>,
): Promise<T> {
  let nextDraw = Date.now() + QUIET_MS;
  let drawn = false;
  try {
    return await work((share) => {
      if (Date.now() < nextDraw || !process.stderr.isTTY) return;
      nextDraw = Date.now() + REDRAW_MS;
      drawn = true;
      process.stderr.write(`${CLEAR_LINE}${printable(label)} ${Math.floor(share * 100)}%`);
    });
  } finally {
    if (drawn) process.stderr.write(CLEAR_LINE);
  }
}
