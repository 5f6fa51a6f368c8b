// The built Action against git and GitHub's API on loopback. The servers' own time is counted too.
import assert from 'node:assert/strict';
import { register } from 'node:module';
import { fileURLToPath } from 'node:url';
import { bareNode, medians, node, printRatio } from '../measure.mjs';

const ACTION = fileURLToPath(new URL('../../dist/action/index.js', import.meta.url));

export default async function () {
  register('../support-loader.mjs', import.meta.url);
  const { CHECKOUTS } = await import('../../test/support/git-checkout.js');
  const { removeTempDirs } = await import('../../test/support/git-repo.js');
  const { broken, CARD, card } = await import('../../test/support/github-cards.js');
  const { closeProjects, createProject, pullEvent } = await import('../../test/support/github-project.js');
  const { stepEnvironment } = await import('../../test/support/github-runner.js');

  /** A first run on a pull request that changes `count` cards. */
  async function firstRun({ count = 1, head = broken, checkout = 'none', status = 1 }) {
    const cards = (make) =>
      Object.fromEntries(Array.from({ length: count }, (_, i) => [`${i}/${CARD}`, make({ name: `agent-${i}` })]));
    const { git, github, open } = await createProject(cards(card));
    const pull = open(cards(head));
    const env = stepEnvironment({
      git,
      github,
      event: pullEvent(pull),
      workspace: await CHECKOUTS[checkout](git, pull),
    });
    return async () => {
      Object.assign(pull, { comments: [], reviewComments: [] });
      await node([ACTION], { env, status });
      assert.match(pull.comments[0].body, status === 0 ? /^### ✅/ : /\bneeds version\b/);
      assert.equal(pull.reviewComments.length > 0, status === 1);
    };
  }

  try {
    const times = await medians({
      bare: bareNode,
      failing: await firstRun({}),
      suggesting: await firstRun({ head: (named) => card({ ...named, url: 'https://pay.acme.dev/a2a' }) }),
      checkedOut: await firstRun({ checkout: 'default' }),
      passing: await firstRun({ head: (named) => broken({ ...named, version: '2.0.0' }), status: 0 }),
      ten: await firstRun({ count: 10 }),
      hundred: await firstRun({ count: 100 }),
    });
    const target = { atMost: 16 };
    printRatio('one failing card, no checkout / node -e 0', times.failing, times.bare, target);
    printRatio('the same with a suggestion / node -e 0', times.suggesting, times.bare, target);
    printRatio('one failing card, default checkout / node -e 0', times.checkedOut, times.bare, target);
    printRatio('one passing card, no checkout / node -e 0', times.passing, times.bare, target);
    printRatio('100 failing cards / 10', times.hundred, times.ten, { atMost: 12 });
  } finally {
    await closeProjects();
    removeTempDirs();
  }
}
