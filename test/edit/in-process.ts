// Runs a command with no new Node process, for the many cases in which that start would only cost time.
import { vi } from 'vitest';
import { readArguments } from '../../src/cli/arguments.js';
import { COMMANDS } from '../../src/cli/commands.js';
import { GuardError } from '../../src/util/errors.js';

const output = vi.hoisted(() => ({ stdout: '', stderr: '' }));

vi.mock('../../src/cli/output.js', () => ({
  PROGRAM: 'agent-card-guard',
  print: (text) => Object.assign(output, { stdout: output.stdout + text }),
  warn: (text) => Object.assign(output, { stderr: `${output.stderr}${text}\n` }),
  wantsColour: () => false,
  withProgress: (work) => work(() => {}),
}));

/** As `runCli`, but one at a time. */
export async function runHere([name, ...args], { cwd }) {
  const { default: command } = await COMMANDS.find((row) => row.name === name).load();
  Object.assign(output, { stdout: '', stderr: '' });
  const here = vi.spyOn(process, 'cwd').mockReturnValue(cwd);
  let status = 2;
  try {
    const { values, operands } = readArguments(command, args);
    status = await command.run(values, operands);
  } catch (error) {
    if (!(error instanceof GuardError)) throw error;
    output.stderr += error.message;
  } finally {
    here.mockRestore();
  }
  const result = { status, ...output };
  return Object.defineProperty(result, 'json', { get: () => JSON.parse(result.stdout) });
}
