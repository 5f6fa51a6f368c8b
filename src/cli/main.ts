#!/usr/bin/env node
import { redact } from '../core/card/secrets.js';
import { VERSION } from '../core/generated/version.js';
import { tuneForShortRun } from '../io/short-run.js';
import { GuardError, messageForLog, messageOf } from '../util/errors.js';
import { didYouMean } from '../util/nearest.js';
import { quote } from '../util/quote.js';
import { readArguments } from './arguments.js';
import { EXIT, type ExitStatus, UsageError } from './command.js';
import { COMMANDS } from './commands.js';
import { commandHelp, programHelp } from './help.js';
import { PROGRAM, print, warn } from './output.js';

function show(text: string): ExitStatus {
  print(text);
  return EXIT.passed;
}

async function run([name, ...args]: string[]): Promise<ExitStatus> {
  if (name === undefined) {
    warn(`A command is missing\n\n${programHelp()}`);
    return EXIT.couldNotCheck;
  }
  if (name === 'help' && args[0]) return run([args[0], '--help']);
  if (['help', '--help', '-h'].includes(name)) return show(programHelp());
  if (['--version', '-v', '-V'].includes(name)) return show(`${VERSION}\n`);

  const row = COMMANDS.find((command) => command.name === name);
  if (!row) {
    const hint = didYouMean(name, [...COMMANDS.map((command) => command.name), '--help', '--version']);
    const isOption = name.startsWith('-') && !hint;
    throw new UsageError(isOption ? 'The command comes before its options' : `Unknown command ${quote(name)}${hint}`);
  }
  const { default: command } = await row.load();
  const given = readArguments(command, args);
  return given === 'help' ? show(commandHelp(name, command)) : command.run(given.values, given.operands);
}

function explainFailure(error: unknown, name: string | undefined): string {
  if (error instanceof UsageError) {
    const known = COMMANDS.some((command) => command.name === name);
    return `${error.message}\nSee \`${PROGRAM} ${known ? `${name} ` : ''}--help\`.`;
  }
  return error instanceof GuardError ? messageForLog(error) : `Could not finish: ${messageOf(error)}`;
}

tuneForShortRun();
const args = process.argv.slice(2);
run(args)
  .catch((error: unknown) => {
    // A message may quote an argument or the config.
    warn(redact(explainFailure(error, args[0])));
    return EXIT.couldNotCheck;
  })
  .then((status) => {
    // Not process.exit(), which would cut off output that a pipe has yet to take.
    process.exitCode ??= status;
  });
