/** Builds everything into dist/. `npm run build -- cli site` runs only the steps named. */
const steps: Record<string, () => Promise<unknown>> = {
  widgets: async () => (await import('./build/widgets')).buildWidgets(),
  cli: async () => (await import('./build/cli')).buildCli(),
  banks: async () => (await import('./build/banks')).buildBanks(),
  site: async () => (await import('./build/site')).buildSite(),
};

const wanted = process.argv.slice(2);
for (const name of wanted.length ? wanted : Object.keys(steps)) {
  const step = steps[name];
  if (!step) throw new Error(`No build step "${name}". The steps are: ${Object.keys(steps).join(', ')}.`);
  await step();
}

export {};
