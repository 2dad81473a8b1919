import type { ChalkplayCommand } from '../../src/cli/command';
import { EXIT } from '../../src/cli/errors';
import { createProgram } from '../../src/cli/program';
import { code, page, plain, table } from './markdown';

function section(command: ChalkplayCommand): string[] {
  const help = command.createHelp();
  const rows = [
    ...command.registeredArguments.map((one) => [code(one.name()), help.argumentDescription(one)]),
    ...command.options.map((one) => [
      code(one.flags),
      (one.mandatory ? 'Required: ' : '') + help.optionDescription(one),
    ]),
  ];
  return [
    `## ${code(help.commandUsage(command))}`,
    plain(command.description()),
    table(['Argument or option', 'Meaning'], rows),
    ['```sh', ...command.examples, '```'].join('\n'),
  ];
}

export const cliReference = (): string =>
  page(
    'The `chalkplay` command',
    "the command's own help",
    table(
      ['Exit code', 'Meaning'],
      [
        [`${EXIT.fine}`, 'Fine, with or without warnings'],
        [`${EXIT.input}`, 'Problems in the input'],
        [`${EXIT.usage}`, 'Wrong usage, or a failure of the tool'],
      ],
    ),
    ...(createProgram().commands as ChalkplayCommand[]).flatMap(section),
  );
