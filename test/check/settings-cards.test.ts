// Cards in YAML, and inside a file of settings.
import { afterAll, describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { readCards } from '../../src/index.js';
import { runCli } from '../support/cli.js';
import { createRepo, removeTempDirs } from '../support/git-repo.js';
import { broken, CONFIG, card, checkEdit, outline, rulesOf, skill } from './helpers.js';

afterAll(removeTempDirs);

const FILE = 'agent-card.yaml';
const listed = async (text) => (await readCards({ [FILE]: text })).cards;

describe.concurrent('a card in settings', () => {
  test.each(['_$&', '-$&'])("may spell A2A's keys with %s, and keeps the author's own", async (separator) => {
    const own = { securitySchemes: { my_key: card().securitySchemes.key }, security: [{ my_key: [] }] };
    const inputSchema = { type: 'object', properties: { icon_url: { type: 'string' } } };
    const expected = card({ ...own, skills: [skill('refund', { inputSchema })] });
    const text = stringify(expected).replace(/\w+(?=:)/g, (key) => key.replace(/[A-Z]/g, separator).toLowerCase());
    expect((await listed(text))[0].card).toEqual(expected);
  });

  test('reads a placeholder as its default, or else leaves it unread', async () => {
    const setting = (text) => `\${${text}}`;
    const capabilities = { streaming: setting('STREAM:true'), pushNotifications: setting('PUSH') };
    const more = { version: setting('app.version:dev'), defaultInputModes: [setting('MODE'), setting('B:-text/html')] };
    const [{ card: read, unread }] = await listed(stringify(card({ capabilities, ...more })));
    expect([read.capabilities, read.defaultInputModes]).toEqual([{ streaming: true }, ['text/html']]);
    expect(unread).toEqual(['/version', '/capabilities/pushNotifications', '/defaultInputModes']);
    const hidden = card({ capabilities: { streaming: setting('STREAM') } });
    const checked = await checkEdit({ [FILE]: stringify(card()) }, { [FILE]: stringify(hidden) });
    expect(rulesOf(checked)).toEqual(['card-no-longer-readable']);
  });

  test('reads `yes` as a flag, and refuses a repeated key or a lost anchor', async () => {
    const withFlag = (flag) => stringify(card()).replace('streaming: true', `streaming: ${flag}`);
    expect((await listed(withFlag('yes')))[0].card).toEqual(card());
    const reasons = async (flag) => (await readCards({ [FILE]: withFlag(flag) })).skipped.map(({ reason }) => reason);
    expect(await reasons('true\n  streaming: false')).toEqual(['It cannot be read at line 9: a key is repeated']);
    expect(await reasons('*flag')).toEqual(['It cannot be read at line 8: an alias has no anchor']);
  });

  test('is guarded in each document of its file', async () => {
    const file = (last) => ({ [FILE]: [{ kind: 'List' }, card(), last].map((one) => stringify(one)).join('---\n') });
    const { report } = await checkEdit(file(card({ name: 'tax' })), file(broken({ name: 'tax' })));
    expect(report.cards).toMatchObject([{ id: `${FILE}#tax`, passed: false }]);
  });

  test('may move inside its file, and is deleted when its place goes', async () => {
    const at = (key) => ({ 'app.yml': stringify({ [key]: card() }), [CONFIG]: { cards: [`app.yml#/${key}`] } });
    expect((await checkEdit(at('old'), at('new'))).report.passed).toBe(true);
    expect(outline(await checkEdit(at('old'), { 'app.yml': 'port: 80' }))).toEqual(['app.yml removed major']);
  });

  test("that is an error's reply cannot be a base", async () => {
    const { dir } = createRepo({ 'old.yaml': 'message: Not Found', [FILE]: stringify(card()) });
    expect((await runCli(['diff', 'old.yaml', FILE], { cwd: dir })).status).toBe(2);
  });

  test('may stand in JSON with comments', async () => {
    const file = (value) => ({ 'app.json': `// Settings\n${JSON.stringify({ card: value }, null, '\t')}` });
    const checked = await checkEdit({ ...file(card()), [CONFIG]: { cards: ['app.json#/card'] } }, file(broken()));
    expect(checked.report.cards).toMatchObject([{ language: 'json', toPass: [{ text: 'Set `"version": "2.0.0"`' }] }]);
  });
});
