import { describe, expect, test } from 'vitest';
import { cardsIn, literalAt, onlyCard, read } from './support.js';

const HEAD = `import type { AgentCard } from '@a2a-js/sdk';\nconst skill = (id: string) => ({ id, name: id, description: 'd', tags: [] });\n`;
const card = (fields = 'skills') => `{ name: 'n', defaultInputModes: ['text'], ${fields} }`;
const main = (body, others = {}) => onlyCard({ 'src/main.ts': HEAD + body, ...others });

describe('skills', () => {
  test.each([
    ['push and unshift', `const skills = [skill('b')]; skills.unshift(skill('a')); skills.push(...[]);`],
    ['a spread and concat', `const skills = [...[skill('a')]].concat([skill('b')]);`],
    ['map and filter', `const skills = (['a', 'x', 'b'] as const).filter((n) => n !== 'x').map((n) => skill(n));`],
    [
      'entries',
      `const T = { a: { on: true }, b: {} }; const skills = Object.entries(T).map(([id, { on = false }]) => ({ id, on }));`,
    ],
    [
      'for of and forEach',
      `const skills = (() => { const skills = []; for (const n of ['a']) skills.push(skill(n)); ['b'].forEach((n) => { skills.push(skill(n)); }); return skills; })();`,
    ],
    [
      'a counted loop',
      `const ids = ['a', 'b']; const skills = []; for (let i = 0; i < ids.length; i++) skills.push(skill(ids[i]));`,
    ],
    ['a simple pattern', `const skills = ['a  ', '_b'].map((n) => skill(n.replace(/[^a-z]+/g, '')));`],
    ['an enum', `enum K { A = 'a', B = 'b' } const skills = Object.values(K).map(skill);`],
    ['a Map', `const m = new Map([['a', skill('a')]]); m.set('b', skill('b')); const skills = Array.from(m.values());`],
    [
      'a class',
      `class T { static readonly ID = 'a'; constructor(private id = T.ID) {} get skill() { return skill(this.id); } } const skills = [new T().skill, new T('b').skill];`,
    ],
    ['a conditional spread', `const skills = [skill('a'), ...(process.env.B ? [skill('b')] : [])];`],
    ['filter(Boolean)', `const skills = [skill('a'), process.env.B && skill('b'), null].filter(Boolean);`],
    [
      'a switch',
      `function of(k) { switch (k) { case 1: case 2: return 'a'; default: return 'b'; } } const skills = [2, 3].map((k) => skill(of(k)));`,
    ],
    [
      'a hoisted function',
      `const skills = await later(); async function later() { return Object.freeze([skill('a'), skill(\`\${'b'}\`)]); }`,
    ],
    [
      'flatMap and reduce',
      `const skills = [['a'], ['b']].flatMap((x) => x).reduce((all, id) => [...all, skill(id)], []);`,
    ],
  ])('%s', async (_, body) => {
    expect(await main(`${body}\nconst card: AgentCard = ${card()};`)).toMatchObject({ ids: ['a', 'b'], unread: [] });
  });

  test.each([
    ['a map over something unknown', `const skills = [skill('a'), ...tools.map((t) => skill(t.name))];`],
    ['a forEach over something unknown', `const skills = [skill('a')]; tools().forEach((t) => skills.push(skill(t)));`],
    ['an exported function that adds', `const skills = [skill('a')]; export function register(s) { skills.push(s); }`],
    ['a counted loop', `const skills = [skill('a')]; for (let i = 0; i < n; i++) skills.push(skill('s' + i));`],
  ])('there may be more after %s', async (_, body) => {
    const found = await main(`${body}\nconst card = ${card()};`);
    expect(found.ids[0]).toBe('a');
    expect(found.ids.filter(Boolean)).toEqual(['a']);
    expect(found.unread).toContain('/skills');
  });

  test('a Zod schema is unread', async () => {
    const found = await main(
      `import { z } from 'zod'; const c = ${card(`skills: [{ id: 'a', inputSchema: z.toJSONSchema(z.object({})) }]`)};`,
    );
    expect(found.unread).toEqual(['/skills/0/inputSchema']);
  });
});

describe('values', () => {
  const fields = (text) => card(`skills: [skill('a')], ${text}`);

  test.each([
    "process.env.V ?? '1.2.3'",
    "process.env['V'] || '1.2.3'",
    "[1, 2, 3].join('.')",
    "(({ v = '1.2.3' }) => v)({})",
    "(({ V = '1.2.3' }) => V)(process.env)",
  ])('%s', async (value) => {
    expect((await main(`const c = ${fields(`version: ${value}`)};`)).version).toBe('1.2.3');
  });

  test.each([
    "import pkg from '../package.json' with { type: 'json' }; const { version } = pkg;",
    "import { version } from '../package.json';",
    "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url); const { version } = require('../package.json');",
    "import { readFileSync } from 'node:fs'; const version = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).version;",
    "import fs from 'fs'; import * as path from 'path'; const { version } = JSON.parse(fs.readFileSync(path.join(__dirname, '..', 'package.json')).toString());",
    "const version = process.env.npm_package_version ?? '0.0.0';",
  ])('a version from package.json: %s', async (body) => {
    const others = { 'package.json': '\uFEFF{\r\n  "version": "1.2.3"\r\n}' };
    const found = await main(`${body}\nconst c = ${fields('version')};`, others);
    expect(literalAt(found, '/version', others)).toBe('"1.2.3"');
  });

  test('a spread overrides what stands before it, and not what follows', async () => {
    const found = await main(`const c = { version: '1.0.0', ...other(), ...${fields("url: 'u'")} };`);
    expect(found).toMatchObject({
      name: 'n',
      url: 'u',
      ids: ['a'],
      unread: expect.arrayContaining(['/version', '/security']),
    });
  });

  test('a field under a condition is unread, and its neighbours are read', async () => {
    const body = `const c = ${fields(`...(on() && { security: [{ k: [] }] }), capabilities: on() ? { streaming: true } : { streaming: true, pushNotifications: true }`)};`;
    expect(await main(body)).toMatchObject({
      capabilities: { streaming: true },
      unread: ['/security', '/capabilities/pushNotifications'],
    });
  });

  test('a variable that a function sets is unread', async () => {
    const body = `let version = '1.0.0'; export const set = (v) => { version = v; }; export const get = () => (${fields('version')});`;
    expect((await main(body)).unread).toEqual(['/version']);
  });

  test('a callback may change what is around it', async () => {
    const body = `function f() { let version = '1.0.0'; const skills = [skill('a')]; walk((x) => { version = x; skills.push(x); }); return ${card('version, skills: [...skills]')}; }`;
    expect((await main(body)).unread).toEqual(['/version', '/skills']);
  });

  test('its type makes a small object a card', async () => {
    expect((await main(`const c: AgentCard = { name: 'n', skills: [skill('a')] };`)).ids).toEqual(['a']);
  });

  test('assign and delete', async () => {
    const found = await main(
      `const c = ${fields("version: '1.0.0', iconUrl: 'i'")}; Object.assign(c, { version: '2.0.0' }); delete c.iconUrl;`,
    );
    expect([found.version, found.iconUrl]).toEqual(['2.0.0', undefined]);
  });

  test('the wrappers of 1.x are unwrapped', async () => {
    const found = await main(
      `const c = ${fields(`securitySchemes: { k: { scheme: { $case: 'httpAuthSecurityScheme', value: { scheme: 'bearer' } } } }, provider: undefined`)};`,
    );
    expect(found.securitySchemes).toEqual({ k: { httpAuthSecurityScheme: { scheme: 'bearer' } } });
    expect(found.document).not.toHaveProperty('provider');
  });

  test('the copy that a route serves is the card, where it is first written', async () => {
    const found = await main(
      `const c = ${fields("url: 'u'")};\napp.get('/.well-known/agent-card.json', (req, res) => res.json({ ...c, url: \`https://\${req.host}/a2a\` }));`,
    );
    expect([found.line, found.part('/url').fixed]).toEqual([3, ['https://', '/a2a']]);
  });
});

describe('imports', () => {
  const list = `[{ id: 'a' }]`;

  test.each([
    ["import { skills } from './skills.js';", { 'src/skills.ts': `export const skills = ${list};` }],
    ["import skills from './skills';", { 'src/skills/index.ts': `export default ${list};` }],
    [
      "import * as all from './index'; const { skills } = all;",
      {
        'src/index.ts': "export * from './a';",
        'src/a.ts': "export { s as skills } from './b';",
        'src/b.ts': `const s = ${list}; export { s };`,
      },
    ],
    ["const { skills } = require('./skills');", { 'src/skills.js': `module.exports = { skills: ${list} };` }],
    ["const { skills } = await import('./skills.cjs');", { 'src/skills.cjs': `exports.skills = ${list};` }],
    ["import { skills } from '@/lib/skills';", { 'src/lib/skills.ts': `export const skills = ${list};` }],
    [
      "import { skills } from '@app/skills';",
      {
        'tsconfig.json': '{ "compilerOptions": { "paths": { "@app/*": ["lib/*"] } } }',
        'lib/skills.ts': `export const skills = ${list};`,
      },
    ],
    [
      "import { skills } from '@org/shared';",
      {
        'packages/s/package.json': '{ "name": "@org/shared" }',
        'packages/s/src/index.ts': `export const skills = ${list};`,
      },
    ],
    ["import skills from './list.json';", { 'src/list.json': '[{ "id": "a" }]' }],
  ])('%s', async (line, others) => {
    expect(await main(`${line}\nconst c = ${card()};`, others)).toMatchObject({ ids: ['a'], unread: [] });
  });

  test('an imported card is its file', async () => {
    const files = {
      'main.js': "import agentCard from './card.json';\nnew DefaultRequestHandler({ ...agentCard, url: address() });",
      'card.json': JSON.stringify({ name: 'n', url: 'u', version: '1.0.0', skills: [] }),
    };
    expect(await read(files)).toMatchObject({ cards: [], cardFiles: ['card.json'] });
  });
});

test('a factory gives one card for each caller, and its options are no card', async () => {
  const cards = await cardsIn({
    'make.ts': `export function make(o: Options): AgentCard { return { name: o.name, version: o.version ?? '1.0.0', url: o.url, skills: o.skills, capabilities: { streaming: true, ...o.capabilities } }; }`,
    'a.ts':
      "import { make } from './make'; make({ name: 'A', skills: [{ id: 'a' }], capabilities: { streaming: false } });",
    'b.js':
      "import { make } from './make.js'; export default () => make({ name: 'B', version: '2.0.0', skills: [{ id: 'b' }] });",
  });
  expect(cards).toMatchObject([
    { path: 'a.ts', name: 'A', version: '1.0.0', capabilities: { streaming: false } },
    { path: 'b.js', language: 'javascript', name: 'B', version: '2.0.0', capabilities: { streaming: true } },
  ]);
});
