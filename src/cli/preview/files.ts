import { reasonOf } from '../errors';
import { distPath } from '../files';
import { findBanks } from '../find-banks';
import { type Files, filesIn } from '../server';
import { bankPage, overviewPage, troublePage } from './pages';
import { Shelf } from './shelf';

/** What `preview` serves: its pages, the built banks and the games. No other file of the folder is served. */
export async function previewFiles(paths: string[]): Promise<Files> {
  findBanks(paths);
  const shelf = new Shelf(paths);
  await shelf.refresh();
  const games = filesIn(distPath('embed'));

  function page(path: string): string {
    const { banks, revision } = shelf;
    const bank = banks.length === 1 ? banks[0] : banks.find(({ name }) => path === `bank-${name}.html`);
    return bank ? bankPage(bank, banks, revision) : overviewPage(banks, revision);
  }

  return async (path) => {
    const [, folder, rest = ''] = /^(games|banks)\/(.*)/s.exec(path) ?? [];
    if (folder === 'games') return games(rest);
    if (folder === 'banks') return shelf.banks.find(({ files }) => files?.has(rest))?.files!.get(rest);
    const isRevision = path === 'revision.txt';
    if (!isRevision && !/^(index|bank-[^/]+)\.html$/.test(path)) return undefined;
    try {
      await shelf.refresh();
    } catch (error) {
      // A file may be gone for a moment while it is saved. Revision 0 stands for any such trouble.
      return isRevision ? '0' : troublePage(reasonOf(error));
    }
    return isRevision ? `${shelf.revision}` : page(path);
  };
}
