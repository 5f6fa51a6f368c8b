// Runs the built CLI, as a user does. Build it first: npm run bundle
import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { GIT_ENV } from './git-repo.js';

export const CLI = fileURLToPath(new URL('../../dist/cli/index.js', import.meta.url));

export const TODAY = '2027-01-15';

/** `input` goes to standard input. `json` in the result is standard output, parsed. */
export function runCli(args, { cwd = undefined, env = {}, input = '' } = {}) {
  return new Promise((resolve) => {
    const options = { cwd, env: { ...GIT_ENV, ...env }, maxBuffer: 2 ** 28 };
    const child = execFile(process.execPath, [CLI, ...args], options, (error, stdout, stderr) => {
      const result = { status: error ? (error.code ?? error.signal) : 0, stdout, stderr };
      resolve(Object.defineProperty(result, 'json', { get: () => JSON.parse(stdout) }));
    });
    // A command that refuses its input may exit before it has read all of it.
    child.stdin.on('error', () => {}).end(input);
  });
}
