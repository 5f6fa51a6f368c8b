import { GuardError } from '../util/errors.js';

export const EXIT = { passed: 0, failed: 1, couldNotCheck: 2 } as const;
export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

export interface Option {
  /** What help calls its value: `REF`. An option with neither this nor `choices` is a flag. */
  value?: string;
  /** The first is the default. */
  choices?: readonly [string, ...string[]];
  /** It may be given again and again. */
  multiple?: true;
  help: string;
}

export type Options = Readonly<Record<string, Option>>;

type ValueOf<O> = O extends { choices: readonly (infer Choice)[] }
  ? Choice
  : O extends { multiple: true }
    ? string[]
    : O extends { value: string }
      ? string | undefined
      : boolean;

export type Values<O extends Options> = { [Name in keyof O]: ValueOf<O[Name]> };

export interface Command<O extends Options = Options> {
  /** As help shows them, which also says how many are needed: `OLD`, `[RULE]`, `[FILE...]`. */
  operands: readonly string[];
  /** Paragraphs for the command's help. */
  about: readonly string[];
  options: O;
  /** Arguments after the command's name. */
  examples: readonly string[];
  run(values: Values<O>, operands: string[]): ExitStatus | Promise<ExitStatus>;
}

/** A command is the default export of its file, and has a row in commands.ts. */
export const defineCommand = <const O extends Options>(command: Command<O>): Command<O> => command;

/** The command line is wrong, so the message is followed by a pointer to the help. */
export class UsageError extends GuardError {
  override name = 'UsageError';
}
