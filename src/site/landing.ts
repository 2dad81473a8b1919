import { elementSnippet } from '../delivery/snippets';
import { copyFrom } from './copy';
import { byId } from './dom';
import { siteRoot } from './site-files';

// Only the browser knows for certain where the site is served from.
byId('snippet').textContent = elementSnippet({ site: siteRoot(), game: 'humble-numble' });

byId('copy').addEventListener('click', async () => {
  byId('copied').textContent = await copyFrom(byId('snippet'));
});
