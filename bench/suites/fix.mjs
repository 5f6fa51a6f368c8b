import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { cardText, range, skill } from '../cards.mjs';
import { bareNode, CLI, medians, node, printRatio } from '../measure.mjs';

const env = { ...process.env, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' };

const UNCHANGED = () => ({});
const HALF_THE_SKILLS_GONE = (skills) => ({ skills: skills.filter((_, index) => index % 2 === 0) });
const NO_STREAMING = () => ({ capabilities: {} });

/** A repository in which every card has the same uncommitted change. `reset` undoes a command's edits. */
function repository(cwd, cards, count, change) {
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], { cwd, env });
  const write = (edit) => {
    for (let card = 0; card < cards; card++) {
      const skills = range(count, (index) => skill(`task-${card}-${index}`));
      mkdirSync(join(cwd, `agent-${card}`), { recursive: true });
      writeFileSync(
        join(cwd, `agent-${card}/agent-card.json`),
        cardText({ name: `agent-${card}`, skills, ...edit(skills) }),
      );
    }
  };
  write(UNCHANGED);
  git('init', '--quiet', '--initial-branch=main');
  git('add', '--all');
  git('commit', '--quiet', '--message', 'Add cards');
  return { reset: () => write(change), run: (...args) => node([CLI, ...args], { cwd, env }) };
}

/** Each timed task comes after one that resets its repository. */
const timed = (name, { reset, run }, ...args) => ({ [`reset ${name}`]: reset, [name]: () => run(...args) });

export default async function run() {
  const folder = mkdtempSync(join(tmpdir(), 'card-guard-bench-'));
  const make = (cards, skills, change = HALF_THE_SKILLS_GONE) =>
    repository(mkdtempSync(join(folder, 'repo-')), cards, skills, change);
  try {
    const [one, huge] = [make(1, 4), make(1, 20_000)];
    const tasks = {
      bare: bareNode,
      ...timed('one', one, 'fix'),
      ...timed('deprecate', one, 'deprecate', 'task-0-0'),
      ...timed('hundred', make(100, 4), 'fix'),
      ...timed('thousand', make(1000, 4), 'fix'),
      ...timed('bumps', make(1000, 4, NO_STREAMING), 'fix'),
      ...timed('large', make(1, 2000), 'fix'),
      ...timed('huge', huge, 'fix'),
      ...timed('diff', huge, 'fix', '--dry-run'),
    };
    const ms = await medians(tasks, 5);
    printRatio('fix of one card / node -e 0', ms.one, ms.bare);
    printRatio('deprecate / node -e 0', ms.deprecate, ms.bare);
    printRatio('fix of 1,000 cards, a bump in each / node -e 0', ms.bumps, ms.bare, { atMost: 100 });
    printRatio('fix of 1,000 cards, two skills back in each / node -e 0', ms.thousand, ms.bare, { atMost: 100 });
    printRatio('fix of 1,000 cards / 100', ms.thousand, ms.hundred, { atMost: 12 });
    printRatio('fix that puts back 10,000 skills / 1,000', ms.huge, ms.large, { atMost: 12 });
    printRatio('the same as a dry run / written', ms.diff, ms.huge);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
