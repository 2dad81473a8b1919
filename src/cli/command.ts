import { Command, InvalidArgumentError } from 'commander';

/** A subcommand whose `--help` ends with examples. They stay readable as data for the reference. */
export class ChalkplayCommand extends Command {
  readonly examples: string[] = [];

  /** Adds an example, written without the leading `chalkplay`. */
  example(line: string): this {
    if (!this.examples.length) this.addHelpText('after', '\nExamples:');
    this.examples.push(`chalkplay ${line}`);
    return this.addHelpText('after', `  $ chalkplay ${line}`);
  }
}

export const command = (name: string): ChalkplayCommand => new ChalkplayCommand(name);

/** A parser for an option that takes a whole number. */
export const wholeNumber =
  (least: number, most: number) =>
  (text: string): number => {
    if (/^-?\d+$/.test(text) && +text >= least && +text <= most) return +text;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
