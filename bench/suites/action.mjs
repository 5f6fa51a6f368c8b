// The built Action against git and GitHub's API on loopback.
import { firstRunOn, support } from '../action-runs.mjs';
import { bareNode, medians, printRatio } from '../measure.mjs';

export default async function () {
  const { removeTempDirs } = await support('git-repo');
  const { broken, CARD, card } = await support('github-cards');
  const { closeProjects, createProject } = await support('github-project');

  /** A first run on a pull request that changes `count` cards. */
  async function firstRun({ count = 1, head = broken, checkout = 'none', status = 1 }) {
    const cards = (make) =>
      Object.fromEntries(Array.from({ length: count }, (_, i) => [`${i}/${CARD}`, make({ name: `agent-${i}` })]));
    const project = await createProject(cards(card));
    return firstRunOn(project, project.open(cards(head)), checkout, status);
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
