// `check` as cards, files and history grow.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { cardText, range, skill } from '../cards.mjs';
import { bareNode, CLI, medians, node, printRatio } from '../measure.mjs';

const REPORT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
const commit = (branch, time, files, from = '') =>
  `commit refs/heads/${branch}\ncommitter Bench <bench@example.com> ${1.7e9 + time} +0000\n${data('Change')}${from}` +
  files.map(([path, text]) => `M 644 inline ${path}\n${data(text)}`).join('');

/** A branch that breaks each of its cards. Main has gone on for up to 100 commits since it forked. */
function repository(parent, { cards = 1, files = 20, commits = 2 }) {
  const cwd = mkdtempSync(join(parent, 'repository-'));
  const env = { ...process.env, GIT_CONFIG_GLOBAL: devNull };
  const git = (args, input) => execFileSync('git', args, { cwd, env, input });
  const allCards = (streaming) =>
    range(cards, (n) => [
      `agents/agent-${n}/.well-known/agent-card.json`,
      cardText({ name: `agent-${n}`, capabilities: { streaming }, skills: range(5, (k) => skill(`topic-${n}-${k}`)) }),
    ]);
  const others = range(files, (n) => [
    `packages/p${n % 50}/src/m${n % 2000}/file-${n}.${n % 4 ? 'ts' : 'json'}`,
    `${n}\n`,
  ]);
  const history = range(commits - 1, (n) => commit('main', n + 1, [['notes.txt', `${n}\n`]]));
  const fork = Math.max(0, history.length - 100);
  const stream = [
    commit('main', 0, [...allCards(true), ...others]),
    ...history.slice(0, fork),
    commit('feature', commits, allCards(false), 'from refs/heads/main\n'),
    ...history.slice(fork),
  ];
  git(['init', '--quiet', '--initial-branch=feature']);
  git(['fast-import', '--quiet'], stream.join(''));
  git(['reset', '--quiet', '--hard']);

  const check = (...flags) => node([...flags, CLI, 'check', '--format', 'json'], { cwd, env, status: 1 });
  async function megabytes() {
    const { stdout, stderr } = await check('--import', REPORT_MEMORY);
    assert.equal(JSON.parse(stdout).cards.filter(({ requiredBump }) => requiredBump === 'major').length, cards);
    return Number(stderr) / 1024;
  }
  return { check, megabytes };
}

export default async function () {
  const parent = mkdtempSync(join(tmpdir(), 'bench-'));
  try {
    const sizes = {
      small: {},
      hundred: { cards: 100 },
      thousand: { cards: 1000 },
      wide: { files: 100_000 },
      long: { commits: 10_000 },
    };
    const tasks = { bare: bareNode };
    const memory = {};
    for (const [name, size] of Object.entries(sizes)) {
      const { check, megabytes } = repository(parent, size);
      tasks[name] = check;
      memory[name] = await megabytes();
    }
    const { bare, small, hundred, thousand, wide, long } = await medians(tasks);
    printRatio('check of 1 changed card / node -e 0', small, bare);
    printRatio('check of 1,000 changed cards / node -e 0', thousand, bare, { atMost: 40 });
    printRatio('memory for 1,000 changed cards / 256 MB', memory.thousand, 256, { atMost: 1, unit: 'MB' });
    printRatio('1,000 cards / 100 cards', thousand, hundred, { atMost: 12 });
    printRatio('memory for 1,000 cards / 100 cards', memory.thousand, memory.hundred, { atMost: 12, unit: 'MB' });
    printRatio('1 card among 100,000 files / among 20', wide, small, { atMost: 2 });
    printRatio('1 card after 10,000 commits / after 2', long, small, { atMost: 2 });
  } finally {
    rmSync(parent, { recursive: true, force: true });
  }
}
