export const EXIT = { fine: 0, input: 1, usage: 2 } as const;

/** Ends a command with a message and no stack trace. */
export class CliError extends Error {
  constructor(
    message: string,
    readonly exitCode: number,
  ) {
    super(message);
  }
}

/** Something is wrong in the user's files: exit code 1. */
export class InputError extends CliError {
  constructor(message: string) {
    super(message, EXIT.input);
  }
}

/** The command was called wrongly, or cannot do its work: exit code 2. */
export class UsageError extends CliError {
  constructor(message: string) {
    super(message, EXIT.usage);
  }
}

const reasons: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of the path is a file, not a folder',
  EEXIST: 'a file is in the way',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
};

/** Why the file system refused, in plain words. */
export const reasonOf = (error: unknown): string =>
  reasons[(error as NodeJS.ErrnoException).code ?? ''] ?? (error as Error).message;
