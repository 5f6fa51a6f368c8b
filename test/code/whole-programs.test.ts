// Cards whose values are decided away from the expression that makes them.
import { describe, expect, test } from 'vitest';
import { mayHoldCard } from '../../src/sources/code/hints.js';
import { cardsIn, onlyCard } from './support.js';

const PYTHON = 'from a2a.types import *\ndef skill(id): return AgentSkill(id=id)\n';
const card = (fields) => `AgentCard(name="n", ${fields})`;
const python = (body, others = {}) => ({ 'app/main.py': PYTHON + body, ...others });
const script = (body) => ({ 'a.ts': `const skill = (id) => ({ id });\n${body}` });
const literal = (fields) => `{ name: 'n', defaultInputModes: [], ${fields} }`;
const java = (members, others = {}) => ({
  'src/main/java/A.java': `import io.a2a.spec.*;\nclass A { static AgentSkill skill(String id) { return AgentSkill.builder().id(id).build(); }\n${members} }`,
  ...others,
});
const both = card('skills=[skill("a"), skill("b")]');

test.each([
  [
    'partial',
    python(
      `import functools\nmake = functools.partial(AgentCard, name="n", skills=[])\nmake(skills=[skill("a"), skill("b")])`,
    ),
  ],
  ['re.sub', python(`import re\n${card('skills=[skill(re.sub(r"[^a-z]+", "", n)) for n in ("a 1", "-b")]')}`)],
  ['sum', python(card('skills=sum([[skill("a")], [skill("b")]], [])'))],
  [
    'from_iterable',
    python(`from itertools import chain\n${card('skills=list(chain.from_iterable([[skill("a")], [skill("b")]]))')}`),
  ],
  [
    'an extended card of the same name',
    python(`A2AStarletteApplication(agent_card=${both}, extended_agent_card=${card('skills=[skill("c")]')})`),
  ],
  [
    "a framework's tools",
    script(
      `import { createTool } from '@mastra/core';\nconst c = ${literal("skills: ['a', 'b'].map((id) => skill(createTool({ id }).id))")};`,
    ),
  ],
  [
    'JSON that a route answers with',
    script(
      `app.get('/.well-known/agent.json', (q, r) => r.send('{"name": "n", "url": "u", "skills": [{"id": "a"}, {"id": "b"}]}'));`,
    ),
  ],
  ['MergeFrom', python(`c = ${card('skills=[skill("a")]')}\nc.MergeFrom(AgentCard(skills=[skill("b")]))`)],
  [
    "an assignment to a module's name",
    python(`from app import ids\nids.LAST = "b"\n${card('skills=[skill("a"), skill(ids.LAST)]')}`, {
      'app/ids.py': 'LAST = "x"',
    }),
  ],
  ['StrEnum', python(`class E(StrEnum):\n  A = auto()\n  B = auto()\n${card('skills=[skill(e.value) for e in E]')}`)],
  [
    'a handler that adds one',
    python(`s = [skill("a")]\ntry: connect()\nexcept E: s.append(skill("b"))\n${card('skills=s')}`),
  ],
  ['the branches of an if', python(`if pro(): c = ${card('skills=[skill("a")]')}\nelse: c = ${both}`)],
  ['an early return', python(`def f(pro):\n  if pro: return ${both}\n  return ${card('skills=[skill("a")]')}`)],
  [
    'a module that changes the card',
    python(`card = ${card('skills=[skill("a")]')}`, {
      'app/run.py': 'from app.main import card, skill\ncard.skills.append(skill("b"))',
    }),
  ],
  [
    "a card's own to_dict",
    {
      'model.py': `@dataclass\nclass AgentCard:\n  name: str\n  skills: list\n  def to_dict(self): return {"name": self.name, "skills": self.skills, "defaultInputModes": []}`,
      'main.py': `from model import AgentCard\n@app.get("/.well-known/agent.json")\ndef get(): return ${card('skills=[{"id": "a"}, {"id": "b"}]')}.to_dict()`,
    },
  ],
  [
    'a namespace',
    script(
      `namespace N { const a = skill('a'); export const all = [a, skill('b')]; }\nconst c = ${literal('skills: N.all')};`,
    ),
  ],
  [
    'a card in a namespace',
    script(`export namespace N { export const c = ${literal("skills: ['a', 'b'].map(skill)")}; }`),
  ],
  [
    'a copy by a rest pattern',
    script(
      `const { url, ...rest } = ${literal("url: 'u', skills: ['a', 'b'].map(skill)")};\nnew DefaultRequestHandler({ ...rest });`,
    ),
  ],
  [
    "a request handler's second card",
    script(
      `const c = ${literal("skills: ['a', 'b'].map(skill)")};\nconst more = { ...c, skills: [skill('c')] };\nnew DefaultRequestHandler(c, store, more);`,
    ),
  ],
  [
    'a plain object in a file that never speaks of A2A',
    {
      'a.js': `module.exports = { name: 'n', url: 'u', version: '1.0.0', capabilities: {}, skills: [{ id: 'a' }, { id: 'b' }] };`,
    },
  ],
  [
    'overloads',
    java(`static AgentSkill of(int n) { return skill("a"); } static AgentSkill of(String id) { return skill(id); }
      AgentCard card() { return AgentCard.builder().name("n").skills(List.of(of(1), of("b"))).build(); }`),
  ],
  [
    "Jackson's nodes",
    java(`@GetMapping("/.well-known/agent.json") ObjectNode card() { var c = mapper.createObjectNode().put("name", "n").put("url", "u");
      var all = c.putArray("skills"); all.addObject().put("id", "a"); all.addObject().put("id", "b"); return c; }`),
  ],
  [
    '@ConfigurationProperties',
    java(
      `AgentCard card(Q q) { return AgentCard.builder().name("n").skills(q.getOwnSkills().stream().map(s -> skill(s.getId())).toList()).build(); }`,
      {
        'src/main/java/Q.java':
          '@Data @ConfigurationProperties(prefix = "agent") class Q { List<S> ownSkills = List.of(); }',
        'src/main/resources/application.yml': 'agent:\n  own-skills: [{ id: a }, { id: b }]',
      },
    ),
  ],
  [
    'an extension method',
    {
      'P.cs': 'using A2A;\nvar c = new AgentCard { Name = "n", Skills = [new() { Id = "a" }] }.With("b");',
      'E.cs':
        'static class E { public static AgentCard With(this AgentCard c, string id) { c.Skills.Add(new() { Id = id }); return c; } }',
    },
  ],
])('one card offers both skills: %s', async (_, files) => {
  const { ids, part } = await onlyCard(files);
  expect([ids, part('/skills')]).toEqual([['a', 'b'], undefined]);
});

test.each([
  [
    'a handler',
    python(
      `try:\n  import x\n  v = "2.0.0"\nexcept ImportError: v = "1.0.0"\n${card('version=v, skills=[skill("a")]')}`,
    ),
  ],
  [
    'branches',
    python(
      `c = ${card('version="1.0.0", skills=[skill("a")]')} if x() else ${card('version="2.0.0", skills=[skill("a")]')}`,
    ),
  ],
  [
    'an out parameter',
    {
      'P.cs':
        'void Get(out string v) { v = "2.0.0"; }\nvar v = "1.0.0"; Get(out v);\nvar c = new AgentCard { Name = "n", Version = v, Skills = [new() { Id = "a" }] };',
    },
  ],
])('a version that differs by %s is unread', async (_, files) => {
  expect((await onlyCard(files)).unread).toContain('/version');
});

test('ClearField takes a flag away', async () => {
  const made = card('capabilities=AgentCapabilities(streaming=True), skills=[skill("a")]');
  expect((await onlyCard(python(`c = ${made}\nc.capabilities.ClearField("streaming")`))).capabilities).toEqual({});
});

test('cards of one name that are both made stay two', async () => {
  expect(await cardsIn(python(`one = ${both}\nother = ${card('skills=[skill("c")]')}`))).toHaveLength(2);
});

describe('a list in another module', () => {
  const listed = (plugin) =>
    onlyCard(
      python(`from app.registry import SKILLS\n${card('skills=SKILLS')}`, {
        'app/registry.py': `${PYTHON}SKILLS = [skill("a")]`,
        'app/plugin.py': plugin,
      }),
    );

  test.each(['from app.registry import SKILLS\nSKILLS.append(x)', 'from app import registry\nregistry.SKILLS += [x]'])(
    'may have more entries after %s',
    async (plugin) => {
      expect(await listed(plugin)).toMatchObject({ ids: ['a'], unread: ['/skills'] });
    },
  );

  test.each(['import registry\nSKILLS = []\nSKILLS.append(x)', 'from cv import SKILLS\nSKILLS.append(x)'])(
    'is whole after %s',
    async (plugin) => {
      expect((await listed(plugin)).unread).toEqual([]);
    },
  );
});

test('settings give their defaults', async () => {
  const typed = `class Env(BaseSettings):\n  v: str = "1.2.3"\ndef f(env: Env): return ${card('version=env.v, skills=[skill("a")]')}`;
  const injected = `const f = (c) => (${literal("version: c.get('APP_VERSION', '1.2.3'), skills: [skill('a')]")});`;
  for (const files of [python(typed), script(injected)]) expect((await onlyCard(files)).version).toBe('1.2.3');
});

test('a setting is the same expression when it is made a number', async () => {
  const urls = ['process.env.PORT', 'Number(process.env.PORT)'].map(async (port) => {
    const { part } = await onlyCard(
      script(`const c = ${literal(`url: 'http://h:' + ${port}, skills: [skill('a')]`)};`),
    );
    return part('/url').expression;
  });
  expect(new Set(await Promise.all(urls)).size).toBe(1);
});

test("a builder that writes out its own terms makes the project's card, whatever it copies", async () => {
  const terms = '"version": "1.0.0", "capabilities": {"streaming": True}, "defaultInputModes": ["text"]';
  const text = `def build_agent_card(a): return {"name": a.name, "description": a.description, "url": a.url, "skills": a.skills, ${terms}}`;
  expect(await cardsIn({ 'a.py': text })).toHaveLength(1);
});

test('late in a long program, a call that the card needs is still followed', async () => {
  const padding = `  """${'Long. '.repeat(60)}"""\n`;
  const found = await onlyCard(
    python(`def release():\n${padding}  return "2.0.0"
def tune(c):\n${padding}  c["on"] = True
def main():
  for a in range(100):
    for b in range(20): log(a, b)
  c = {"on": False}
  tune(c)
  ${card('version=release(), capabilities={"streaming": c["on"]}, skills=[skill("a")]')}`),
  );
  expect(found).toMatchObject({ version: '2.0.0', capabilities: { streaming: true } });
});

test('skills alone do not get a file parsed', () => {
  expect(mayHoldCard('cv.js', `export const me = { name: 'n', url: 'u', skills: ['a'] };`)).toBe(false);
});
