// Large repositories, made quickly.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { bareNode, CLI, medians, node } from './measure.mjs';

const env = () => ({ ...process.env, GIT_CONFIG_GLOBAL: devNull });
const REPORT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;

/** One commit of a `git fast-import` stream. `files` holds paths with their text, or with null to delete them. */
export const commit = (branch, time, files, from = undefined) =>
  `commit refs/heads/${branch}\ncommitter Bench <bench@example.com> ${1.7e9 + time * 600} +0000\n${data('Change')}` +
  (from ? `from refs/heads/${from}\n` : '') +
  files.map(([path, text]) => (text === null ? `D ${path}\n` : `M 644 inline ${path}\n${data(text)}`)).join('');

/** Lends a function that makes a repository from a list of commits, checks out a branch and returns the folder. */
export async function withRepositories(use) {
  const parent = mkdtempSync(join(tmpdir(), 'card-guard-bench-'));
  try {
    await use((branch, commits) => {
      const cwd = mkdtempSync(join(parent, 'repository-'));
      const git = (args, input) => execFileSync('git', args, { cwd, env: env(), input });
      git(['init', '--quiet', `--initial-branch=${branch}`]);
      git(['fast-import', '--quiet'], commits.join(''));
      // As a clone has it: fast-import packs for its own speed.
      git(['repack', '-adfq']);
      git(['reset', '--quiet', '--hard']);
      return cwd;
    });
  } finally {
    rmSync(parent, { recursive: true, force: true });
  }
}

/** A command to time. `verify` gets its output, and throws if it has not done the work. */
export function command(cwd, args, verify, status = 0) {
  const run = (...flags) => node([...flags, CLI, ...args], { cwd, env: env(), status });
  async function megabytes() {
    const { stdout, stderr } = await run('--import', REPORT_MEMORY);
    verify(stdout);
    return Number(stderr.trim().split('\n').at(-1)) / 1024;
  }
  return { run: () => run(), megabytes };
}

/** The median milliseconds and the peak megabytes of each command, and as `bare` the time of `node -e 0`. */
export async function measure(commands, rounds) {
  const tasks = { bare: bareNode };
  const memory = {};
  for (const [name, { run, megabytes }] of Object.entries(commands)) {
    tasks[name] = run;
    memory[name] = await megabytes();
  }
  return { times: await medians(tasks, rounds), memory };
}
