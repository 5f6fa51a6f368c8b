import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { AgentCard } from '@a2a-js/sdk';
import { afterAll, describe, expect, test } from 'vitest';
import { probe } from '../../src/features/probe/index.js';
import { sourceOf } from '../../src/sources/source.js';
import { bothNames, endpoint, LEDGER, REFUND, wellServed } from '../probe/agent.js';
import { runCli, TODAY } from '../support/cli.js';
import { createRepo, removeTempDirs } from '../support/git-repo.js';
import { AUDIT, AUTHORIZED, errorsOf, TOKEN } from './agents.js';
import { agentProject, START, servedCard } from './project.js';

afterAll(removeTempDirs);

const card = 'agent-card.json';
const UPDATE = { card, update: true };
const at = (url) => ({ supportedInterfaces: [endpoint(url)] });
const snapshot = (more = {}) => servedCard({ ...at('${ORIGIN}/a2a'), ...more });
const subjectsOf = ({ cards }, rule) =>
  cards[0].problems.filter((each) => each.rule === rule).map(({ subject }) => subject);

describe.concurrent('--update', () => {
  test('writes the specified form with nothing of this start in it, and the pull request check guards that', async () => {
    const flows = { clientCredentials: { tokenUrl: '@origin/token', scopes: { pay: 'Pays' } } };
    const own = AgentCard.fromJSON(
      servedCard({
        supportedInterfaces: [
          endpoint('@origin/a2a'),
          endpoint('localhost:50051', 'GRPC'),
          endpoint('ws://127.0.0.1:@port', 'urn:ws'),
        ],
        iconUrl: '@origin/icon.png?edition=winter-of-the-year',
        securitySchemes: { sso: { oauth2SecurityScheme: { flows } } },
        signatures: [{ protected: 'e30', signature: '@port' }],
      }),
    );
    const repo = createRepo({ '.gitignore': 'pids\nserved.json\n' });
    const project = agentProject(own, repo.dir);
    await project.run(UPDATE);
    const written = project.read(card);
    expect(written).not.toMatch(/\$case|127\.0\.0\.1:\d|signatures|50051/);
    expect(JSON.parse(written).securitySchemes.sso.oauth2SecurityScheme.flows.clientCredentials.tokenUrl).toBe(
      '${ORIGIN}/token',
    );
    expect(JSON.parse(written).iconUrl).toBe('${ORIGIN}/icon.png?edition=winter-of-the-year');
    expect((await project.run(UPDATE)).cards[0].notes).toContain('`agent-card.json` is up to date');
    expect(project.read(card)).toBe(written);
    expect(errorsOf(await project.run({ card }))).toEqual([]);
    expect((await runCli(['validate'], { cwd: repo.dir })).status).toBe(0);

    repo.git('add', '.');
    repo.git('commit', '-m', 'Add the snapshot');
    repo.branch('feature');
    project.write({ [card]: written.replace('/a2a', '/v2') });
    const { status, json } = await runCli(['check', '--base', 'main', '--format', 'json'], { cwd: repo.dir });
    expect([status, json.requiredBump]).toEqual([1, 'major']);
  });

  test('keeps a higher version, the markers and the layout, which only warn', async () => {
    const project = agentProject(servedCard({ skills: [REFUND, LEDGER, AUDIT] }));
    const skills = [
      { ...REFUND, deprecated: true, sunset: { date: '2031-06-30', link: 'https://shop.internal/why' } },
      { ...LEDGER, tags: [...LEDGER.tags, 'deprecated', 'sunset:2031-06-30', 'replaced-by:refund'] },
    ];
    const layout = (value) => `${JSON.stringify(value, null, '\t')}\n`.replaceAll('\n', '\r\n');
    project.write({ [card]: layout(snapshot({ version: '1.10.0', skills })) });
    await project.run(UPDATE);
    expect(project.read(card)).toBe(layout(snapshot({ version: '1.10.0', skills: [...skills, AUDIT] })));
    const report = await project.run({ card });
    expect(subjectsOf(report, 'snapshot-not-served')).toEqual(['version', 'skill refund', 'skill export-ledger']);
    expect(errorsOf(report)).toEqual([]);
  });

  test.each([
    ['agent.py', 'card = AgentCard(name="billing")\n', 'never source code'],
    ['agent.yaml', 'name: billing # ours\n', 'never source code or YAML'],
    ['package.json', '{"private": true}', 'not an agent card'],
    ['package.json', '{"name": "billing", "version": "1.0.0"}', 'not an agent card'],
    [card, '{\n<<<<<<< ours\n', 'merge conflict'],
  ])('leaves %s as it is', async (path, text, cause) => {
    const project = agentProject();
    project.write({ [path]: text });
    await expect(project.run({ card: path, update: true })).rejects.toThrow(cause);
    expect([project.read(path), existsSync(join(project.cwd, 'pids'))]).toEqual([text, false]);
  });

  test('updates a snapshot of a card that lacks most fields', async () => {
    const project = agentProject();
    project.write({ [card]: { name: 'billing', skills: [] } });
    await project.run(UPDATE);
    expect(JSON.parse(project.read(card))).toEqual(snapshot());
  });

  test('stores no credential that the agent echoes', async () => {
    const project = agentProject(servedCard({ description: `Made for ${TOKEN}` }));
    await expect(project.run({ ...UPDATE, headers: AUTHORIZED })).rejects.toThrow('looks like a secret');
    expect(existsSync(join(project.cwd, card))).toBe(false);
  });
});

describe.concurrent('under --start', () => {
  test.each([
    ['lacks a skill', snapshot({ skills: [REFUND] })],
    ['has other words', snapshot({ description: 'Does the books' })],
    ['has a lower version', snapshot({ version: '1.4.1' })],
    ['has another path', snapshot(at('${ORIGIN}/v1'))],
  ])('a snapshot that %s is stale, until the given command is run', async (_, committed) => {
    const project = agentProject();
    project.write({ [card]: committed });
    const report = await project.run({ card, command: `${START} API_KEY=sesame` });
    expect(errorsOf(report)).toEqual(['snapshot-stale']);
    expect(report.cards[0].toPass[0].text).toContain(
      `verify --start '${START} API_KEY=[hidden]' --card ${card} --update`,
    );
    expect(errorsOf(await project.run(UPDATE))).toEqual([]);
    expect(JSON.parse(project.read(card))).toEqual(snapshot());
  });

  test.each([
    ['never deprecated', {}, true],
    ['before its sunset', { deprecated: true, sunset: '2099-01-01' }, true],
    ['after its sunset', { deprecated: true, sunset: '2020-01-01' }, false],
  ])('a skill that the agent dropped %s: the advice agrees with the check', async (_, markers, tooEarly) => {
    const project = agentProject();
    project.write({ [card]: snapshot({ skills: [...snapshot().skills, { ...AUDIT, ...markers }] }) });
    const { cards } = await project.run({ card });
    expect(cards[0].toPass[0].text.includes(`\`${AUDIT.id}\`, first put that back in the agent`)).toBe(tooEarly);
  });

  test.each([
    ['its deployed address', snapshot(at('https://billing.internal/a2a'))],
    ['another spelling', snapshot({ defaultInputModes: ['text'], capabilities: { streaming: true } })],
    ['a version that the build stamps', snapshot({ version: '${VERSION}' })],
  ])('a card with %s is not stale', async (_, committed) => {
    const project = agentProject();
    project.write({ [card]: committed });
    expect(errorsOf(await project.run({ card }))).toEqual([]);
  });
});

describe('a card in source', () => {
  const source = (skill) => `from a2a.types import AgentCard, AgentCapabilities, AgentInterface, AgentSkill
def card(host, port, words, tools):
    return AgentCard(name="billing-agent", description=words(), version="1.4.2",
        supported_interfaces=[AgentInterface(url=f"http://{host}:{port}/a2a", protocol_binding="JSONRPC", protocol_version="1.0")],
        capabilities=AgentCapabilities(streaming=True), default_input_modes=["text/plain"], default_output_modes=["text/plain"],
        skills=[AgentSkill(id="${skill.id}", name="${skill.id}", description="${skill.description}", tags=["${skill.id}"]), *tools()])
`;

  test.each([
    [REFUND, [], []],
    [AUDIT, ['snapshot-stale'], ['drift-breaking']],
  ])('with the skill $id is held to the parts that can be read', async (skill, started, deployed) => {
    const project = agentProject();
    project.write({ 'agent.py': source(skill) });
    const report = await project.run({ card: 'agent.py' });
    expect(errorsOf(report)).toEqual(started);
    expect(report.cards[0].notes.join()).toContain('Could not check');
    expect(JSON.stringify(report)).not.toContain('--update');

    const { url } = await bothNames(wellServed(servedCard(at('http://billing.internal:80/a2a'))));
    const committed = await sourceOf('agent.py', project.cwd).load();
    expect(errorsOf(await probe(url, { committed, today: TODAY }))).toEqual(deployed);
  });
});

test.each([
  ['refund', []],
  ['audit', ['drift-breaking']],
])('probe holds a deployment to a card in YAML with the skill %s', async (id, errors) => {
  const project = agentProject();
  const served = servedCard(at('https://billing.internal/a2a'));
  project.write({ 'agent.yaml': `# Ours\n${JSON.stringify({ ...served, skills: [{ ...REFUND, id }] })}` });
  const committed = await sourceOf('agent.yaml', project.cwd).load();
  expect(errorsOf(await probe((await bothNames(wellServed(served))).url, { committed, today: TODAY }))).toEqual(errors);
});

test("against a URL, a snapshot's origin is that URL's", async () => {
  const flows = { clientCredentials: { tokenUrl: '${ORIGIN}/token', scopes: {} } };
  const text = JSON.stringify(snapshot({ securitySchemes: { sso: { oauth2SecurityScheme: { flows } } } }));
  const agent = await bothNames((...exchange) => wellServed(text.replaceAll('${ORIGIN}', agent.url))(...exchange));
  const report = await probe(agent.url, { committed: { path: card, text }, today: TODAY });
  expect(report).toMatchObject({ passed: true, cards: [{ status: 'unchanged' }] });
});
