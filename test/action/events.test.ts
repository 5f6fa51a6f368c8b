import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CHECKOUTS, checkout } from '../support/git-checkout.js';
import { broken, CARD, CONFIG, card } from '../support/github-cards.js';
import { createProject, pullEvent, pushEvent } from '../support/github-project.js';
import { billingProject, changeTo, cloned, expectBlock, expectPass, expectUnchecked, verdictOf } from './setup.js';

function closedEvent(pull, action, merged) {
  const event = pullEvent(pull);
  Object.assign(event.payload.pull_request, { state: 'closed', merged });
  event.payload.action = action;
  return event;
}

describe.concurrent('events', () => {
  it('reads the head of pull_request_target as data', async () => {
    const { pull, run, git } = await changeTo(broken());
    expectBlock(await run(pullEvent(pull, 'pull_request_target'), { workspace: await CHECKOUTS.base(git, pull) }));
    expect(pull.comments).toHaveLength(1);
  });

  it('checks a merge group and a push with no call to the API', async () => {
    const { pull, run } = await cloned.changeTo(broken());
    for (const event of [pull.enqueue(), pull.land()]) {
      const { requests, errors } = expectBlock(await run(event));
      expect(requests).toEqual([]);
      expect(errors).toMatchObject([{ file: CARD, line: '5' }]);
    }
  });

  it('runs a command in the workspace when an annotated tag is pushed or moved', async () => {
    const printing = (value) => ({
      'card.mjs': `import fs from 'node:fs';
        if (fs.existsSync('.git')) fs.appendFileSync(process.env.RUNNER_TEMP + '/ran', 'head\\n');
        console.log(JSON.stringify(${JSON.stringify(value)}))`,
    });
    const { run, repo, git } = await createProject(printing(card()));
    const tag = () => repo.git('tag', '--force', '--annotate', '--message=Release', 'v1');
    tag();
    const first = repo.sha('v1');
    repo.branch('release');
    const commit = repo.commit(printing(broken()));
    tag();
    const workspace = await checkout(git, commit);
    const inputs = { 'card-command': 'node card.mjs' };
    for (const before of ['0'.repeat(40), first]) {
      const event = { ...pushEvent(before, repo.sha('v1'), { ref: 'refs/tags/v1' }), sha: commit };
      const { env } = expectBlock(await run(event, { workspace, inputs }));
      expect(readFileSync(join(env.RUNNER_TEMP, 'ran'), 'utf8')).toBe('head\n');
    }
  });

  it('leaves a merged pull request alone when it is edited, and does not blame it when it closes', async () => {
    const { pull, run } = await cloned.changeTo(broken({ version: '2.0.0' }));
    const { sha } = pull.land({ squash: true });
    const merged = (action) => ({ ...closedEvent(pull, action, true), sha });
    expect(expectPass(await run(merged('edited')))).toMatchObject({ requests: [], report: { cards: [] } });
    const closing = expectPass(await run(merged('closed')));
    expect(closing).toMatchObject({ requests: [], outputs: { 'required-bump': 'major' } });
    expect(closing.log).not.toContain('bump again');
  });

  it('keeps the verdict of a pull request that was closed unmerged, and writes nothing on it', async () => {
    const { pull, run } = await cloned.changeTo(broken());
    expect(expectBlock(await run(closedEvent(pull, 'edited', false))).requests).toEqual([]);
  });

  it('passes with no card only under `allow-no-cards`', async () => {
    const pull = (await cloned.createProject({ 'README.md': 'Billing' })).open({ 'README.md': 'Invoices' });
    expect(expectBlock(await pull.check()).errors).toMatchObject([{ title: 'no-cards-found' }]);
    expectPass(await pull.check({ inputs: { 'allow-no-cards': true } }));
  });

  it('passes the deletion of a branch', async () => {
    const { pull, run } = await changeTo(broken());
    expectPass(await run(pushEvent(pull.head, '0'.repeat(40), { deleted: true })));
  });

  it('names an event that has no base', async () => {
    const { run, repo } = await billingProject();
    expectUnchecked(await run({ name: 'release', sha: repo.sha(), payload: {} }), /`release` event has no base/);
  });

  it('compares any event with `base`', async () => {
    const { run, repo, commitOn } = await billingProject();
    repo.git('tag', '--annotate', '--message=Release', 'v1.4.2');
    const dispatch = (sha) => run({ name: 'workflow_dispatch', sha, payload: {} }, { inputs: { base: 'v1.4.2' } });
    commitOn('main', { [CARD]: broken() });
    expectBlock(await dispatch(commitOn('main', { 'README.md': 'Billing' })));
    expectPass(await dispatch(commitOn('main', { [CARD]: broken({ version: '2.0.0' }) })));
  });

  it('names a `base` that does not exist', async () => {
    const { run, repo } = await billingProject();
    const event = { name: 'workflow_dispatch', sha: repo.sha(), payload: {} };
    expectUnchecked(await run(event, { inputs: { base: 'v9' } }), /`v9`.*does not have it/);
  });

  it('names what a payload lacks', async () => {
    const { run, repo } = await billingProject();
    expectUnchecked(await run({ name: 'pull_request', sha: repo.sha(), payload: {} }), /pull_request\.head\.sha/);
  });

  it('says when the base has already taken the version', async () => {
    const { pull, commitOn } = await changeTo(broken({ version: '2.0.0' }));
    commitOn('main', { [CARD]: card({ version: '2.0.0', defaultOutputModes: ['application/json'] }) });
    pull.refresh();
    expectBlock(await pull.check());
    expect(pull.comments[0].body).toMatch(/already.*2\.0\.0/);
    expect(verdictOf(pull.comments[0])).toContain('3.0.0');
  });
});

describe.concurrent('release versioning', () => {
  async function releasePull(fields) {
    const project = await cloned.billingProject({ [CONFIG]: { versioning: 'release' } });
    return { ...project, pull: project.open({ [CARD]: broken() }, fields) };
  }

  it('reads the title as it is now, on a re-run', async () => {
    const { pull, run } = await releasePull({ title: 'fix: stop streaming' });
    const event = pullEvent(pull);
    expectBlock(await run(event));
    pull.title = 'feat!: stop streaming';
    expectPass(await run(event));
    expect(pull.comments.map(verdictOf)).toEqual([expect.stringContaining('✅')]);
  });

  it('writes nothing when the title changed while it ran', async () => {
    const { pull, github } = await releasePull({ title: 'fix: stop streaming' });
    github.fault = ({ path }) => {
      if (path === '/issues/1/comments') pull.title = 'feat!: stop streaming';
    };
    expect(expectBlock(await pull.check()).writes).toEqual([]);
  });

  it.each([
    ['title', { title: 'feat!: stop streaming' }, expectPass],
    ['body', { title: 'fix: stop streaming', body: 'It was slow.\r\n\r\nBREAKING CHANGE: no streams' }, expectPass],
    ['lack of either', { title: 'fix: stop streaming' }, expectBlock],
  ])(
    'gives one verdict on the pull request, in the queue and on the push, by its %s',
    async (_, fields, expectVerdict) => {
      const { pull, run } = await releasePull(fields);
      expectVerdict(await pull.check());
      expectVerdict(await run(pull.enqueue()));
      expectVerdict(await run(pull.land()));
    },
  );

  it.each([
    ['GITHUB_REF', ({ head_ref }) => [{}, { GITHUB_REF: head_ref }]],
    ['its last commit', () => [{ head_commit: { message: 'Merge pull request #1 from acme/change-1' } }, {}]],
  ])('finds the pull request of a group by %s alone', async (_, clue) => {
    const { pull, run, github } = await releasePull({ title: 'feat!: stop streaming' });
    const event = pull.enqueue();
    const [fields, env] = clue(event.payload.merge_group);
    Object.assign(event.payload.merge_group, { head_ref: undefined }, fields);
    github.fault = ({ path }) => path !== '/pulls/1' && 404;
    expectPass(await run(event, { env }));
  });

  it('finds each pull request of a group', async () => {
    const { pull, run, open } = await releasePull({ title: 'feat!: stop streaming' });
    const next = open({ 'README.md': 'Billing' }, { title: 'docs: add a page' });
    const { before } = pull.land().payload;
    const group = next.enqueue();
    group.payload.merge_group.base_sha = before;
    expectPass(await run(group));
  });

  it("reads the group's own message when the API finds nothing", async () => {
    const { pull, run, github } = await releasePull();
    const event = pull.enqueue();
    event.payload.merge_group.head_commit = { message: 'feat!: stop streaming (#1)' };
    github.fault = () => 404;
    expect(expectPass(await run(event)).log.match(/could not be looked up/g)).toHaveLength(1);
  });

  it('falls back on the event and the commit messages when the API refuses', async () => {
    const { pull, run, github } = await releasePull({ title: 'feat!: stop streaming' });
    github.fault = () => 403;
    expectPass(await pull.check());
    expectPass(await run(pull.enqueue({ squash: true })));
  });
});
