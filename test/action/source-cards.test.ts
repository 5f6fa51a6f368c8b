// Cards in source, through the built Action with no checkout and no config.
import { describe, expect, it } from 'vitest';
import { CONFIG } from '../support/github-cards.js';
import { suggestionIn } from '../support/github-diff.js';
import { createProject } from '../support/github-project.js';
import { cloned, expectBlock, expectPass, verdictOf } from './setup.js';

const lineOf = (text, part) => text.split('\n').findIndex((line) => line.includes(part)) + 1;
const placeOf = (annotations, title) =>
  annotations.filter((one) => one.title === title).map(({ file, line }) => `${file}:${line}`);
const refused = ({ requests }) => requests.filter(({ status }) => status >= 400);

const pythonSkill = (id, tags = '"billing"') => `    AgentSkill(
        id="${id}",
        name="${id}",
        description="Carries out the ${id} task for a customer account",
        tags=[${tags}],
    ),
`;
const skillsPy = (...skills) => `from a2a.types import AgentSkill\n\nSKILLS = [\n${skills.join('')}]\n`;
const pythonCard = ({ name = 'billing', version = '1.4.2', streaming = 'True', skills = 'SKILLS' } = {}) => `
${name} = AgentCard(
    name="${name}",
    description="Issues invoices and refunds for the web shop",
    url="https://${name}.acme.dev/a2a",
    default_input_modes=["text/plain"],
    default_output_modes=["text/plain"],
    capabilities=AgentCapabilities(streaming=${streaming}),
    version="${version}",
    skills=${skills},
)
`;
const mainPy = (...cards) =>
  `from a2a.types import AgentCapabilities, AgentCard\n\nfrom .skills import SKILLS\n${cards.join('\n')}`;

const [MAIN, SKILLS] = ['agent/main.py', 'agent/skills.py'];
const [refund, ledger, invoice] = ['refund', 'export-ledger', 'invoice'].map((id) => pythonSkill(id));
const PYTHON = { 'agent/__init__.py': '', [MAIN]: mainPy(pythonCard()), [SKILLS]: skillsPy(refund, ledger, invoice) };

describe.concurrent('a Python agent', () => {
  it('is blocked for a skill dropped from skills.py, on that line, and passes with the edit that it is given', async () => {
    const pull = (await createProject(PYTHON)).open({ [SKILLS]: skillsPy(refund, invoice) });
    const result = expectBlock(await pull.check());
    const line = lineOf(PYTHON[SKILLS], '"export-ledger"') - 1;
    expect(result.errors).toContainEqual(
      expect.objectContaining({
        file: SKILLS,
        line: String(line),
        message: expect.stringContaining('`export-ledger`'),
      }),
    );
    expect(refused(result)).toEqual([]);
    expect(pull.reviewComments).toContainEqual(expect.objectContaining({ path: SKILLS, side: 'LEFT' }));

    const [{ body }] = pull.comments;
    expect(verdictOf({ body })).toContain('`billing` removes `export-ledger` too early');
    const editor = `/acme/agents/edit/${pull.branch}/${MAIN}#L${lineOf(PYTHON[MAIN], 'version=')}`;
    expect(body).toContain(editor);
    const [[, version], [sunset]] = [/`version="(.*?)"`/.exec(body), /sunset:[\d-]{10}/.exec(body)];
    pull.push({
      [MAIN]: mainPy(pythonCard({ version })),
      [SKILLS]: skillsPy(refund, pythonSkill('export-ledger', `"billing", "deprecated", "${sunset}"`), invoice),
    });
    expectPass(await pull.check());
    expect(pull.reviewComments).toEqual([]);
  });

  it("gets its suggestions on its own commit's lines when the base has shifted both files", async () => {
    const { open, commitOn } = await cloned.createProject(PYTHON);
    const marked = skillsPy(refund, ledger, pythonSkill('invoice', '"billing", "deprecated"'));
    const head = { [MAIN]: mainPy(pythonCard({ streaming: 'False' })), [SKILLS]: marked };
    const pull = open(head);
    commitOn('main', { [MAIN]: `"""Billing."""\n\n${PYTHON[MAIN]}`, [SKILLS]: `# Skills\n${PYTHON[SKILLS]}` });
    pull.refresh();
    const result = expectBlock(await pull.check());
    const [versionLine, tagsLine] = [lineOf(head[MAIN], 'version='), lineOf(marked, 'deprecated')];
    expect(placeOf(result.errors, 'version-not-bumped')).toEqual([`${MAIN}:${versionLine}`]);
    const offered = pull.reviewComments.filter(({ body }) => suggestionIn(body));
    expect(offered.map(({ path, line, body }) => [path, line, suggestionIn(body)]).sort()).toEqual([
      [MAIN, versionLine, '    version="2.0.0",'],
      [SKILLS, tagsLine, expect.stringMatching(/^ {8}tags=\["billing", "deprecated", "sunset:[\d-]+"\],$/)],
    ]);
    pull.takeSuggestions();
    expectPass(await pull.check());
  });

  it('gets a suggestion for each of two cards in one file, which names its agent', async () => {
    const both = (fields) => ({ [MAIN]: mainPy(pythonCard(fields), pythonCard({ ...fields, name: 'shipping' })) });
    const pull = (await cloned.createProject({ ...PYTHON, ...both() })).open(both({ streaming: 'False' }));
    expect(new Set(placeOf(expectBlock(await pull.check()).errors, 'version-not-bumped')).size).toBe(2);
    const offered = pull.reviewComments.filter(({ body }) => suggestionIn(body));
    expect(offered.map(({ body }) => body.split(':')[0])).toEqual(['`billing`', '`shipping`']);
    expect((await pull.check()).writes).toEqual([]);
    pull.takeSuggestions();
    expectPass(await pull.check());
  });

  it('that is deleted from a file which stays is told of on its removed lines', async () => {
    const two = mainPy(pythonCard(), pythonCard({ name: 'shipping' }));
    const pull = (await cloned.createProject({ ...PYTHON, [MAIN]: two })).open({ [MAIN]: PYTHON[MAIN] });
    const { errors } = expectBlock(await pull.check());
    expect(errors.map(({ file, line }) => [file, line])).toEqual([[MAIN, undefined]]);
    expect(pull.reviewComments[0]).toMatchObject({ path: MAIN, side: 'LEFT', line: lineOf(two, 'shipping =') });
  });
});

const typeScript = (streaming) => `import type { AgentCard } from '@a2a-js/sdk';
import manifest from '../package.json';

export const card: AgentCard = {
  protocolVersion: '0.3.0',
  name: 'billing',
  description: 'Issues invoices and refunds for the web shop',
  version: manifest.version,
  url: 'https://billing.acme.dev/a2a',
  capabilities: { streaming: ${streaming} },
  defaultInputModes: ['text/plain'],
  defaultOutputModes: ['text/plain'],
  skills: [{ id: 'refund', name: 'Refund', description: 'Returns a captured payment', tags: ['billing'] }],
};
`;

it.concurrent('a stamped version is suggested in the file that `versionFrom` names', async () => {
  const project = (version) => ({ 'pyproject.toml': `[project]\nname = "billing"\nversion = "${version}"\n` });
  const stamped = (streaming) => ({ [MAIN]: mainPy(pythonCard({ version: '${VERSION}', streaming })) });
  const base = { ...PYTHON, ...stamped('True'), ...project('1.4.2'), [CONFIG]: { versionFrom: 'pyproject.toml' } };
  const pull = (await cloned.createProject(base)).open({ ...stamped('False'), ...project('1.4.3') });
  expect(placeOf(expectBlock(await pull.check()).errors, 'version-not-bumped')).toEqual(['pyproject.toml:3']);
  pull.takeSuggestions();
  expectPass(await pull.check());
});

it.concurrent('a TypeScript agent is told its version in package.json', async () => {
  const manifest = (version) => ({ 'package.json': { name: 'billing', version } });
  const { open } = await createProject({ ...manifest('1.4.2'), 'src/card.ts': typeScript(true) });
  const pull = open({ 'src/card.ts': typeScript(false) });
  const { commands } = expectBlock(await pull.check());
  expect(placeOf(commands, 'version-not-bumped')).toEqual(['package.json:3']);
  const line = lineOf(typeScript(false), 'streaming');
  expect(placeOf(commands, 'capability-removed')).toEqual([`src/card.ts:${line}`]);
  expect(pull.reviewComments).toContainEqual(expect.objectContaining({ path: 'src/card.ts', line }));
  expect(pull.comments[0].body).toContain(`/edit/${pull.branch}/package.json#L3`);

  pull.push(manifest('1.5.0'));
  expectBlock(await pull.check());
  const offered = pull.reviewComments.filter(({ body }) => suggestionIn(body));
  expect(offered.map(({ path, body }) => [path, suggestionIn(body)])).toEqual([
    ['package.json', '  "version": "2.0.0"'],
  ]);
  pull.takeSuggestions();
  expectPass(await pull.check());
});
