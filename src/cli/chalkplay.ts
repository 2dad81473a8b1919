import { CommanderError } from 'commander';
import { CliError, EXIT } from './errors';
import { printable } from './print';
import { createProgram } from './program';

function exitCodeFor(error: unknown): number {
  // Commander has already printed its own errors.
  if (error instanceof CommanderError) return error.exitCode ? EXIT.usage : EXIT.fine;
  if (error instanceof CliError) {
    console.error(`error: ${error.message.split('\n').map(printable).join('\n')}`);
    return error.exitCode;
  }
  console.error('error: Chalkplay failed. This is a fault in the tool, not in your files.\n', error);
  return EXIT.usage;
}

// A reader such as `head` may stop listening early. The work still finishes, with its own exit code.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

createProgram()
  .parseAsync()
  .catch((error) => (process.exitCode = exitCodeFor(error)));
