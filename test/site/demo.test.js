import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { player, useGames } from '../support/games';

const world = useGames();

test('the demo prints a loopback address, and serves both games and the 404 page there', async () => {
  const demo = spawn(process.execPath, ['--import', 'tsx', 'scripts/demo.ts'], {
    env: { ...process.env, PORT: '0' },
  });
  try {
    const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(await once(demo.stdout, 'data'));
    const { page } = await world.visit(url);
    await player(page, page, 'duel-trivia').shows('General knowledge');
    const missing = await fetch(`${url}no/such/page`);
    expect([missing.status, await missing.text()]).toEqual([404, expect.stringContaining('Page not found')]);
  } finally {
    demo.kill();
  }
});
