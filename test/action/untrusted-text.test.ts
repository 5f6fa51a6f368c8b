import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { expect, it } from 'vitest';
import { inert } from '../../src/action/runner/log.js';
import { CONFIG, card, skill } from '../support/github-cards.js';
import { createProject } from '../support/github-project.js';
import { WINDOWS } from '../support/platform.js';
import { expectBlock } from './setup.js';

const HOSTILE =
  'x\n::add-mask::1\r::stop-commands::t ##[error]e %0A::debug::d ` @someone #26 <img src=x> [a](b)\n<!-- agent-card-guard 0 -->\n';

const outsideCode = (node) =>
  node.children?.map(outsideCode).join(' ') ?? (['code', 'inlineCode'].includes(node.type) ? '' : (node.value ?? ''));

it('keeps the text of a card, a path and a title as text everywhere', async () => {
  // Windows has no colon in a file's name.
  const path = `${WINDOWS ? '' : '::notice::'}a,b ##[group] @someone/agent.json`;
  const named = (fields) => card({ name: HOSTILE, ...fields });
  const { open } = await createProject({
    [CONFIG]: { versioning: 'release' },
    [path]: named({ skills: [skill('refund'), skill(HOSTILE)] }),
  });
  const pull = open(
    { [path]: named({ version: HOSTILE, skills: [skill('refund')] }) },
    { title: HOSTILE, body: HOSTILE },
  );
  const { commands, summary, outputs, log } = expectBlock(await pull.check({ matrix: { name: HOSTILE } }));

  expect(commands.length).toBeGreaterThan(0);
  for (const command of commands) expect(command.title, JSON.stringify(command)).toMatch(/^[a-z-]+$/);
  expect(log).not.toContain('##[');
  expect(Object.values(outputs).join()).not.toContain('\n');
  expect(pull.reviewComments.length).toBeGreaterThan(0);
  for (const text of [summary, ...[...pull.comments, ...pull.reviewComments].map(({ body }) => body)])
    expect(outsideCode(fromMarkdown(text))).not.toMatch(/@someone|#26|<img|guard 0 -->/);
  expect((await pull.check({ matrix: { name: HOSTILE } })).writes).toEqual([]);
});

it('logs no line that the runner would obey', () => {
  const piece = fc.constantFrom(':', '::', '#', '##[', '[', ' ', '\t', '\n', '\r', '\u0085', '\u00a0', '\u2028', 'a');
  const noCommand = fc.property(fc.string({ unit: piece, maxLength: 12 }), (text) => {
    for (const line of inert(text).split(/[\r\n]/)) expect(line).not.toMatch(/^[\s\u0085]*::|##\[/);
  });
  fc.assert(noCommand, { seed: 1, numRuns: 2000 });
});
