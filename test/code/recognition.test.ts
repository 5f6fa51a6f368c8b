import { describe, expect, test } from 'vitest';
import { isManifest, isOwnSource, languageOf, mayHoldCard } from '../../src/sources/code/hints.js';
import { cardsIn, read } from './support.js';

const PYTHON = 'from a2a.types import AgentCard, AgentSkill\n';
const WHOLE = `name: 'n', url: 'u', version: '1.0.0', defaultInputModes: ['text'], skills: [{ id: 'a' }]`;

describe('look-alikes are returned with a doubt', () => {
  test.each([
    ['a fetched card', 'c.py', `${PYTHON}def get(r): return AgentCard(**r.json())`, /no skill/],
    [
      'a conversion',
      'c.py',
      `${PYTHON}def convert(c): return AgentCard(name=c.name, url=c.url, version=c.version, skills=c.skills)`,
      /copied/,
    ],
    [
      'a fallback',
      'c.py',
      `${PYTHON}try: c = fetch()\nexcept Exception: c = AgentCard(name="n", skills=[AgentSkill(id="a")])`,
      /fallback/,
    ],
    [
      "a client's copy",
      'c.py',
      `${PYTHON}A2AClient(agent_card=AgentCard(name="n", skills=[AgentSkill(id="a")]))`,
      /client/,
    ],
    ['a form', 'Form.tsx', `const Form = () => { const [agentCard] = useState({ ${WHOLE} }); return <p />; };`, /UI/],
    [
      'a record',
      'r.ts',
      `const row = (agentCard) => ({ status: 'up', name: agentCard.name, url: 'u', version: '1', skills: [] });`,
      /status/,
    ],
  ])('%s', async (_, path, text, doubt) => {
    expect((await read({ [path]: text })).cards.map((card) => card.doubt)).toEqual([expect.stringMatching(doubt)]);
  });
});

test.each([
  ['a type', 't.ts', 'interface AgentCard { name: string; skills: Skill[] }'],
  ['a class', 't.py', 'class AgentCard(BaseModel):\n  name: str = "n"\n  skills: list = []'],
  ['a comment', 'c.js', `// const agentCard = { ${WHOLE} };`],
  [
    'a JSON Schema',
    's.js',
    `const agentCard = { name: { type: 'string' }, url: {}, version: {}, skills: { type: 'array' } };`,
  ],
  ['a test', 'card.test.ts', `const agentCard = { ${WHOLE} };`],
])('%s is no card', async (_, path, text) => {
  expect((await read({ [path]: text })).cards).toEqual([]);
});

test('being served settles it', async () => {
  const route = `${PYTHON}@app.get("/.well-known/agent.json")\ndef card(c): return AgentCard(name=c.name, url=c.url, version=c.version, skills=c.skills)`;
  expect(
    await cardsIn({ 'a.py': route, 'b.py': `${PYTHON}A2AStarletteApplication(agent_card=AgentCard(**load()))` }),
  ).toHaveLength(2);
});

test('a file may hold several cards, and a summary of one is none', async () => {
  const text = `const a = { ${WHOLE} };\nconst b = { ...a, name: 'm' };\nlog({ name: a.name, url: a.url, version: a.version, skills: a.skills });`;
  expect((await cardsIn({ 'a.js': text })).map(({ name, line }) => [name, line])).toEqual([
    ['n', 1],
    ['m', 2],
  ]);
});

describe('unguarded agents', () => {
  test.each([
    ['a.py', 'from google.adk.a2a.utils.agent_to_a2a import to_a2a as serve\napp = serve(agent)', /ADK's to_a2a/],
    [
      'a.py',
      'from google.adk.a2a.utils.agent_card_builder import AgentCardBuilder\nasync def f(a): return await AgentCardBuilder(agent=a).build()',
      /AgentCardBuilder/,
    ],
    ['a.py', 'from strands.multiagent.a2a import A2AServer\nA2AServer(agent=agent).serve()', /Strands/],
    ['a.py', 'from pydantic_ai import Agent\napp = Agent("model").to_a2a()', /Pydantic AI/],
    [
      'a.ts',
      "import { Mastra } from '@mastra/core/mastra';\nexport const m = new Mastra({ agents: { a } });",
      /Mastra/,
    ],
    ['a.go', 'package a; import "google.golang.org/adk/cmd/launcher/web/a2a"\nfunc f() { a2a.NewLauncher() }', /ADK/],
    ['a.py', 'from python_a2a import A2AServer, agent\n@agent(name="n")\nclass W(A2AServer): pass', /@agent/],
    ['a.py', 'from python_a2a import A2AServer, run_server\nrun_server(A2AServer())', /python-a2a/],
    ['a.py', 'from bedrock_agentcore.runtime import serve_a2a\nserve_a2a(executor)', /AgentCore/],
    ['a.ts', "import { toA2a } from '@google/adk';\nawait toA2a(agent);", /ADK/],
    ['a.cs', 'var app = Build();\napp.MapA2A(agent, "/a2a");', /MapA2A/],
    ['A.kt', 'import x.AgentCard\nval card = AgentCard(name = "n", skills = listOf())', /Kotlin/],
    ['a.rs', 'fn card() -> AgentCard {\n AgentCard { skills: vec![] } }', /Rust/],
  ])('%s: %s', async (path, text, reason) => {
    expect((await read({ [path]: text })).unguarded).toEqual([
      { path, line: 2, reason: expect.stringMatching(reason) },
    ]);
  });

  test.each([
    ['a.py', 'from google.adk.a2a.utils.agent_to_a2a import to_a2a\nto_a2a(agent, agent_card="agent.json")'],
    ['a.py', '# agent.to_a2a()'],
    ['a.rs', 'pub struct AgentCard { skills: Vec<Skill> }'],
  ])('not %s: %s', async (path, text) => {
    expect((await read({ [path]: text })).unguarded).toEqual([]);
  });
});

test('hints', () => {
  const foreign = [
    'tests/a.py',
    'a/test_b.py',
    'a_test.go',
    'a.spec.ts',
    'a.d.ts',
    'a.min.js',
    'x/dist/a.js',
    'vendor/a.go',
    'A.Tests/B.cs',
    'src/test/java/A.java',
    'CardTest.java',
  ];
  expect(foreign.filter(isOwnSource)).toEqual([]);
  expect(['contest/latest.py', 'src/main/java/com/acme/build/A.java', 'examples/a.ts'].every(isOwnSource)).toBe(true);
  expect(['a.mjs', 'a.tsx', 'a.kt', 'py'].map(languageOf)).toEqual(['javascript', 'typescript', undefined, undefined]);
  expect(['a/package.json', 'go.mod', 'my-package.json'].map(isManifest)).toEqual([true, true, false]);
  expect(mayHoldCard('a.py', 'def show(card: AgentCard): print(card.name)')).toBe(false);
});
