// `check` and the Action as cards, files and history grow.
import assert from 'node:assert/strict';
import { firstRunOn, support } from '../action-runs.mjs';
import { cardText, range, skill } from '../cards.mjs';
import { medians, printRatio } from '../measure.mjs';
import { command, commit, measure, withRepositories } from '../repositories.mjs';

const SIZES = {
  small: {},
  hundred: { cards: 100 },
  thousand: { cards: 1000 },
  wide: { files: 100_000 },
  long: { commits: 10_000 },
};

const AUTHENTICATION = {
  securitySchemes: {
    key: { type: 'apiKey', in: 'header', name: 'X-Key' },
    oauth: {
      type: 'oauth2',
      flows: { clientCredentials: { tokenUrl: 'https://login.shop.internal/token', scopes: { read: 'Read' } } },
    },
  },
  security: [{ key: [] }, { oauth: ['read'] }],
};

/** A branch that breaks each of its cards. Main has gone on for up to 100 commits since it forked. */
function commitsOf({ cards = 1, files = 20, commits = 2 }) {
  const allCards = (streaming) =>
    range(cards, (n) => [
      `agents/agent-${n}/.well-known/agent-card.json`,
      cardText({
        name: `agent-${n}`,
        capabilities: { streaming },
        skills: range(3, (k) => skill(`topic-${n}-${k}`)),
        ...AUTHENTICATION,
      }),
    ]);
  const others = range(files, (n) => [
    `packages/p${n % 50}/src/m${n % 2000}/file-${n}.${n % 4 ? 'ts' : 'json'}`,
    `${n}\n`,
  ]);
  const history = range(commits - 1, (n) => commit('main', n + 1, [['notes.txt', `${n}\n`]]));
  const fork = Math.max(0, history.length - 100);
  return [
    commit('main', 0, [...allCards(true), ...others]),
    ...history.slice(0, fork),
    commit('feature', commits, allCards(false), 'main'),
    ...history.slice(fork),
  ];
}

function printGrowth(what, { small, wide, long }) {
  printRatio(`${what}: 100,000 files / 20`, wide, small, { atMost: 2 });
  printRatio(`${what}: 10,000 commits / 2`, long, small, { atMost: 2 });
}

async function timeCheck(folders) {
  const commands = Object.entries(SIZES).map(([name, { cards = 1 }]) => {
    const verify = (output) =>
      assert.equal(JSON.parse(output).cards.filter(({ requiredBump }) => requiredBump === 'major').length, cards);
    return [name, command(folders[name], ['check', '--format', 'json'], verify, 1)];
  });
  const { times, memory } = await measure(Object.fromEntries(commands));
  printRatio('check of 1 changed card / node -e 0', times.small, times.bare);
  printRatio('check of 1,000 changed cards / node -e 0', times.thousand, times.bare, { atMost: 30 });
  printRatio('memory for 1,000 changed cards / 256 MB', memory.thousand, 256, { atMost: 1, unit: 'MB' });
  printRatio('1,000 cards / 100 cards', times.thousand, times.hundred, { atMost: 12 });
  printRatio('memory for 1,000 cards / 100 cards', memory.thousand, memory.hundred, { atMost: 12, unit: 'MB' });
  printGrowth('check of 1 card', times);
}

async function timeAction(folders) {
  const { pullRequest, removeTempDirs, repoAt } = await support('git-repo');
  const { serveGit } = await support('git-server');
  const { serveGitHub } = await support('github-server');
  const servers = [];

  async function firstRun(folder, checkout) {
    const repo = repoAt(folder);
    const [git, github] = await Promise.all([serveGit(repo), serveGitHub(repo)]);
    servers.push(git, github);
    return firstRunOn({ git, github }, github.setPull(pullRequest(repo)), checkout);
  }

  try {
    for (const [checkout, label] of Object.entries({ none: 'no checkout', default: 'default checkout' })) {
      const tasks = {};
      for (const name of ['small', 'wide', 'long']) tasks[name] = await firstRun(folders[name], checkout);
      printGrowth(`the Action, ${label}`, await medians(tasks, 5));
    }
  } finally {
    await Promise.all(servers.map((server) => server.close()));
    removeTempDirs();
  }
}

export default () =>
  withRepositories(async (create) => {
    const folders = Object.fromEntries(
      Object.entries(SIZES).map(([name, size]) => [name, create('feature', commitsOf(size))]),
    );
    await timeCheck(folders);
    await timeAction(folders);
  });
