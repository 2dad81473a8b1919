import { ROOT_MARKER } from '../delivery/site/catalogue';
import { byId, element, pageData } from './dom';

/** A host shows this page at the missing address, however deep, so the page has to look for the site's root. */
async function findRoot(): Promise<string | undefined> {
  const known = pageData<string>('root');
  if (known && location.href.startsWith(known)) return known;
  const folders = location.pathname.split('/').slice(0, -1);
  for (let depth = folders.length; depth > 0; depth--) {
    const root = `${location.origin}${folders.slice(0, depth).join('/')}/`;
    const response = await fetch(root + ROOT_MARKER, { method: 'HEAD' });
    if (response.ok) return root;
  }
  return undefined;
}

void findRoot().then((href) => {
  if (!href) return;
  document.querySelector<HTMLAnchorElement>('.skip')!.href = new URL('#main', location.href).href;
  document.head.prepend(element('base', { href }));
  document.head.append(byId<HTMLTemplateElement>('assets').content);
});
