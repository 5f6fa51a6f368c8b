import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { LANGUAGES, renderCard } from '../code/render.js';
import { removeTempDirs, tempDir, writeFiles } from '../support/git-repo.js';
import { runHere } from './in-process.js';

afterAll(removeTempDirs);

const CARD = {
  name: 'billing',
  description: 'Bills',
  url: 'https://billing.acme.dev/a2a',
  version: '1.4.2',
  capabilities: { streaming: true },
  defaultInputModes: ['text/plain'],
  defaultOutputModes: ['text/plain'],
  skills: [{ id: 'refund', name: 'Refund', description: 'Pays back' }],
};
const TAGS = '"deprecated", "sunset:2030-06-30"';
const yaml = (skill) => ({
  path: 'agent-card.yaml',
  text: `name: billing\nversion: 1.4.2\nurl: https://billing.acme.dev/a2a\ncapabilities: {}\nskills:\n${skill}\n`,
});
const edited = (language, from, to) => {
  const { path, text } = renderCard(CARD, language);
  return { path, text: text.replace(from, to) };
};

async function deprecate({ path, text }) {
  const cwd = tempDir();
  writeFiles(cwd, { [path]: text });
  const args = ['deprecate', 'refund', '--sunset', '2030-06-30', '--today', '2030-01-01'];
  const { status, stderr } = await runHere(args, { cwd });
  return { status, stderr, text: readFileSync(join(cwd, path), 'utf8') };
}

const NEW_LINE = {
  python: `tags=[${TAGS}],`,
  typescript: `tags: [${TAGS}],`,
  javascript: `tags: [${TAGS}],`,
  go: `Tags: []string{${TAGS}},`,
  java: `.tags(List.of(${TAGS}))`,
  csharp: `Tags = new() { ${TAGS} },`,
};

test.each(LANGUAGES)('a skill with no tags gets a line of them after its id, in %s', async (language) => {
  const file = renderCard(CARD, language);
  const text = file.text.replace('1.4.2', '1.5.0').replace(/^( *).*"refund".*\n/m, `$&$1${NEW_LINE[language]}\n`);
  expect(await deprecate(file)).toMatchObject({ status: 0, text });
});

test.each([
  ['- id: refund # kept\n  name: R', `- id: refund # kept\n  tags: [${TAGS}]\n  name: R`],
  ['  - { name: R, id: refund }', `  - { name: R, id: refund, tags: [${TAGS}] }`],
])('in YAML, %j gets tags in its own layout', async (before, after) => {
  expect((await deprecate(yaml(before))).text).toBe(yaml(after).text.replace('1.4.2', '1.5.0'));
});

test.each([
  ['are nil', edited('go', 'ID:', 'Tags: nil,\nID:')],
  ['are None', edited('python', 'id=', 'tags=None,\nid=')],
  ['are null in YAML', yaml('- tags:\n  id: refund\n  name: R')],
  ['may be among what is unread', edited('python', '"Pays back",', '"Pays back", **extra(),')],
  ["are no field of the project's own type", edited('typescript', '@a2a-js/sdk', './types')],
])('a skill is left as it is when its tags %s', async (_, file) => {
  const result = await deprecate(file);
  expect(result).toMatchObject({ status: 2, text: file.text, stderr: expect.stringContaining(file.path) });
});
