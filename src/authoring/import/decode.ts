import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { chardet } from 'jschardet';
import { ImportError } from './reading';

/** Unicode and the code pages that Windows saves in. Rarer candidates would win by chance on short files. */
const CANDIDATES = [
  ...['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'],
  ...['cp1250', 'cp1251', 'cp1252', 'cp1253', 'cp1254', 'cp1255', 'cp1256', 'cp932', 'gb18030'],
];

const detect = (bytes: Uint8Array): string =>
  chardet.detect(bytes, { includeEncodings: CANDIDATES, maxBytes: bytes.length }).encoding ?? 'binary';

export function decode(bytes: Uint8Array, encoding = detect(bytes)): { text: string; encoding: string } {
  try {
    return { text: legacyHookDecode(bytes, encoding.replace(/-sig$/i, '')), encoding };
  } catch {
    throw new ImportError(
      `The file cannot be read as text (its encoding is taken as ${encoding}). Save it as UTF-8.`,
    );
  }
}
