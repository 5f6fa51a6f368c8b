// Code that changes a value away from where it is written must never leave the written value read.
import { describe, expect, test } from 'vitest';
import { onlyCard } from './support.js';

const READ = { version: '1.0.0', ids: ['a'], unread: [] };

function expectUnread(card, key) {
  expect(card.unread).toContain(`/${key}`);
  expect(card.document[key]).toBeUndefined();
}

describe("Go's defer", () => {
  const CARD = '&a2a.AgentCard{Name: "n", Version: "1.0.0", Skills: []a2a.AgentSkill{{ID: "a"}}}';
  const build = (body, result = '*a2a.AgentCard') =>
    onlyCard({
      'main.go': `package main\nimport "github.com/a2aproject/a2a-go/a2a"\nfunc stamp(c *a2a.AgentCard) { c.Version = "2.0.0" }
func build() ${result} {\n${body}\n}\nfunc main() { a2asrv.NewStaticAgentCardHandler(build()) }`,
    });

  test.each([
    ['a closure', `c := ${CARD}\ndefer func() { c.Version = "2.0.0" }()\nc.Version = "1.1.0"\nreturn c`],
    ['a helper', `c := ${CARD}\nif late() { defer stamp(c) }\nreturn c`],
    ['a named result', `defer func() { c.Version = "2.0.0" }()\nreturn ${CARD}`, '(c *a2a.AgentCard)'],
  ])('%s', async (_, ...source) => {
    expect(await build(source[0], source[1])).toMatchObject({ ids: ['a'], unread: ['/version'] });
  });

  test('an append', async () => {
    const late = 'defer func() { c.Skills = append(c.Skills, a2a.AgentSkill{ID: "b"}) }()';
    expectUnread(await build(`c := ${CARD}\n${late}\nreturn c`), 'skills');
  });

  test('one that leaves the card alone', async () => {
    expect(await build(`c := ${CARD}\ndefer mu.Unlock()\ndefer func() { log.Print(c) }()\nreturn c`)).toMatchObject(
      READ,
    );
  });
});

describe("JavaScript's var", () => {
  const after = (body) =>
    onlyCard({
      'main.js': `var v = '1.0.0';\n${body}\nconst agentCard = { name: 'n', version: v, defaultInputModes: ['text'], skills: [{ id: 'a' }] };`,
    });

  test.each([
    [`{ var v = '2.0.0'; }`, '2.0.0'],
    [`{ var { v } = { v: '2.0.0' }; }`, '2.0.0'],
    [`for (var v of ['2.0.0']) {}`, '2.0.0'],
    ['var v;', '1.0.0'],
    [`{ let v = '2.0.0'; }`, '1.0.0'],
    [`function f() { { var v = '2.0.0'; } } f();`, '1.0.0'],
  ])('%s', async (body, version) => {
    expect(await after(body)).toMatchObject({ version, unread: [] });
  });

  test('declared again under a condition', async () => {
    expectUnread(await after(`if (process.env.B) { var v = '2.0.0'; }`), 'version');
  });
});

const python = (body, others = {}) =>
  onlyCard({
    'main.py': `from functools import lru_cache, wraps\nfrom a2a.types import AgentCard, AgentSkill\n${body}`,
    ...others,
  });
const pythonCard = (version = '"1.0.0"', skills = '[AgentSkill(id="a")]') =>
  `AgentCard(name="n", version=${version}, skills=${skills})`;

describe("Python's decorators", () => {
  const ROUTE = '@app.get("/.well-known/agent.json")';
  const own = (...lines) =>
    `def own(f):\n  @wraps(f)\n  def wrapper(*a, **k):\n    ${lines.join('\n    ')}\n  return wrapper\n`;
  const STAMP = own('c = f(*a, **k)', 'c.version = "2.0.0"', 'return c');
  const served = (decorator) =>
    `${decorator}\ndef make(): return ${pythonCard()}\nA2AStarletteApplication(agent_card=make())`;

  test.each([
    ['changes the card', STAMP + served('@own')],
    ['is in another module', `from marks import own\n${served('@own')}`],
    ['is of an unknown library', `import stamps\n${served('@stamps.versioned("2.0.0")')}`],
    ['stands under a route', `${STAMP}${ROUTE}\n@own\ndef card(): return ${pythonCard()}`],
    ['is on a method', `${STAMP}class A:\n  @own\n  def card(self): return ${pythonCard()}\nA2AServer(A().card())`],
    ['changes a text', `${own('return f(*a, **k) + "-rc"')}@own\ndef v(): return "1.0.0"\ncard = ${pythonCard('v()')}`],
    [
      'changes an argument',
      `${own('k["x"] = "2.0.0"', 'return f(*a, **k)')}@own\ndef v(x="1.0.0"): return x\ncard = ${pythonCard('v()')}`,
    ],
  ])('one that %s', async (_, body) => {
    expectUnread(await python(body, { 'marks.py': STAMP }), 'version');
  });

  test.each([
    ['a route', `${ROUTE}\ndef card(): return ${pythonCard()}`],
    ['a cache', served('@lru_cache(maxsize=1)')],
    ['a static method', `class A:\n  @staticmethod\n  def card(): return ${pythonCard()}\nA2AServer(A.card())`],
    ['a property', `class A:\n  @property\n  def card(self): return ${pythonCard()}\nA2AServer(A().card)`],
    ['a wrapper that logs', own('print(f.__name__)', 'return f(*a, **k)') + served('@own')],
    ['a wrapper that keeps the result', own('r = await f(*a, **k)', 'print("done")', 'return r') + served('@own')],
    ['a register', `def own(key):\n  def add(f): return f\n  return add\n${served('@own("k")')}`],
    [
      'a guard on a route',
      `${own('if denied(): return 401', 'return f(*a, **k)')}${ROUTE}\n@own\ndef card(): return ${pythonCard()}`,
    ],
  ])('%s leaves the card read', async (_, body) => {
    expect(await python(body)).toMatchObject(READ);
  });
});

test("an append after Python's SDK copied the list offers no skill", async () => {
  const made = `skills = [AgentSkill(id="a")]\ncard = ${pythonCard(undefined, 'skills')}\n`;
  expect(await python(`${made}skills.append(AgentSkill(id="b"))`)).toMatchObject({ ids: ['a'], unread: ['/skills'] });
  expect(await python(`${made}card.skills.append(AgentSkill(id="b"))`)).toMatchObject({ ids: ['a', 'b'], unread: [] });
});

test.each([
  'var o = new AgentOptions(); builder.Configuration.GetSection("Agent").Bind(o);',
  'var o = new AgentOptions(); builder.Configuration.Bind("Agent", o);',
  'var o = builder.Configuration.GetSection("Agent").Get<AgentOptions>() ?? new AgentOptions();',
])("C#'s binding hides the class's default: %s", async (body) => {
  const card = await onlyCard({
    'Program.cs': `using A2A;\n${body}\nAgentCard card = new() { Name = "n", Version = o.Version, Skills = [new() { Id = "a" }] };`,
    'AgentOptions.cs': 'class AgentOptions { public string Version { get; set; } = "1.0.0"; }',
    'App.csproj': '',
    'appsettings.json': '{ "Agent": { "Version": "2.0.0" } }',
  });
  expectUnread(card, 'version');
});

test("C#'s injected options may have been bound", async () => {
  const card = await onlyCard({
    'Cards.cs': `using A2A; class AgentOptions { public string Version { get; set; } = "1.0.0"; }
      class Cards { AgentCard Make(AgentOptions o) => new() { Name = "n", Version = o.Version, Skills = [new() { Id = "a" }] }; }`,
  });
  expectUnread(card, 'version');
});
