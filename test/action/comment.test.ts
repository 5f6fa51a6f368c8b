import { describe, expect, it } from 'vitest';
import { broken, CARD, card } from '../support/github-cards.js';
import { pullEvent } from '../support/github-project.js';
import { cloned, expectBlock, expectPass, verdictOf } from './setup.js';

const { changeTo, createProject } = cloned;

const inputs = { 'review-comments': false };

describe.concurrent('the comment', () => {
  it.each([
    ['an App', 'card-keeper[bot]'],
    ['a personal token', 'maintainer'],
  ])('is found again when written by %s', async (_, login) => {
    const { pull, github } = await changeTo(broken());
    github.login = login;
    await pull.check({ inputs });
    const [{ id, body }] = pull.comments;
    pull.comment('github-actions[bot]', body);
    pull.comment(login, body.replace(/^/gm, '> '));
    pull.push({ [CARD]: broken({ version: '2.0.0' }) });
    const { writes } = await pull.check({ inputs });
    expect(writes).toMatchObject([{ method: 'PATCH', path: `/issues/comments/${id}` }]);
  });

  it('is found again when GraphQL names the App with no suffix', async () => {
    const { pull, github } = await changeTo(broken());
    github.login = 'card-keeper[bot]';
    await pull.check({ inputs });
    github.login = 'card-keeper';
    expect((await pull.check({ inputs })).writes).toEqual([]);
  });

  it.each(['github-actions[bot]', 'maintainer', 'card-keeper[bot]'])(
    'stays single for %s with no GraphQL',
    async (login) => {
      const { pull, github } = await changeTo(broken());
      Object.assign(github, { login, fault: ({ path }) => path === '/graphql' && 404 });
      await pull.check({ inputs });
      const [{ id }] = pull.comments;
      pull.push({ [CARD]: broken({ version: '2.0.0' }) });
      await pull.check({ inputs });
      expect(pull.comments).toMatchObject([{ id, body: expect.stringMatching(/^### ✅/) }]);
    },
  );

  it.each([
    ['matrix legs', { matrix: { region: 'europe' } }, { matrix: { region: 'asia' } }, /europe/, /asia/],
    ['steps', {}, { env: { GITHUB_ACTION: '__OWNER_agent-card-guard_2' } }, /agent-card`/, /step 2/],
    ['jobs', { env: { GITHUB_JOB: 'first' } }, { env: { GITHUB_JOB: 'second' } }, /first/, /second/],
  ])('is separate for two %s with the same inputs', async (_, one, other, oneLabel, otherLabel) => {
    const { pull } = await changeTo(broken());
    for (const step of [one, other]) await pull.check({ inputs, ...step });
    pull.push({ [CARD]: broken({ version: '2.0.0' }) });
    for (const step of [other, one]) await pull.check({ inputs, ...step });
    expect(pull.comments.map(({ body }) => body)).toEqual(
      [oneLabel, otherLabel].map((label) => expect.stringMatching(label)),
    );
    for (const comment of pull.comments) expect(verdictOf(comment)).toContain('✅');
  });

  it('outlasts a new release tag and a commit id in the matrix', async () => {
    const { pull, repo } = await changeTo(broken());
    for (const base of ['v1', 'v2']) {
      repo.git('tag', base, 'main');
      pull.push({ notes: base });
      expectBlock(await pull.check({ inputs: { ...inputs, base }, matrix: { commit: pull.head } }));
    }
    expect(pull.comments).toHaveLength(1);
  });

  it('is not overwritten by an older run that finishes later', async () => {
    const { pull, run } = await changeTo(broken());
    const older = pullEvent(pull);
    pull.push({ [CARD]: broken({ version: '2.0.0' }) });
    expectPass(await pull.check());
    const late = expectBlock(await run(older));
    expect(late.writes).toEqual([]);
    expect(late.log).toContain('a newer run reports on it');
  });

  it('stays single when two runs post at the same moment', async () => {
    const { pull, github } = await changeTo(broken());
    const waiting = [];
    github.fault = ({ method, path }) =>
      method === 'POST' &&
      path === '/issues/1/comments' &&
      new Promise((resolve) => {
        if (waiting.push(resolve) === 2) for (const release of waiting) release();
      });
    await Promise.all([pull.check({ inputs }), pull.check({ inputs })]);
    expect(waiting).toHaveLength(2);
    expect(pull.comments).toHaveLength(1);
  });

  it('covers 50 cards, failures first, within the limits on annotations and review comments', async () => {
    const cards = (make) =>
      Object.fromEntries(
        Array.from({ length: 50 }, (_, i) => [`agents/${i}/${CARD}`, make({ name: `agent-${i}` }, i)]),
      );
    const project = await createProject(cards(card));
    const pull = project.open(cards((named, i) => broken({ ...named, version: i < 20 ? '2.0.0' : '1.4.2' })));
    const { errors, commands, requests } = expectBlock(await pull.check());
    expect(pull.comments.map(verdictOf)).toEqual(['### ❌ 30 of 50 agent cards fail']);
    expect(/\| ([✅❌]) \|/u.exec(pull.comments[0].body)[1]).toBe('❌');
    expect(errors.at(-1).message).toContain('21 more errors');
    for (const level of ['error', 'warning', 'notice'])
      expect(commands.filter(({ name }) => name === level)).toHaveLength(10);
    expect(new Set(pull.reviewComments.map(({ path }) => path)).size).toBe(10);
    expect(requests.length).toBeLessThanOrEqual(17);
    expect((await pull.check()).writes).toEqual([]);
  });
});
