import { readFileSync } from 'node:fs';
import { BANK, PICTURE, useStudio } from '../support/studio';

const world = useStudio();
const titles = (studio) => studio.texts('.drafts b');
const listed = (studio, count) =>
  studio.until((count) => document.querySelectorAll('.drafts li').length === count, count);

/** Puts records into the Studio's database. A picture is given as text. */
const store = (page, records) =>
  page.evaluate(async (records) => {
    const opening = indexedDB.open('chalkplay-studio');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const writing = opening.result.transaction('drafts', 'readwrite');
    for (const [key, value] of Object.entries(records)) {
      const encoded =
        key.startsWith('pictures:') && value.map(([path, text]) => [path, new TextEncoder().encode(text)]);
      writing.objectStore('drafts').put(encoded || value, key);
    }
    await new Promise((resolve) => (writing.oncomplete = resolve));
  }, records);

test('a draft and its picture survive a crash', async () => {
  const studio = await world.edit(`${BANK}        image: map.svg\n        alt: A map\n`, {
    'map.svg': PICTURE,
  });
  await studio.fill('Title', 'Before the crash');
  await studio.saved();
  const crashed = new Promise((resolve) => studio.page.once('error', resolve));
  (await studio.page.createCDPSession()).send('Page.crash').catch(() => {});
  await crashed;

  const next = await world.openStudio();
  await next.press('Before the crash');
  await next.verdict('Ready to share');
  await next.press('Paris');
  await next.preview.find('img[alt="A map"]');
});

test('opening another file keeps the open draft, and Back returns to it', async () => {
  const studio = await world.edit();
  await studio.fill('Title', 'First');
  await studio.drop({ 'bank.yaml': BANK });
  await studio.shows('Rivers', 'h1');
  await studio.page.goBack();
  await studio.shows('First', 'h1');
  await studio.press('All your games');
  await listed(studio, 2);
});

test('a deleted draft can be brought back', async () => {
  const studio = await world.edit();
  await studio.press('All your games', 'Delete Rivers');
  await listed(studio, 0);
  await studio.press('Undo');
  await listed(studio, 1);
  await studio.page.reload();
  await studio.press('Rivers');
  expect(await studio.yaml()).toBe(BANK);
});

describe('two tabs on one draft', () => {
  async function twoTabs(before) {
    const first = await world.edit(BANK, {}, { before });
    await first.saved();
    const second = await world.openStudio({ url: first.page.url() });
    await second.fill('Title', 'From the second');
    await second.saved();
    await first.page.bringToFront();
    return [first, second];
  }

  test('a tab catches up when it is returned to', async () => {
    const [first] = await twoTabs();
    await first.shows('From the second', 'h1');
    await first.fill('Title', 'From both');
    await first.saved();
    await first.press('All your games');
    await first.shows('From both', '.drafts');
    expect(await titles(first)).toEqual(['From both']);
  });

  test('changes that cross are both kept', async () => {
    const neverCatchesUp = () => {
      for (const type of ['focus', 'visibilitychange'])
        addEventListener(type, (event) => event.stopImmediatePropagation(), true);
    };
    const [first, second] = await twoTabs(neverCatchesUp);
    await first.fill('Title', 'From the first');
    await first.shows('also changed in another tab');
    await first.saved();
    expect(first.page.url()).not.toBe(second.page.url());
    await first.press('All your games');
    await listed(first, 2);
    expect(await titles(first)).toEqual(['From the first', 'From the second']);
  });
});

describe('when it cannot save', () => {
  const blocked = () =>
    Object.defineProperty(window, 'indexedDB', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    });

  test('blocked storage: it says so, holds on to the draft, and warns before the tab closes', async () => {
    const studio = await world.edit(BANK, {}, { before: blocked });
    await studio.shows('not saving your work');
    await studio.press('All your games', 'Start typing', 'All your games', 'Rivers');
    expect(`${(await studio.download('Download a copy')).bytes}`).toBe(BANK);
    const asked = new Promise((resolve) => studio.page.once('dialog', resolve));
    await studio.page.close({ runBeforeUnload: true });
    expect((await asked).type()).toBe('beforeunload');
    await (await asked).accept();
  });

  test('full storage: it says so, and saves once there is room', async () => {
    const studio = await world.openStudio();
    const session = await studio.page.createCDPSession();
    const origin = world.server.url;
    await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
    await studio.drop({ 'bank.yaml': BANK });
    await studio.shows('not saving your work');
    await session.send('Storage.overrideQuotaForOrigin', { origin });
    await studio.press('Try saving again');
    await studio.saved();
    await studio.page.reload();
    await studio.shows('Rivers', 'h1');
  });
});

describe('stored formats', () => {
  const frozen = JSON.parse(readFileSync('test/fixtures/v1/studio-drafts.json', 'utf8'));

  test('drafts of version 1 open', async () => {
    const studio = await world.openStudio();
    await store(studio.page, frozen);
    await studio.page.reload();
    await studio.press('Shapes');
    await studio.shows('Brought in 2 of 3');
    await studio.verdict('Ready to share');
    await studio.press('Which shape');
    await studio.preview.find('img[alt="A round shape"]');
    await studio.press('YAML');
    await studio.shows('# Asked first', '.yaml');
    await studio.shows('correct: A circle', '.yaml');
    await studio.press('All your games', 'Half typed');
    expect(await studio.yaml()).toBe(frozen['body:2'].content.yaml);
    await studio.press('All your games', 'Sums');
    expect(await studio.yaml()).toContain('hint: Three weeks');
  });

  test('a newer or damaged draft is left alone, and the page says so', async () => {
    const studio = await world.openStudio();
    await store(studio.page, {
      ...frozen,
      'head:1': { ...frozen['head:1'], format: 2 },
      'body:2': 'damaged',
    });
    await studio.page.reload();
    await studio.shows('newer version of the Studio');
    await studio.press('Half typed');
    await studio.shows('cannot be opened here');
  });
});
