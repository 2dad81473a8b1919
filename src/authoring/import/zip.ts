import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { limits } from '../limits';
import { ImportError, overLimit } from './reading';

export type Files = Map<string, Uint8Array>;

const NEEDED = /\.(xml|rels|qti|ya?ml|png|jpe?g|gif|webp|avif|svg)$/i;
/** Small, because each step may unpack to a thousand times its size before that size can be checked. */
const STEP_BYTES = 16 * 1024;

/** The sizes that the zip states for the files that an importer may need. Nothing is unpacked. */
function statedSizes(zip: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>();
  let total = 0;
  unzipSync(zip, {
    filter({ name, originalSize }) {
      if (sizes.has(name)) throw new Error(`${name} is listed twice`);
      const size = NEEDED.test(name) ? originalSize : 0;
      sizes.set(name, size);
      total += size;
      if (total > limits.unpackedBytes.value) throw overLimit("The file's unpacked size", 'unpackedBytes');
      return false;
    },
  });
  return sizes;
}

function unpack(zip: Uint8Array): Files {
  const waiting = new Map([...statedSizes(zip)].filter(([, size]) => size));
  const files: Files = new Map();
  const stream = new Unzip((file) => {
    const size = waiting.get(file.name);
    if (!size) return;
    const bytes = new Uint8Array(size);
    let filled = 0;
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      if (filled + chunk.length > size) throw new Error(`${file.name} is larger than the zip states`);
      bytes.set(chunk, filled);
      filled += chunk.length;
      if (!isLast) return;
      if (filled < size) throw new Error(`${file.name} is cut short`);
      waiting.delete(file.name);
      files.set(file.name.replaceAll('\\', '/'), bytes);
    };
    file.start();
  });
  stream.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += STEP_BYTES)
    stream.push(zip.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= zip.length);
  if (waiting.size) throw new Error('some of its files are missing');
  return files;
}

/** The XML files, banks and pictures of a zip, in memory. */
export function unzip(zip: Uint8Array): Files {
  try {
    return unpack(zip);
  } catch (error) {
    if (error instanceof ImportError) throw error;
    throw new ImportError(
      `The file is damaged or has a password (${(error as Error).message}). Export it again.`,
    );
  }
}

/** The XML inside an XLSX or QTI package, which their writers save as UTF-8. */
export const textOf = (files: Files, name: string): string => new TextDecoder().decode(files.get(name));
