import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { compileStandalone } from '../authoring/compile';
import { plural } from '../authoring/diagnostics';
import {
  BANKS_FOLDER,
  type Catalogue,
  listingOf,
  ROOT_MARKER,
  standalonePath,
} from '../delivery/site/catalogue';
import { pageRenderer, type SiteDetails } from '../delivery/site/pages';
import { compileBanks, loadBanks } from './banks';
import { type Content, refuseOverwrite, writeFiles } from './files';
import { say } from './print';
import { pinScripts, readDist } from './site-kit';

interface Options extends SiteDetails {
  out: string;
  force?: boolean;
}

/** Nothing in `out` is ever deleted: other pages embed its pinned files, and open tabs need its chunks. */
export async function writeSite(paths: string[], { out, force, ...details }: Options): Promise<void> {
  const kit = readDist('site-kit');
  const pages = [...kit.keys()].filter((path) => path.endsWith('.html'));
  if (!existsSync(join(out, ROOT_MARKER)))
    refuseOverwrite(
      pages.map((page) => join(out, page)),
      force,
    );

  const loaded = await loadBanks(paths);
  const compiled = await compileBanks(loaded);
  const embed = readDist('embed');
  const { folder, scripts } = pinScripts(embed);
  const catalogue: Catalogue = { banks: [], scripts };

  const files = new Map<string, Content>();
  for (const [path, content] of compiled.files) files.set(BANKS_FOLDER + path, content);
  for (const { name, bank, source, readPicture } of compiled.banks) {
    catalogue.banks.push(listingOf(name, bank));
    files.set(standalonePath(name), JSON.stringify(await compileStandalone(source, { readPicture })));
  }
  for (const [path, content] of embed) files.set(folder + path, content).set(path, content);
  for (const [path, content] of kit) if (!pages.includes(path)) files.set(path, content);
  const render = pageRenderer(catalogue, details);
  for (const page of pages) files.set(page, render(`${kit.get(page)}`));
  // Without this, GitHub Pages would run Jekyll over a published branch and drop names that start with "_".
  files.set('.nojekyll', '').set(ROOT_MARKER, JSON.stringify(catalogue));

  writeFiles(files, out);
  say(`Wrote the site to ${out}, with ${plural(loaded.length, 'bank')}.`);
}
