// A fork's pull request is checked by one workflow, and commented on by a second that follows it.
import { describe, expect, it } from 'vitest';
import { broken, CARD, CONFIG, card } from '../support/github-cards.js';
import { suggestionIn } from '../support/github-diff.js';
import { workflowRunEvent } from '../support/github-project.js';
import { changeTo, cloned, expectBlock, expectPass, expectUnchecked, verdictOf } from './setup.js';

const FORK = { from: 'contributor/agents' };

describe.concurrent('workflow_run', () => {
  it('comments where the first run could not, with no checkout, and follows the next push', async () => {
    const { pull, run, github } = await changeTo(card({ url: 'https://pay.acme.dev/a2a' }), FORK);
    github.readOnly = true;
    expect(expectBlock(await pull.check()).log).toContain('`workflow_run`');
    github.readOnly = false;
    const older = workflowRunEvent(pull);
    const step = { inputs: { fail: false } };
    expect(await run(older, step)).toMatchObject({ status: 0, outputs: { passed: 'false' } });
    expect(pull.comments.map(verdictOf)).toEqual([expect.stringContaining('needs version 2.0.0')]);
    expect(pull.comments[0].body).not.toContain('does not block');
    expect(pull.comments[0].body).toContain(`/contributor/agents/edit/${pull.branch}/${CARD}#L5)`);
    expect(suggestionIn(pull.reviewComments[0].body)).toBe('  "version": "2.0.0",');

    pull.takeSuggestions();
    expectPass(await run(workflowRunEvent(pull), step));
    expect(pull.comments.map(verdictOf)).toEqual([expect.stringContaining('✅')]);
    const late = expectPass(await run(older, step));
    expect(late.writes).toEqual([]);
    expect(late.log).toContain('has a newer commit');
  });

  it('gives the verdict of the first run: the test merge, by the policy of the base', async () => {
    const { pull, run, commitOn } = await cloned.changeTo(broken({ version: '2.0.0' }), FORK);
    pull.push({ [CONFIG]: { rules: { 'version-not-bumped': 'off' } } });
    commitOn('main', { [CARD]: card({ version: '2.0.0', defaultOutputModes: ['application/json'] }) });
    pull.refresh();
    expect(expectBlock(await run(workflowRunEvent(pull))).outputs['suggested-version']).toBe('3.0.0');
  });

  it('looks past the first page, and takes only open pull requests from the same repository', async () => {
    const { pull, run, github } = await cloned.changeTo(broken(), { from: 'other/agents' });
    const copy = (number, fields) => github.setPull({ ...pull, number, comments: [], reviewComments: [], ...fields });
    for (let number = 2; number < 110; number++) copy(number, { ...FORK, head: pull.base });
    copy(110, { ...FORK, state: 'closed' });
    const own = copy(111, FORK);
    expectBlock(await run(workflowRunEvent(own, { pull_requests: [{ number: 1 }] })));
    expect([...github.pulls.values()].filter(({ comments }) => comments.length > 0)).toEqual([own]);
  });

  it('comments on each pull request of the commit, and its outputs tell of the one that fails', async () => {
    const { pull, run, github, repo } = await cloned.changeTo(broken(), FORK);
    repo.branch('next', 'main');
    const base = repo.commit({ [CONFIG]: { rules: { 'version-not-bumped': 'off' } } });
    const other = github.setPull({ ...pull, number: 2, baseBranch: 'next', base, comments: [], reviewComments: [] });
    expectBlock(await run(workflowRunEvent(pull)));
    expect([pull, other].map(({ comments }) => verdictOf(comments[0])[4])).toEqual(['❌', '✅']);
  });

  it.each([
    [{ 'card-command': 'node card.mjs' }, /`card-command` is refused on `workflow_run`/],
    [{ 'head-file': 'card.json', 'base-file': 'old.json' }, /`head-file` is refused on `workflow_run`/],
  ])('refuses %o', async (inputs, reason) => {
    const { pull, run } = await cloned.changeTo(broken(), FORK);
    expect(expectUnchecked(await run(workflowRunEvent(pull), { inputs }), reason).requests).toEqual([]);
  });

  it('fails when the pull requests cannot be listed', async () => {
    const { pull, run, github } = await cloned.changeTo(broken(), FORK);
    github.fault = () => 401;
    expectUnchecked(await run(workflowRunEvent(pull)), /could not be looked up.*401/);
  });

  it('after a push has nothing to check, unless it is given a base', async () => {
    const { pull, run } = await cloned.changeTo(broken());
    const event = { ...workflowRunEvent(pull, { event: 'push' }), sha: pull.head };
    expect(expectPass(await run(event)).log).toContain('not for a pull request');
    expect(expectBlock(await run(event, { inputs: { base: 'main' } })).requests).toEqual([]);
  });
});
