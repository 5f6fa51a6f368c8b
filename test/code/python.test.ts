import { describe, expect, test } from 'vitest';
import { cardsIn, literalAt, onlyCard, read } from './support.js';

const HEAD = `import os
from a2a.types import *
def skill(id, **more): return AgentSkill(id=id, name=id, description="d", tags=[], **more)
`;
const card = (fields = 'skills=skills') => `AgentCard(name="n", ${fields})`;
const main = (body, others = {}) => onlyCard({ 'app/main.py': HEAD + body, ...others });

describe('skills', () => {
  test.each([
    ['a local', 'skills = [skill("a"), skill("b")]'],
    ['append and extend', 'skills = []\nskills.append(skill("a"))\nskills.extend([skill("b")])'],
    ['+ and +=', 'skills = [skill("a")] + []\nskills += [skill("b")]'],
    ['a spread', 'first = (skill("a"),)\nskills = [*first, skill("b")]'],
    ['insert and pop', 'skills = [skill("b"), skill("c")]\nskills.insert(0, skill("a"))\nskills.pop()'],
    ['a comprehension', 'skills = [skill(n) for n in ["a", "x", "b"] if n != "x"]'],
    ['items of a dict', 'T = {"a": 1, "b": 2}\nskills = [skill(k) for k, v in T.items()]'],
    [
      'a loop with continue and break',
      'skills = []\nfor n in "a x b y z".split():\n  if n == "x": continue\n  if n == "y": break\n  skills.append(skill(n))',
    ],
    ['map', 'skills = list(map(skill, sorted({"b", "a"})))'],
    ['a generator', 'def each():\n  yield skill("a")\n  yield from [skill("b")]\nskills = list(each())'],
    ['functions as tools', 'def a(): pass\ndef b(): pass\nskills = [skill(f.__name__) for f in (a, b)]'],
    [
      'decorated tools',
      'from langchain_core.tools import tool\n@tool\ndef a(): pass\n@tool\ndef b(): pass\nskills = [skill(t.name) for t in [a, b]]',
    ],
    [
      'an enum',
      'from enum import Enum\nclass K(str, Enum):\n  A = "a"\n  B = "b"\nskills = [skill(k.value) for k in K]',
    ],
    [
      'dataclasses',
      'from dataclasses import dataclass\n@dataclass\nclass T:\n  key: str\n  on: bool = True\nskills = [skill(t.key) for t in [T("a"), T("x", False), T(key="b")] if t.on]',
    ],
    ['a helper that fills the list', 'def fill(into): into.append(skill("b"))\nskills = [skill("a")]\nfill(skills)'],
    ['a condition', 'skills = [skill("a")]\nif os.getenv("B", "no") == "yes":\n  skills.append(skill("b"))'],
    ['either of two lists', 'skills = [skill("a")] if os.getenv("B") else [skill("a"), skill("b")]'],
    [
      'an early return',
      'def f():\n  s = [skill("a")]\n  if os.getenv("B"): return s\n  s.append(skill("b"))\n  return s\nskills = f()',
    ],
    ['a constant condition', 'ON = False\nskills = [skill("a"), skill("b")]\nif ON: skills.append(skill("c"))'],
    ['dicts', 'skills = [{"id": "a"}, AgentSkill(**dict(id="b"))]'],
    ['text operations', 'skills = [skill("A ".lower().strip()), skill("{}".format("%s" % "b"))]'],
    ['logging', 'skills = [skill("a"), skill("b")]\nprint(skills)\nlogger.info("%s", skills)'],
  ])('%s', async (_, body) => {
    expect(await main(`${body}\ncard = ${card()}`)).toMatchObject({ ids: ['a', 'b'], unread: [] });
  });

  test.each([
    ['an unknown call is spread', 'skills = [skill("a"), *plugins()]'],
    ['an unknown function gets the list', 'skills = [skill("a")]\nload_plugins(skills)'],
    ['a loop goes over something unknown', 'skills = [skill("a")]\nfor t in tools(): skills.append(skill(t.name))'],
    ['a loop counts', 'skills = [skill("a")]\nn = 0\nwhile more():\n  skills.append(skill(f"s{n}"))\n  n += 1'],
    ['one of two lists is changed later', 'one = [skill("a")]\nskills = one if on() else []\none.append(skill("b"))'],
    [
      'a decorator fills a registry',
      'skills = []\ndef offer(f):\n  skills.append(skill(f.__name__))\n  return f\n@offer\ndef a(): pass',
    ],
  ])('there may be more when %s', async (_, body) => {
    expect(await main(`${body}\ncard = ${card()}`)).toMatchObject({ ids: ['a'], unread: ['/skills'] });
  });

  test('an unread skill keeps its place', async () => {
    expect(await main(`card = ${card('skills=[other(), skill(name()), skill("c")]')}`)).toMatchObject({
      ids: [undefined, undefined, 'c'],
      unread: ['/skills/0', '/skills/1/id', '/skills/1/name'],
    });
  });

  test('an empty list of another module is there to be filled', async () => {
    const found = await main(`from .registry import SKILLS\ncard = ${card('skills=SKILLS')}`, {
      'app/registry.py': 'SKILLS = []',
    });
    expect(found.unread).toEqual(['/skills']);
  });

  test('a Pydantic schema is unread', async () => {
    const body = `class In(BaseModel):\n  q: str\ncard = ${card('skills=[{"id": "a", "inputSchema": In.model_json_schema()}]')}`;
    expect((await main(body)).unread).toEqual(['/skills/0/inputSchema']);
  });
});

describe('values', () => {
  const version = (body, others) => main(`${body}\ncard = ${card('skills=[skill("a")], version=v')}`, others);

  test.each([
    ['interpolation', 'major = 1\nv = f"{major}.2" ".3"'],
    ['join', 'v = ".".join(str(n) for n in (1, 2, 3))'],
    ['getenv', 'v = os.getenv("V", "1.2.3")'],
    ['environ.get and or', 'v = os.environ.get("V") or "1.2.3"'],
    ['a default that is set afterwards', 'v = os.getenv("V")\nif not v: v = "1.2.3"'],
    ['a class attribute', 'class A:\n  V = "1.2.3"\nclass B(A): pass\nv = B.V'],
    [
      'a property',
      'class A:\n  def __init__(self, v="1.2.3"): self._v = v\n  @property\n  def v(self): return self._v\nv = A().v',
    ],
    ['settings', 'from pydantic import Field\nclass S(BaseSettings):\n  v: str = Field(default="1.2.3")\nv = S().v'],
    [
      'a cached singleton',
      'class S:\n  v = "1.2.3"\n_s = None\ndef get():\n  global _s\n  if _s is None: _s = S()\n  return _s\nv = get().v',
    ],
    ['the same on both branches', 'if on(): v = "1.2.3"\nelse: v = "1.2.3"'],
    ['try', 'try: v = "1.2.3"\nexcept Exception: v = "0"'],
  ])('%s', async (_, body) => {
    expect(await version(body)).toMatchObject({ version: '1.2.3', unread: [] });
  });

  test.each([
    ['differs by branch', 'v = "1.0.0"\nif on(): v = "2.0.0"'],
    ['an unknown function may replace', 'd = {"v": "1.0.0"}\napply_overrides(d)\nv = d["v"]'],
    ['is in a replaced slice', 'x = ["1.0.0"]\nx[:] = other()\nv = x[0]'],
    ['has no default', 'v = os.environ["V"]'],
    ['is stamped', 'v = "dev"'],
    ['is a template', 'v = "${VERSION}"'],
    ['is of another package', 'from importlib.metadata import version\nv = version("other")'],
    ['is set in a loop', 'v = "1.0.0"\nfor x in xs():\n  if x:\n    v = "2.0.0"\n    break'],
  ])('a version that %s is unread', async (_, body) => {
    const found = await version(body);
    expect([found.version, found.unread]).toEqual([undefined, ['/version']]);
  });

  test.each([
    'from importlib.metadata import version, PackageNotFoundError\ntry: v = version("my_agent")\nexcept PackageNotFoundError: v = "0.0.0"',
    'import tomllib, pathlib\nwith open(pathlib.Path(__file__).parents[1] / "pyproject.toml", "rb") as f: v = tomllib.load(f)["project"]["version"]',
  ])('a version from pyproject.toml leads to its literal', async (body) => {
    const others = {
      'pyproject.toml': '[tool.x]\nversion = "1.2.3"\n[project]\nname = "my-agent"\nversion = \'1.2.3\'\n',
    };
    const found = await version(body, others);
    expect(found.origins.get('/version')).toMatchObject({ file: 'pyproject.toml', line: 5 });
    expect(literalAt(found, '/version', others)).toBe("'1.2.3'");
    expect(found.inputs).toContain('pyproject.toml');
  });

  test("an address's default stays unread, with its fixed parts", async () => {
    const found = await main(
      `host = os.getenv("HOST", "localhost")\ncard = ${card('skills=[skill("a")], url=f"http://{host}:{port()}/a2a"')}`,
    );
    expect(found.url).toBeUndefined();
    expect(found.part('/url').fixed).toEqual(['http://', ':', '/a2a']);
  });

  test('a command takes its arguments from the command line', async () => {
    const body = `@click.command()\n@click.option("--v", default="2.0.0")\ndef main(v, host="localhost"):\n  ${card('skills=[skill("a")], version=v, url=f"http://{host}/"')}\nmain()`;
    expect(await main(body)).toMatchObject({ version: '2.0.0', unread: ['/url'] });
  });

  test('a card behind a test of something that is set later is found', async () => {
    const body = `client = None\ndef main():\n  if client is None: return\n  ${card('skills=[skill("a")]')}`;
    expect((await main(body)).ids).toEqual(['a']);
  });

  test('a list that a private helper of the constructor fills is whole', async () => {
    const body = `class A:\n  def __init__(self):\n    self.s = []\n    self._fill()\n  def _fill(self): self.s.append(skill("a"))\n  def card(self): return ${card('skills=self.s')}`;
    expect(await main(body)).toMatchObject({ ids: ['a'], unread: [] });
  });

  test('an unread mode opens its list', async () => {
    const body = `modes = ["text/plain", mode()]\nif on(): modes.append("image/png")\ncard = ${card('skills=[skill("a")], default_input_modes=modes')}`;
    expect(await main(body)).toMatchObject({ defaultInputModes: ['text/plain'], unread: ['/defaultInputModes'] });
  });

  test('unknown keyword arguments leave every other field unread', async () => {
    const { unread, ids } = await main(`card = ${card('skills=[skill("a")], **extra()')}`);
    expect(ids).toEqual(['a']);
    expect(unread).toEqual(expect.arrayContaining(['/version', '/capabilities', '/security']));
  });
});

describe('changes after the card is made', () => {
  const made = `card = ${card('version="1.0.0", skills=[skill("a")], capabilities=AgentCapabilities()')}\n`;

  test('assignments and appends', async () => {
    const found = await main(
      `${made}card.version = "2.0.0"\ncard.skills.append(skill("b"))\ncard.capabilities.push_notifications = True`,
    );
    expect(found).toMatchObject({ version: '2.0.0', ids: ['a', 'b'], capabilities: { pushNotifications: true } });
  });

  test('in a function that may be called', async () => {
    const found = await main(`${made}def later():\n  card.version = "2.0.0"\n  card.skills.append(skill("b"))`);
    expect(found).toMatchObject({ ids: ['a', 'b'], unread: ['/version'] });
  });

  test('by a helper in another file', async () => {
    const found = await main(`from .more import finish\n${made}finish(card)`, {
      'app/more.py': 'def finish(c): c.version = "3.0.0"',
    });
    expect(found.version).toBe('3.0.0');
  });

  test('by the module that imports it', async () => {
    const found = await main(made, {
      'app/run.py': 'from .main import card as agent_card\nagent_card.version = "3.0.0"',
    });
    expect(found).toMatchObject({ path: 'app/main.py', version: '3.0.0' });
  });

  test('by an unknown function', async () => {
    expect((await main(`${made}add_plugin_skills(card)`)).unread).toEqual(['/skills']);
  });

  test('a served copy is the card', async () => {
    const found = await main(`${made}A2AStarletteApplication(agent_card=card.model_copy(update={"version": "2.0.0"}))`);
    expect(found.version).toBe('2.0.0');
  });

  test('the extended copy is not', async () => {
    const body = `${made}more = card.model_copy(update={"name": "x", "skills": []})\nA2AStarletteApplication(agent_card=card, extended_agent_card=more)`;
    expect(await main(body)).toMatchObject({ name: 'n', ids: ['a'] });
  });
});

describe('imports', () => {
  const skills = `${HEAD}\nSKILLS = [\n  skill("a"),\n  AgentSkill(id="b"),\n]`;

  test.each([
    ['from .parts.skills import SKILLS as s', 's'],
    ['from app.parts import skills', 'skills.SKILLS'],
    ['import app.parts.skills', 'app.parts.skills.SKILLS'],
    ['from parts.skills import *', 'SKILLS'],
    ['from .parts import EXPORTED', 'EXPORTED'],
  ])('%s', async (line, name) => {
    const others = { 'app/parts/skills.py': skills, 'app/parts/__init__.py': 'from .skills import SKILLS as EXPORTED' };
    const found = await main(`${line}\ncard = ${card(`skills=${name}`)}`, others);
    expect(found.ids).toEqual(['a', 'b']);
    expect(found.origins.get('/skills/1')).toMatchObject({ file: 'app/parts/skills.py', line: 7, column: 3 });
  });

  test('the SDK under any name', async () => {
    const text =
      'import a2a.types as t\nfrom a2a.types import AgentCard as C\nc = C(name="n", skills=[t.AgentSkill(id="a")])';
    expect((await onlyCard({ 'm.py': text })).ids).toEqual(['a']);
  });

  test('only what the card needs is read', async () => {
    const { asked } = await read({
      'main.py': `${HEAD}from agent import Agent\nfrom db import connect\nconnect()\ncard = ${card('skills=[skill("a")], default_input_modes=Agent.MODES')}`,
      'agent.py': 'from db import connect\nclass Agent:\n  MODES = ["text"]',
      'db.py': '',
    });
    expect(asked).toEqual({ read: ['main.py', 'agent.py'], searches: 0 });
  });

  test('a loaded file is part of the card', async () => {
    const body = `import yaml\nwith open(os.path.join(os.path.dirname(__file__), "parts.yaml")) as f: data = yaml.safe_load(f)\ncard = ${card('skills=[AgentSkill(**s) for s in data["skills"]]')}`;
    const found = await main(body, { 'app/parts.yaml': 'skills:\n  - id: a\n    input_modes: [text]\n' });
    expect(found.skills).toEqual([{ id: 'a', inputModes: ['text'] }]);
    expect(found.origins.get('/skills/0/id')).toMatchObject({ file: 'app/parts.yaml', line: 2 });
  });

  test.each([
    'AgentCard(**json.load(open("data/me.json")))',
    'AgentCard.model_validate_json(Path("data/me.json").read_text())',
  ])('%s makes the file the card', async (expression) => {
    const json = JSON.stringify({ name: 'n', url: 'u', version: '1.0.0', skills: [{ id: 'a' }] });
    const text = `${HEAD}import json\nfrom pathlib import Path\ncard = ${expression}\ncard.url = address()`;
    expect(await read({ 'main.py': text, 'data/me.json': json })).toMatchObject({
      cards: [],
      cardFiles: ['data/me.json'],
    });
  });
});

describe('factories', () => {
  const factory = `${HEAD}def make(name, ids, streaming=False):\n  return AgentCard(name=name, skills=[skill(i) for i in ids], capabilities=AgentCapabilities(streaming=streaming))\n`;
  const summary = (cards) => cards.map(({ path, line, name, ids }) => `${path}:${line} ${name} ${ids}`);

  test('one card for each caller', async () => {
    const cards = await cardsIn({
      'common.py': factory,
      'a/run.py': 'from common import make\nmake("A", ["a"], True)',
      'b/run.py': 'import common\ndef main():\n  serve(common.make(ids=["b"], name="B"))',
    });
    expect(summary(cards)).toEqual(['a/run.py:2 A a', 'b/run.py:3 B b']);
    expect(cards.map(({ capabilities }) => capabilities.streaming)).toEqual([true, false]);
  });

  test('callers in the same file', async () => {
    expect(summary(await cardsIn({ 'm.py': `${factory}make("A", ["a"])\nmake("B", ["b"])` }))).toEqual([
      'm.py:6 A a',
      'm.py:7 B b',
    ]);
  });

  test('a loop gives one card for each name, and one in all if the names are unread', async () => {
    const loop = (name) => ({ 'm.py': `${factory}for n in ["a", "b"]: make(${name}, [n])` });
    expect(summary(await cardsIn(loop('n')))).toEqual(['m.py:5 a a', 'm.py:5 b b']);
    expect(await cardsIn(loop('random(n)'))).toHaveLength(1);
  });

  test('subclasses', async () => {
    const cards = await cardsIn({
      'base.py': `${HEAD}class Base:\n  def __init__(self, name): self.name = name\n  def ids(self): raise NotImplementedError\n  def describe(self):\n    return AgentCard(name=self.name, skills=[skill(i) for i in self.ids()])`,
      'a.py':
        'from base import Base\nclass A(Base):\n  def __init__(self): super().__init__("A")\n  def ids(self): return ["a"]',
      'b.py': 'from base import Base\nclass B(Base):\n  def ids(self): return ["b"]\nB("B")',
    });
    expect(summary(cards)).toEqual(['a.py:2 A a', 'b.py:4 B b']);
  });

  test('a card that only takes its address stays where it is written, with no search', async () => {
    const { cards, asked } = await read({
      'card.py': `${HEAD}def build_card(url): return ${card('url=url, skills=[skill("a")]')}`,
      'main.py': 'from card import build_card\nbuild_card(address())',
    });
    expect([cards.map(({ path }) => path), asked.searches]).toEqual([['card.py'], 0]);
  });
});

describe('what the SDK serves', () => {
  test('0.3', async () => {
    const found =
      await main(`card = AgentCard(name="n", skills=[skill("a")], provider=None, preferred_transport=TransportProtocol.http_json,
      security_schemes={"my_key": SecurityScheme(root=APIKeySecurityScheme(in_=In.header, name="X-Key"))}, security=[{"my_key": []}])`);
    expect(found.document).toEqual({
      name: 'n',
      skills: found.skills,
      preferredTransport: 'HTTP+JSON',
      securitySchemes: { my_key: { type: 'apiKey', in: 'header', name: 'X-Key' } },
      security: [{ my_key: [] }],
    });
    expect(found.part('/protocolVersion').expression).toBe('SDK default');
  });

  test('1.x', async () => {
    const found =
      await main(`card = AgentCard(name="n", supported_interfaces=[AgentInterface(url="u", protocol_binding="GRPC", protocol_version="1.0")],
      security_schemes={"b": SecurityScheme(http_auth_security_scheme=HTTPAuthSecurityScheme(scheme="bearer"))},
      security_requirements=[SecurityRequirement(schemes={"b": StringList(list=["read"])})])\ncard.skills.add(id="a")\ncard.capabilities.streaming = True`);
    expect(found).toMatchObject({
      ids: ['a'],
      capabilities: { streaming: true },
      securitySchemes: { b: { httpAuthSecurityScheme: { scheme: 'bearer' } } },
      securityRequirements: [{ schemes: { b: { list: ['read'] } } }],
      unread: [],
    });
  });

  test('a plain dict keeps its keys, unless the SDK gets it', async () => {
    const data = 'data = {"name": "n", "default_input_modes": ["text"], "skills": [{"id": "a"}]}\n';
    expect((await main(data)).document).toHaveProperty('default_input_modes');
    expect((await main(`${data}AgentCard.model_validate(data)`)).document).toHaveProperty('defaultInputModes');
  });

  test("a model of the project's own", async () => {
    const text = `from pydantic import Field\nclass Skill(BaseModel):\n  id: str\nclass AgentCard(BaseModel):\n  name: str\n  version: str = "0.1.0"\n  modes: list = Field(default_factory=lambda: ["text"], alias="defaultInputModes")\n  skills: list\nc = AgentCard(name="n", skills=[Skill(id="a")])`;
    expect((await onlyCard({ 'm.py': text })).document).toEqual({
      name: 'n',
      version: '0.1.0',
      defaultInputModes: ['text'],
      skills: [{ id: 'a' }],
    });
  });
});

describe('the expression of an unread part', () => {
  const expressionOf = async (body, others?) => (await main(body, others)).part('/skills').expression;
  const base = `from lib import load\ncard = ${card('skills=[skill(t.name) for t in load("x", deep=True)]')}`;

  test.each([
    [
      'renamed and reformatted',
      `import lib\nfound = lib.load(\n  'x',  # why\n  deep = True)\ncard = ${card('skills=[skill(tool.name) for tool in found]')}`,
    ],
    [
      'as a loop in a helper',
      `from lib import load\ndef f(k):\n  out = []\n  for t in load(k, deep=True): out.append(skill(t.name))\n  return out\ncard = ${card('skills=f("x")')}`,
    ],
    ['in another file', `from .other import S\ncard = ${card('skills=S')}`],
  ])('is the same when %s', async (_, body) => {
    const others = { 'app/other.py': `${HEAD}from lib import load\nS = [skill(t.name) for t in load("x", deep=True)]` };
    expect(await expressionOf(body, others)).toBe(await expressionOf(base));
  });

  test.each([
    ['"x"', '"y"'],
    ['t.name', 't.key'],
    ['deep=True', 'deep=False'],
  ])('differs when %s becomes %s', async (from, to) => {
    expect(await expressionOf(base.replace(from, to))).not.toBe(await expressionOf(base));
  });
});
