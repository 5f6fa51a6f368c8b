import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { LoadedCard } from '../core/card/loaded.js';
import { type GitSettings, lastWords, unboundEnv } from '../io/git/git.js';
import { secretsOf } from '../io/git/token.js';
import { enclosingRepository } from '../io/paths.js';
import { type ProcessResult, type RunOptions, run } from '../io/process.js';
import { isOwnVariable } from '../io/step-variables.js';
import { inTempFolder } from '../io/temp.js';
import { Listing } from '../io/trees/listing.js';
import type { ObjectSource } from '../io/trees/tree.js';
import { GuardError } from '../util/errors.js';
import { MAX_FILE_BYTES, refuseOversize } from '../util/size-limit.js';
import { schemaReader } from './file.js';
import { gatherSchemaFiles } from './schema-files.js';
import type { Source } from './source.js';

export const COMMAND_PATH = 'card-command';
const TIMEOUT_MINUTES = 10;

const GITHUB_TOKEN = /^(GITHUB|GH)_(\w+_)?TOKEN/i;

export interface Build {
  command: string;
  /** "the base", for messages. */
  side: string;
  token?: string;
  timeoutMs?: number;
}

function environment(token: string | undefined, copy: string | undefined): NodeJS.ProcessEnv {
  const secrets = secretsOf(token);
  const kept = Object.entries(unboundEnv()).filter(
    ([name, value]) =>
      !isOwnVariable(name) && !GITHUB_TOKEN.test(name) && !secrets.some((secret) => value?.includes(secret)),
  );
  // Or a command that starts from $GITHUB_WORKSPACE would build the head twice.
  return { ...Object.fromEntries(kept), ...(copy ? { GITHUB_WORKSPACE: copy } : {}) };
}

/** The shell of a workflow's `run` step, which stops at the first command that fails. */
function stepShell(command: string): [program: string, args: string[]] {
  if (process.platform !== 'win32') return ['bash', ['--noprofile', '--norc', '-e', '-c', command]];
  const script = `$ErrorActionPreference = 'Stop'\n${command}\nexit $LASTEXITCODE`;
  return ['pwsh', ['-NoProfile', '-NonInteractive', '-Command', script]];
}

/** As on a runner, the system's own shell serves where that one is not installed. */
const runAsStep = (command: string, options: RunOptions): Promise<ProcessResult> =>
  run(...stepShell(command), options).catch(() => run(command, [], { ...options, shell: true }));

/** Runs the command in `cwd`. `copy` is the top of the temporary copy that holds `cwd`, if it is in one. */
export const commandSource = (build: Build, cwd: string, copy?: string): Source => ({
  kind: 'command',
  load: () => buildCard(build, cwd, copy),
});

async function buildCard(build: Build, cwd: string, copy?: string): Promise<LoadedCard> {
  const { command, side, token, timeoutMs = TIMEOUT_MINUTES * 60_000 } = build;
  const failed = (cause: string, printed?: string): GuardError =>
    new GuardError(`\`card-command\` failed on ${side}: ${cause}`, printed);
  if (!existsSync(cwd)) throw failed('it has no such folder to run in');
  const bounds = { ms: timeoutMs, bytes: MAX_FILE_BYTES };
  const { status, stdout, stderr, exceeded } = await runAsStep(command, { cwd, env: environment(token, copy), bounds });
  refuseOversize(COMMAND_PATH, stdout.length);
  if (exceeded) throw failed(`it did not finish within ${timeoutMs / 1000} seconds`);
  if (status !== 0) {
    const ending = status === null ? 'a signal ended it' : `it exited with status ${status}`;
    throw failed(ending, stderr.trim() ? lastWords(stderr, token) : undefined);
  }
  const text = stdout.toString();
  if (text.trim() === '') throw failed('it printed nothing, and must print the card');
  const read = schemaReader([cwd], copy ?? enclosingRepository(cwd) ?? cwd);
  return { path: COMMAND_PATH, text, files: await gatherSchemaFiles(text, read) };
}

/** Lends a folder with all of a commit's files. The repository's own index and working tree are not touched. */
export function inCopyOf<T>(
  { git, blobs }: ObjectSource,
  commit: string,
  tempDir: string | undefined,
  use: (folder: string) => Promise<T>,
): Promise<T> {
  return inTempFolder(tempDir, async (temp) => {
    const folder = join(temp, 'tree');
    mkdirSync(folder);
    const listing = await Listing.of(git, commit);
    await blobs.require([...new Set(listing.search(/\t/).flatMap((path) => listing.get(path)?.id ?? []))]);
    const off = ['core.sparseCheckout', 'core.splitIndex', 'core.fsmonitor', 'index.sparse', 'submodule.recurse'];
    const apart = git.with({
      // Runners have Git LFS installed, and it would fail in a scratch repository, which has no remote.
      env: { GIT_INDEX_FILE: join(temp, 'index'), GIT_WORK_TREE: folder, GIT_LFS_SKIP_SMUDGE: '1' },
      settings: [...off.map((key): GitSettings[number] => [key, 'false']), ['core.longpaths', 'true']],
    });
    await apart.bytes(['read-tree', '--reset', '-u', commit]);
    return use(folder);
  });
}
