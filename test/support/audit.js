import { readFileSync } from 'node:fs';

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

async function violations(page) {
  const found = await page.evaluate(async () => {
    const options = { iframes: false, rules: { 'target-size': { enabled: true } } };
    return (await window.axe.run(document, options)).violations;
  });
  return found.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
}

const overflow = (page) =>
  page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    return scrollWidth > clientWidth ? [`scrolls sideways by ${scrollWidth - clientWidth} px`] : [];
  });

const LOOKS = [
  { name: 'light', width: 1200 },
  { name: 'dark', width: 1200, scheme: 'dark' },
  { name: '320 px', width: 320 },
  { name: '200% text', width: 640, fontSize: 32 },
  { name: 'forced colours', width: 1200, forced: 'active' },
];

/** What axe finds wrong with a page as it stands, and any sideways scrolling, in each way that it may be seen. */
export async function auditPage(page) {
  const session = await page.createCDPSession();
  await page.evaluate(AXE);
  const problems = [];
  for (const { name, width, scheme = 'light', fontSize = 16, forced = 'none' } of LOOKS) {
    await page.setViewport({ width, height: 800 });
    await session.send('Page.setFontSizes', { fontSizes: { standard: fontSize } });
    await session.send('Emulation.setEmulatedMedia', {
      features: [
        { name: 'prefers-color-scheme', value: scheme },
        { name: 'prefers-reduced-motion', value: 'reduce' },
        { name: 'forced-colors', value: forced },
      ],
    });
    // axe reads the author's colours, which forced colours replace with the user's own.
    const seen = (await violations(page)).filter(
      (one) => forced === 'none' || !one.startsWith('color-contrast'),
    );
    problems.push(...[...seen, ...(await overflow(page))].map((problem) => `${name}: ${problem}`));
  }
  return problems;
}
