import { command, wholeNumber } from '../command';
import { say } from '../print';

const USUAL_PORT = 4280;

async function preview(paths: string[], { port }: { port?: number }) {
  const { previewFiles } = await import('../preview/files');
  const { serve, serveNear } = await import('../server');
  const files = await previewFiles(paths);
  const { url } = await (port === undefined
    ? serveNear({ files, port: USUAL_PORT })
    : serve({ files, port }));
  say(`Previewing at ${url}\nThe page reloads when you save. Press Ctrl+C to stop.`);
}

export const previewCommand = () =>
  command('preview')
    .description('Play and proofread banks in a browser on this computer, reloading on every save.')
    .argument('[paths...]', 'YAML banks, or folders of them', ['.'])
    .option('-p, --port <n>', `the port; ${USUAL_PORT} or any free one when left out`, wholeNumber(0, 65535))
    .example('preview banks')
    .action(preview);
