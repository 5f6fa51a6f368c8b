import { expect, it } from 'vitest';
import { RULES } from '../../src/core/policy/catalogue.js';
import { runCli } from '../support/cli.js';

it('lists every rule with its level', async () => {
  const { stdout } = await runCli(['explain']);
  for (const { id, level } of RULES) expect(stdout).toMatch(new RegExp(`^  ${id} +${level}$`, 'm'));
});

it("gives a rule's reason, example and fix within 80 columns", async () => {
  const { why, example, fix } = RULES.find(({ id }) => id === 'skill-removed');
  const { status, stdout } = await runCli(['explain', 'Skill-Removed']);
  expect(status).toBe(0);
  for (const part of [why, example, fix]) expect(stdout.replace(/\s+/g, ' ')).toContain(part);
  expect(stdout).not.toMatch(/.{81}/);
});

it('prints a rule as JSON', async () => {
  const { json } = await runCli(['explain', 'sunset-too-soon', '--format', 'json']);
  expect(json).toMatchObject({ id: 'sunset-too-soon', kind: 'problem', level: 'warning' });
});

it.each([
  ['skil-removd', 'Did you mean `skill-removed`?'],
  ['sunset', '`sunset-too-soon`'],
])('hints at what %s may mean', async (name, hint) => {
  expect(await runCli(['explain', name])).toMatchObject({ status: 2, stderr: expect.stringContaining(hint) });
});
