import { element } from './dom';

/** Long enough for any browser to have started saving. */
const KEEP_MS = 60_000;

export function download(name: string, content: string | Uint8Array, type: string): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
