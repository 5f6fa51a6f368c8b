import { dirname, resolve } from 'node:path';
import { GuardError, messageOf } from '../../util/errors.js';
import { quote } from '../../util/quote.js';
import { type ProcessResult, type RunOptions, run, runBlocking } from '../process.js';
import { withoutSecrets } from './token.js';

export type GitSettings = [key: string, value: string][];

/** The variables that tie git to one repository, as a hook's environment does. */
const REPOSITORY_VARIABLE =
  /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX|NAMESPACE|SHALLOW_FILE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES)$/i;

export const unboundEnv = (): NodeJS.ProcessEnv =>
  Object.fromEntries(Object.entries(process.env).filter(([name]) => !REPOSITORY_VARIABLE.test(name)));

/** The cause that a failed program gave, as one span. */
export function lastWords(stderr: string, token?: string): string {
  return quote(withoutSecrets(stderr, token).trim().replace(/\s+/g, ' ').slice(-600), 600);
}

/** Git in one folder, with one environment. */
export class Git {
  constructor(
    readonly cwd: string,
    readonly env: NodeJS.ProcessEnv = process.env,
  ) {}

  /** Settings travel in the environment, so that they reach no argument list and no file. */
  with({ env, settings = [] }: { env?: NodeJS.ProcessEnv; settings?: GitSettings }): Git {
    const merged = { ...this.env, ...env };
    let count = Number(merged.GIT_CONFIG_COUNT) || 0;
    for (const [key, value] of settings) {
      merged[`GIT_CONFIG_KEY_${count}`] = key;
      merged[`GIT_CONFIG_VALUE_${count++}`] = value;
    }
    return new Git(this.cwd, { ...merged, GIT_CONFIG_COUNT: String(count) });
  }

  /** Leaves the exit status to the caller. */
  async attempt(
    args: string[],
    options: Pick<RunOptions, 'input' | 'bounds'> = {},
    start = run,
  ): Promise<ProcessResult> {
    const env = { ...this.env, LC_ALL: 'C', GIT_OPTIONAL_LOCKS: '0', GIT_FLUSH: '0' };
    try {
      // Windows looks for a program in the child's folder first, where a pull request could have put a `git.exe`.
      return await start('git', ['-C', resolve(this.cwd), ...args], {
        ...options,
        cwd: dirname(process.execPath),
        env,
      });
    } catch (error) {
      throw new GuardError(`Could not run git, which must be on the PATH: ${quote(messageOf(error))}`);
    }
  }

  async bytes(args: string[], input?: string, start = run): Promise<Buffer> {
    const { status, stdout, stderr } = await this.attempt(args, { input }, start);
    if (status !== 0) throw new GuardError(`${quote(`git ${args[0]}`)} failed: ${lastWords(stderr)}`);
    return stdout;
  }

  /** As `bytes`, for output that may be very long. */
  bulk(args: string[]): Promise<Buffer> {
    return this.bytes(args, undefined, runBlocking);
  }

  /** The output's non-empty records. */
  async records(args: string[], separator: '\n' | '\0' = '\n', input?: string): Promise<string[]> {
    return (await this.bytes(args, input)).toString().split(separator).filter(Boolean);
  }

  /** The output, or undefined when git answers no. */
  async ask(args: string[]): Promise<string | undefined> {
    const { status, stdout } = await this.attempt(args);
    return status === 0 ? stdout.toString().trimEnd() : undefined;
  }
}
