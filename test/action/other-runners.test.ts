// Runners other than GitHub's own, and scripts that start the Action, give it less to go on.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { CHECKOUTS } from '../support/git-checkout.js';
import { createRepo, tempDir, writeFiles } from '../support/git-repo.js';
import { broken } from '../support/github-cards.js';
import { pullEvent, pushEvent } from '../support/github-project.js';
import { changeTo, expectBlock, expectUnchecked } from './setup.js';

it.concurrent('needs no name for the base branch, no run id and no temporary folder', async () => {
  const { pull, run } = await changeTo(broken());
  const env = { GITHUB_RUN_ID: undefined, RUNNER_TEMP: undefined, TMPDIR: tempDir() };
  const event = pullEvent({ ...pull, baseBranch: undefined });
  expectBlock(await run(event, { env }));
  expectBlock(await run({ ...event, sha: pull.head }, { env }));
  expect(pull.comments).toHaveLength(1);
  expect((await run(event, { env, inputs: { fail: 'maybe' } })).summary).toContain('/acme/agents/actions)');
});

it.concurrent('comments and gives its verdict when the outputs cannot be written', async () => {
  const { pull } = await changeTo(broken());
  const { status, log } = await pull.check({ warm: false, env: { GITHUB_OUTPUT: join(tempDir(), 'gone') } });
  expect(status).toBe(1);
  expect(log).toContain('There are no outputs');
  expect(pull.comments[0].body).toContain('needs version 2.0.0');
});

it.concurrent('names an event file that is not JSON', async () => {
  const { pull } = await changeTo(broken());
  const folder = tempDir();
  writeFiles(folder, { 'event.json': '{"pull_request":' });
  const result = await pull.check({ warm: false, env: { GITHUB_EVENT_PATH: join(folder, 'event.json') } });
  expectUnchecked(result, /^The event file `.*event\.json` is not JSON/);
});

describe.concurrent('when the server gives no git', () => {
  async function offline() {
    const project = await changeTo(broken());
    const shallow = await CHECKOUTS.default(project.git, project.pull);
    project.git.fault = () => 404;
    const cloneOf = (origin) => {
      createRepo().git('-C', shallow, 'remote', 'set-url', 'origin', origin);
      return shallow;
    };
    return { ...project, cloneOf };
  }

  it('a shallow workspace is filled from its origin on this machine', async () => {
    const { pull, run, repo, cloneOf } = await offline();
    expectBlock(await pull.check({ workspace: cloneOf(repo.dir) }));
    const workspace = cloneOf(pathToFileURL(repo.dir).href);
    expectBlock(await run(pullEvent(pull, 'pull_request_target'), { workspace }));
  });

  it('an origin that lacks the base leaves it an error', async () => {
    const { pull, cloneOf } = await offline();
    expectUnchecked(await pull.check({ workspace: cloneOf(createRepo().dir) }), /Could not fetch.*acme\/agents/);
  });

  it('a workspace with all the history and no origin is enough', async () => {
    const { pull, run, repo } = await offline();
    const step = { workspace: repo.dir };
    expectBlock(await run(pullEvent(pull, 'pull_request_target'), step));
    expectBlock(await run(pushEvent('0'.repeat(40), pull.head), step));
    const dispatch = { name: 'workflow_dispatch', sha: pull.head, payload: {} };
    expect(expectBlock(await run(dispatch, { ...step, inputs: { base: 'main' } })).requests).toEqual([]);
  });
});
