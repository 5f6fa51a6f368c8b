import { afterAll, expect } from 'vitest';
import { removeTempDirs } from '../support/git-repo.js';
import { CARD, card } from '../support/github-cards.js';
import { closeProjects, createProject } from '../support/github-project.js';

afterAll(async () => {
  await closeProjects();
  removeTempDirs();
});

/** A project whose main branch has a sound card. */
export const billingProject = (files = {}, options = undefined) => createProject({ [CARD]: card(), ...files }, options);

/** A pull request that replaces that card. */
export async function changeTo(next, fields = undefined, options = undefined) {
  const project = await billingProject({}, options);
  return { ...project, pull: project.open({ [CARD]: next }, fields) };
}

/** The same helpers with quicker runs, for tests that are not about fetching. */
export const cloned = {
  createProject: (files) => createProject(files, { cloned: true }),
  billingProject: (files) => billingProject(files, { cloned: true }),
  changeTo: (next, fields) => changeTo(next, fields, { cloned: true }),
};

export const verdictOf = (comment) => comment.body.split('\n')[0];

export const changesOf = ({ report }) => report.cards.flatMap(({ changes }) => changes);

export const errorsOf = ({ report }) =>
  report.cards.flatMap(({ problems }) => problems.filter(({ severity, waived }) => severity === 'error' && !waived));

export function expectPass(result) {
  expect(result.status, result.log).toBe(0);
  expect(result.outputs.passed).toBe('true');
  return result;
}

/** A failed check, as opposed to a run that could not check. */
export function expectBlock(result) {
  expect(result.report?.passed, result.log).toBe(false);
  expect(result.status).toBe(1);
  return result;
}

export function expectUnchecked(result, reason) {
  expect(
    result.errors.map(({ message }) => message),
    result.log,
  ).toEqual([expect.stringMatching(reason)]);
  expect(result).toMatchObject({ status: 1, outputs: { passed: 'false' }, report: undefined });
  expect(result.summary).toContain('could not be checked');
  expect(result.log).not.toMatch(/\n\s+at /);
  return result;
}

/** The config that a failing comment offers to paste, with a reason filled in. */
export function offeredConfig({ body }) {
  const { waivers } = JSON.parse(/```json\n(.*?)\n```/s.exec(body)[1]);
  return { waivers: waivers.map((waiver) => ({ ...waiver, reason: 'Every client has been told' })) };
}
