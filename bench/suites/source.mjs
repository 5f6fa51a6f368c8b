// Cards in source code: alone, among many files, and many at once.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { firstRunOn, support } from '../action-runs.mjs';
import { range } from '../cards.mjs';
import { medians, printRatio } from '../measure.mjs';
import { command, commit, measure, withRepositories } from '../repositories.mjs';

const { pythonMain, pythonSkills } = await support('python-agent');

const git = (cwd, ...args) => promisify(execFile)('git', args, { cwd });

const moduleText = (n) =>
  range(
    25,
    (k) =>
      `def step_${n}_${k}(order, limit=${(n * 31 + k) % 997}):\n    return [line for line in order if line.total > limit]\n`,
  ).join('\n');

function commitsOf({ agents = 1, modules = 20 }) {
  const mains = (streaming) =>
    range(agents, (n) => [`agents/a${n}/main.py`, pythonMain({ name: `agent-${n}`, streaming })]);
  const skills = range(agents, (n) => [`agents/a${n}/skills.py`, pythonSkills('refund', 'export', `topic-${n}`)]);
  const others = range(modules, (n) => [`lib/p${n % 200}/module_${n}.py`, moduleText(n)]);
  return [commit('main', 0, [...mains('True'), ...skills, ...others]), commit('feature', 1, mains('False'), 'main')];
}

const checkOf = (cwd, cards) =>
  command(
    cwd,
    ['check', '--format', 'json'],
    (output) =>
      assert.equal(JSON.parse(output).cards.filter(({ requiredBump }) => requiredBump === 'major').length, cards),
    1,
  );

async function timeCommands({ small, wide, many }) {
  const listed = (output) => assert.match(output, /agent-0/);
  const { times } = await measure(
    {
      small: checkOf(small, 1),
      wide: checkOf(wide, 1),
      many: checkOf(many, 100),
      grep: { run: () => git(wide, 'grep', '-l', 'AgentCard', 'main'), megabytes: async () => 0 },
      list: command(small, ['list'], listed),
      changelog: command(small, ['changelog'], listed),
    },
    7,
  );
  printRatio('check of a changed Python card / node -e 0', times.small, times.bare, { atMost: 10 });
  printRatio('among 20,000 files / (10 x node -e 0 + 2 x git grep)', times.wide, 10 * times.bare + 2 * times.grep, {
    atMost: 1,
  });
  printRatio('check of 100 changed Python cards / node -e 0', times.many, times.bare);
  printRatio('list / node -e 0', times.list, times.bare);
  printRatio('changelog / node -e 0', times.changelog, times.bare);
  return times.bare;
}

async function timeAction({ small, wide }, bare) {
  const { pullRequest, removeTempDirs, repoAt } = await support('git-repo');
  const { serveGit } = await support('git-server');
  const { serveGitHub } = await support('github-server');
  const servers = [];
  try {
    const tasks = {};
    for (const [name, folder] of Object.entries({ small, wide })) {
      const repo = repoAt(folder);
      const [server, github] = await Promise.all([serveGit(repo), serveGitHub(repo)]);
      servers.push(server, github);
      tasks[name] = await firstRunOn({ git: server, github }, github.setPull(pullRequest(repo)), 'none');
    }
    tasks.clone = () =>
      git(mkdtempSync(join(dirname(wide), 'clone-')), 'clone', '--quiet', '--depth=1', `file://${wide}`, '.');
    const ms = await medians(tasks, 3);
    printRatio('the Action with no checkout / node -e 0', ms.small, bare);
    printRatio('among 20,000 files / (that + a shallow clone)', ms.wide, ms.small + ms.clone, { atMost: 1 });
  } finally {
    await Promise.all(servers.map((server) => server.close()));
    removeTempDirs();
  }
}

export default () =>
  withRepositories(async (create) => {
    const sizes = { small: {}, wide: { modules: 20_000 }, many: { agents: 100 } };
    const folders = Object.fromEntries(
      Object.entries(sizes).map(([name, size]) => [name, create('feature', commitsOf(size))]),
    );
    await timeAction(folders, await timeCommands(folders));
  });
