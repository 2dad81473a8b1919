/**
 * Builds everything into dist/. `npm run build -- cli site` runs only the steps named, and `--if-stale` does
 * nothing where no input has changed since the last whole build.
 */
import { rmSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { clearStamp, hashInputs, isBuiltFrom, writeStamp } from './build/stamp';

const steps: Record<string, () => Promise<unknown>> = {
  widgets: async () => (await import('./build/widgets')).buildWidgets(),
  cli: async () => (await import('./build/cli')).buildCli(),
  banks: async () => (await import('./build/banks')).buildBanks(),
  site: async () => (await import('./build/site')).buildSite(),
  package: async () => (await import('./build/package')).buildPackage(),
};

const { values, positionals: wanted } = parseArgs({
  options: { 'if-stale': { type: 'boolean' } },
  allowPositionals: true,
});
const inputs = hashInputs();

if (!(values['if-stale'] && isBuiltFrom(inputs))) {
  // A whole build starts from nothing, so that no file of an earlier one is packed or published.
  if (wanted.length) clearStamp();
  else rmSync('dist', { recursive: true, force: true });
  for (const name of wanted.length ? wanted : Object.keys(steps)) {
    const step = steps[name];
    if (!step) throw new Error(`No build step "${name}". The steps are: ${Object.keys(steps).join(', ')}.`);
    await step();
  }
  if (!wanted.length) writeStamp(inputs);
}
