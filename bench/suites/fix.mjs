import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { cardText, range, skill } from '../cards.mjs';
import { bareNode, CLI, medians, node, printRatio } from '../measure.mjs';

const env = { ...process.env, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' };

/** A repository whose cards have lost every other skill. `reset` undoes a command's edits. */
function repository(cwd, cards, skills) {
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], { cwd, env });
  const write = (every) => {
    for (let card = 0; card < cards; card++) {
      const kept = range(skills / every, (index) => skill(`task-${card}-${index * every}`));
      mkdirSync(join(cwd, `agent-${card}`), { recursive: true });
      writeFileSync(join(cwd, `agent-${card}/agent-card.json`), cardText({ name: `agent-${card}`, skills: kept }));
    }
  };
  write(1);
  git('init', '--quiet', '--initial-branch=main');
  git('add', '--all');
  git('commit', '--quiet', '--message', 'Add cards');
  return { reset: () => write(2), run: (...args) => node([CLI, ...args], { cwd, env }) };
}

/** Each timed task comes after one that resets its repository. */
const timed = (name, { reset, run }, ...args) => ({ [`reset ${name}`]: reset, [name]: () => run(...args) });

export default async function run() {
  const folder = mkdtempSync(join(tmpdir(), 'card-guard-bench-'));
  const make = (cards, skills) => repository(join(folder, `${cards}x${skills}`), cards, skills);
  try {
    const [one, huge] = [make(1, 4), make(1, 20_000)];
    const tasks = {
      bare: bareNode,
      ...timed('one', one, 'fix'),
      ...timed('deprecate', one, 'deprecate', 'task-0-0'),
      ...timed('hundred', make(100, 4), 'fix'),
      ...timed('thousand', make(1000, 4), 'fix'),
      ...timed('large', make(1, 2000), 'fix'),
      ...timed('huge', huge, 'fix'),
      ...timed('diff', huge, 'fix', '--dry-run'),
    };
    const ms = await medians(tasks, 5);
    printRatio('fix of one card / node -e 0', ms.one, ms.bare);
    printRatio('deprecate / node -e 0', ms.deprecate, ms.bare);
    printRatio('fix of 1,000 cards, two skills back in each / node -e 0', ms.thousand, ms.bare, { atMost: 100 });
    printRatio('fix of 1,000 cards / 100', ms.thousand, ms.hundred, { atMost: 12 });
    printRatio('fix that puts back 10,000 skills / 1,000', ms.huge, ms.large, { atMost: 12 });
    printRatio('the same as a dry run / written', ms.diff, ms.huge);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
