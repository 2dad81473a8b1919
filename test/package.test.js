import { exec } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { questionsYaml } from './support/banks';
import { workspace } from './support/cli';
import { useGames } from './support/games';

/** Installing from git installs the build tools and builds. */
const INSTALL_MS = 600_000;

const world = useGames();
const tool = (name) => `"${resolve('node_modules/.bin', name)}"`;

/** Runs a command as a user's own shell would, without what `npm test` adds to the environment. */
async function run(command, cwd = '.') {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(?!config_)|^npm_config_(local_)?prefix/i.test(name),
    ),
  );
  const { stdout } = await promisify(exec)(command, { cwd, env }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

async function tarball() {
  const { folder, list } = workspace();
  await run(`npm pack --ignore-scripts --pack-destination "${folder}"`);
  return resolve(folder, list()[0]);
}

/** The working tree as a repository of its own, so that uncommitted work is tested too. */
async function repository() {
  const { folder, path } = workspace();
  for (const name of readdirSync('.'))
    if (!/^(node_modules|dist|\.git|\.stencil)$/.test(name)) cpSync(name, path(name), { recursive: true });
  await run(
    'git init -q && git add -A && git -c user.name=Test -c user.email=test@example.org commit -qm Test',
    folder,
  );
  return `git+${pathToFileURL(folder)}`;
}

const APP = `
import 'chalkplay/elements';
import type { DuelEnd } from 'chalkplay/duel-trivia';
import { checkBank, compileStandalone } from 'chalkplay/authoring';
import { parseEquation, targetOf } from 'chalkplay/engine';
import { schemas } from 'chalkplay/schemas';

const { source } = await checkBank(${JSON.stringify(questionsYaml(1))});
const duel = document.createElement('duel-trivia');
duel.bank = await compileStandalone(source!);
duel.solo = duel.autostart = true;
duel.addEventListener('game-end', ({ detail }) => {
  const { scores }: DuelEnd = detail;
  document.title = [scores, targetOf(parseEquation('1+2*5')!), schemas.questions.type].join(' ');
});
document.body.append(duel);

export function mistakes() {
  // @ts-expect-error: there is no such mode.
  document.createElement('humble-numble').mode = 'weekly';
  // @ts-expect-error: a score is a number.
  duel.addEventListener('game-end', ({ detail }) => detail.scores[0].trim());
  // @ts-expect-error: a title is text.
  source!.title = 7;
}
`;

describe.each([
  ['npm pack', tarball, 'nodenext'],
  ['a git URL', repository, 'bundler'],
])('installed outside the checkout from %s', (_, origin, moduleResolution) => {
  const module = moduleResolution === 'bundler' ? 'esnext' : moduleResolution;
  const compilerOptions = {
    strict: true,
    noEmit: true,
    target: 'es2022',
    types: [],
    module,
    moduleResolution,
  };
  const project = workspace({
    'package.json': '{ "private": true, "type": "module" }',
    'tsconfig.json': JSON.stringify({ compilerOptions, files: ['app.ts'] }),
    'app.ts': APP,
    'biology.yaml': questionsYaml(1),
  });
  const chalkplay = (line) => run(`"${project.path('node_modules/.bin/chalkplay')}" ${line}`, project.folder);

  beforeAll(async () => {
    await run(`npm install --prefer-offline --no-audit --no-fund "${await origin()}"`, project.folder);
  }, INSTALL_MS);

  test('the CLI builds a bank and a site, and packs a game that plays', async () => {
    await chalkplay('build biology.yaml --out built');
    expect(project.json('built/biology.json').title).toBe('Biology');
    await chalkplay('site biology.yaml --out site');
    expect(project.list('site')).toEqual(
      expect.arrayContaining(['index.html', 'lang/ar.json', 'banks/biology.json']),
    );
    await chalkplay('pack biology.yaml --as html --solo --autostart --out game.html');
    const game = await world.visit(pathToFileURL(project.path('game.html')).href);
    await game.answer('yes');
    expect((await game.events('game-end'))[0].scores).toEqual([1]);
  });

  test('the modules have types, and bundle into a page that plays', async () => {
    expect(await run(tool('tsc'), project.folder)).toBe('');
    const { outputFiles } = await build({
      entryPoints: [project.path('app.ts')],
      bundle: true,
      format: 'esm',
      write: false,
    });
    const app = world.publish(outputFiles[0].text, 'app.js');
    const game = await world.open(`<script type="module" src="${app}"></script>`, { script: null });
    await game.answer('yes');
    expect(await game.page.title()).toBe('1 11 object');
  });

  test('every module and schema works in Node, with no browser', async () => {
    project.write(
      'load.js',
      `import { createRequire } from 'node:module';
      for (const name of ['', '/elements', '/engine', '/authoring', '/schemas']) await import('chalkplay' + name);
      const { importFile, exportBank } = await import('chalkplay/authoring');
      const { source } = await importFile('Question,A,B,Correct\\nIs it?,yes,no,yes');
      console.log((await exportBank(source, 'gift')).includes('=yes'));
      console.log(createRequire(import.meta.url)('chalkplay/schemas/questions.schema.json').type);`,
    );
    expect(await run('node load.js', project.folder)).toBe('true\nobject\n');
  });
});

test('publint finds nothing', async () => {
  expect(await run(`${tool('publint')} --strict "${await tarball()}"`)).toContain('All good');
});

test('the dependencies are just what the exported modules and their types import', () => {
  const modules = readdirSync('dist/lib').filter((name) => name.endsWith('.js'));
  const imported = modules.flatMap((name) => [
    ...readFileSync(`dist/lib/${name}`, 'utf8').matchAll(
      /(?:^import .*|^\} from |\bimport\()"((?:@[\w-]+\/)?\w[\w-]*)/gm,
    ),
  ]);
  const needed = new Set([...imported.map(([, name]) => name), 'json-schema-to-ts']);
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(Object.keys(dependencies).sort()).toEqual([...needed].sort());
});
