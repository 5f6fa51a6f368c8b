// The other tests prove little unless the loopback GitHub refuses what the real one does.
import { expect, it } from 'vitest';
import { TOKEN } from '../support/git-server.js';
import { broken, CARD, lineOf } from '../support/github-cards.js';
import { changeTo } from './setup.js';

it('is as strict as GitHub', async () => {
  const { pull, github } = await changeTo(broken({ skills: [] }));
  const call = (path, body = undefined, token = TOKEN) =>
    fetch(github.apiUrl + path, {
      method: body ? 'POST' : 'GET',
      body: JSON.stringify(body),
      headers: { authorization: `token ${token}` },
    });
  const status = async (...request) => (await call(...request)).status;
  const comments = '/repos/acme/agents/issues/1/comments';
  const line = lineOf(broken(), 'streaming');
  const review = (fields) =>
    status('/repos/acme/agents/pulls/1/comments', { body: 'a', path: CARD, commit_id: pull.head, line, ...fields });

  expect(await status('/user')).toBe(403);
  expect(await status(comments, undefined, 'other')).toBe(401);
  expect(await status(comments, { body: 'é'.repeat(32_769) })).toBe(422);
  expect(await review({})).toBe(201);
  for (const fields of [
    { line: 5 },
    { commit_id: pull.merge },
    { path: 'README.md' },
    { subject_type: 'file' },
    { start_line: line, start_side: 'RIGHT' },
    { start_line: line, start_side: 'RIGHT', line: lineOf(broken(), '"skills"') },
  ])
    expect(await review(fields), JSON.stringify(fields)).toBe(422);

  for (let i = 0; i < 101; i++) pull.comment('reviewer', 'Looks fine');
  expect(await (await call(comments)).json()).toHaveLength(30);
  const page = await call(`${comments}?per_page=500`);
  expect(await page.json()).toHaveLength(100);
  expect(page.headers.get('link')).toMatch(/\/repositories\/\d+\/.*page=2>; rel="next"/);
});
