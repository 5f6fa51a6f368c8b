// Each walk reaches a pass with nothing but what the failing comment says.
import { expect, it } from 'vitest';
import { CHECKOUTS } from '../support/git-checkout.js';
import { broken, CARD, CONFIG, card, skill } from '../support/github-cards.js';
import { cloned, expectBlock, expectPass, expectUnchecked, offeredConfig } from './setup.js';

const { billingProject, changeTo, createProject } = cloned;

const toPass = (pull) => /\*\*To pass:\*\*.*?\n\n/s.exec(pull.comments[0].body)[0];

/** The `"key": value` pairs that "To pass" spells out. */
const advised = (pull) =>
  JSON.parse(`{${[...toPass(pull).matchAll(/`("\w+": [^`]+)`/g)].map(([, pairs]) => pairs).join(',')}}`);

/** A step whose clock reads `day`. */
const on = (day) => ({ clock: { day } });

async function bumpAsAdvised(pull, value, step = undefined) {
  expectBlock(await pull.check(step));
  const mended = { ...value, ...advised(pull) };
  pull.push({ [CARD]: mended });
  expectPass(await pull.check(step));
  return mended;
}

it.concurrent('adopts a card that has old faults', async () => {
  const { capabilities, ...faulty } = card();
  const { open } = await createProject({ [CARD]: faulty });
  const adoption = open({ '.github/workflows/cards.yml': 'uses: OWNER/agent-card-guard@v1' });
  expect(expectPass(await adoption.check()).writes).toEqual([]);
  const next = { ...faulty, skills: [...faulty.skills, skill('audit')] };
  await bumpAsAdvised(open({ [CARD]: next }), next);
});

it.concurrent('adopts a card that is built by a script which the base lacks', async () => {
  const { open, git } = await createProject({ 'README.md': 'Billing' });
  const pull = open({ 'card.mjs': `console.log(JSON.stringify(${JSON.stringify(card())}))` });
  const check = async (inputs) =>
    pull.check({
      workspace: await CHECKOUTS.default(git, pull),
      inputs: { 'card-command': 'node card.mjs', ...inputs },
    });
  expectUnchecked(await check(), /base/);
  const [, name, value] = /set `([\w-]+)` to `(\w+)`/.exec(pull.comments[0].body);
  expectPass(await check({ [name]: value }));
  expect(pull.comments).toMatchObject([{ body: expect.stringMatching(/✅.*new card.*base-missing/s) }]);
});

it.concurrent('renames a skill in two steps', async () => {
  const [old, ...others] = card().skills;
  const renamed = [{ ...old, id: 'refund-payment' }, ...others];
  const { pull, open } = await changeTo(card({ skills: renamed }));
  expectBlock(await pull.check());
  expect(toPass(pull)).toMatch(/keep `refund`/i);
  const { version, ...markers } = advised(pull);
  pull.push({ [CARD]: card({ version, skills: [{ ...old, ...markers }, ...renamed] }) });
  expectPass(await pull.check());
  pull.land();

  const without = card({ version, skills: renamed });
  const removal = open({ [CARD]: without });
  expectBlock(await removal.check());
  expect(removal.comments[0].body).toContain(markers.sunset);
  await bumpAsAdvised(removal, without, on(markers.sunset));
});

it.concurrent('moves to another domain', async () => {
  const next = card({ url: 'https://billing.acme.io/a2a' });
  await bumpAsAdvised((await changeTo(next)).pull, next);
});

it.concurrent('retires an agent in two steps', async () => {
  const { pull, open } = await changeTo(null);
  expectBlock(await pull.check());
  const markers = advised(pull);
  pull.push({ [CARD]: card(markers) });
  expectPass(await pull.check());
  pull.land();
  expectPass(await open({ [CARD]: null }).check(on(markers.sunset)));
});

it.concurrent('reverts a change, going forward', async () => {
  const { pull, open } = await changeTo(card({ version: '1.5.0', defaultOutputModes: ['text/plain', 'text/csv'] }));
  pull.land();
  expect(await bumpAsAdvised(open({ [CARD]: card() }), card())).toMatchObject({ version: '2.0.0' });
});

it.concurrent('reverts a skill that should never have been merged, with the waiver on offer', async () => {
  const { pull, open } = await changeTo(card({ version: '1.5.0', skills: [...card().skills, skill('audit')] }));
  pull.land();
  const revert = open({ [CARD]: card() });
  expectBlock(await revert.check());
  revert.push({ [CONFIG]: offeredConfig(revert.comments[0]) });
  await bumpAsAdvised(revert, card());
});

it.concurrent('lands a stacked pull request', async () => {
  const { open, run } = await billingProject();
  const lower = open({ [CARD]: broken({ version: '2.0.0' }) });
  const next = broken({ version: '2.0.0', skills: [...card().skills, skill('audit')] });
  const upper = open({ [CARD]: next }, { baseBranch: lower.branch });
  expect(await bumpAsAdvised(upper, next)).toMatchObject({ version: '2.1.0' });
  lower.land();
  upper.baseBranch = 'main';
  upper.refresh();
  expect(expectPass(await upper.check()).outputs['required-bump']).toBe('minor');
  expectPass(await run(upper.enqueue()));
});
