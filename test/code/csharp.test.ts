import { describe, expect, test } from 'vitest';
import { cardsIn, onlyCard } from './support.js';

const main = (body, others = {}) =>
  onlyCard({
    'App/Program.cs': `using A2A;\n${body}\nstatic AgentSkill Skill(string id) => new() { Id = id };`,
    'App/App.csproj': '',
    ...others,
  });
const card = (fields = 'Skills = skills') => `AgentCard card = new() { Name = "n", ${fields} };`;
const ONE = 'Skills = [Skill("a")]';

describe('skills', () => {
  test.each([
    [
      'a collection expression',
      'List<AgentSkill> first = [new() { Id = "a" }]; List<AgentSkill> skills = [.. first, Skill("b")];',
    ],
    [
      'a collection initializer',
      'var skills = new List<AgentSkill> { new AgentSkill { Id = "a" }, new() { Id = "b" } };',
    ],
    [
      'Add and AddRange',
      'List<AgentSkill> skills = new(); skills.Add(Skill("a")); skills.AddRange(new[] { Skill("b") });',
    ],
    ['LINQ', 'var skills = new[] { "a", "x", "b" }.Where(n => n != "x").Select(Skill).ToList();'],
    [
      'foreach over a dictionary',
      'var skills = new List<AgentSkill>(); foreach (var (id, _) in new Dictionary<string, int> { ["a"] = 1, ["b"] = 2 }) skills.Add(Skill(id));',
    ],
    [
      'yield',
      'IEnumerable<AgentSkill> All() { yield return Skill("a"); yield return new() { Id = "b" }; } var skills = All().ToList();',
    ],
    [
      'records and with',
      'var tool = new Tool("a"); var skills = new[] { tool, tool with { Id = "b" } }.Select(t => Skill(t.Id)).ToList();',
    ],
    ['a condition', 'List<AgentSkill> skills = [Skill("a")]; if (args.Length > 0) { skills.Add(Skill("b")); }'],
  ])('%s', async (_, body) => {
    expect(await main(`${body}\n${card()}`, { 'App/Models.cs': 'record Tool(string Id);' })).toMatchObject({
      ids: ['a', 'b'],
      unread: [],
    });
  });

  test("added to the card's own list", async () => {
    const found = await main(
      `${card('Capabilities = { Streaming = true }')} card.Skills.Add(Skill("a")); foreach (var t in Tools()) card.Skills.Add(Skill(t.Name));`,
    );
    expect(found).toMatchObject({ ids: ['a'], capabilities: { streaming: true }, unread: ['/skills'] });
  });
});

test.each([
  'Names.Version',
  'Names.Inner.Computed',
  'My.App.Names.Version',
  '$"{1}.2.{Names.Patch}"',
  '@"1.2.3"',
  '"""1.2.3"""',
  'Environment.GetEnvironmentVariable("V") ?? "1.2.3"',
  'builder.Configuration["Agent:Other"] ?? "1.2.3"',
  'builder.Configuration["Agent:Version"] ?? "0.0.1"',
  'new AgentOptions().Version',
])('the version %s', async (value) => {
  const others = {
    'App/Shared/Constants.cs':
      'namespace My.App; static class Names { public const string Version = "1.2.3"; public static readonly int Patch = 3; public static class Inner { public static string Computed => Version; } } class AgentOptions { public string Version { get; set; } = "1.2.3"; }',
    'App/appsettings.json': '{ "Agent": { "Version": "1.2.3" } }',
  };
  expect(await main(card(`${ONE}, Version = ${value}`), others)).toMatchObject({ version: '1.2.3', unread: [] });
});

test('empty lists, and what the SDK fills in', async () => {
  const found = await main(card('Skills = [new() { Id = "a", Tags = [], Examples = new() }]'));
  expect(found).toMatchObject({ capabilities: {}, skills: [{ id: 'a', tags: [], examples: [] }], unread: [] });
  expect(found.part('/defaultInputModes').expression).toBe('SDK default');
});

test('schemes and requirements in both generations', async () => {
  const old =
    'PreferredTransport = AgentTransport.JsonRpc, SecuritySchemes = new() { ["K"] = new ApiKeySecurityScheme("X", keyLocation: "header") }, Security = [new() { { "K", [] } }]';
  expect(await main(card(`${ONE}, ${old}`))).toMatchObject({
    preferredTransport: 'JSONRPC',
    securitySchemes: { K: { type: 'apiKey', name: 'X', in: 'header' } },
    security: [{ K: [] }],
  });
  const next = `SupportedInterfaces = [new() { Url = "u" }], SecuritySchemes = new() { ["K"] = new() { HttpAuthSecurityScheme = new() { Scheme = "bearer" } } },
    SecurityRequirements = [new() { Schemes = new() { ["K"] = new StringList { List = ["r"] } } }]`;
  expect(await main(card(`${ONE}, ${next}`))).toMatchObject({
    supportedInterfaces: [{ url: 'u', protocolBinding: 'JSONRPC', protocolVersion: '1.0' }],
    securitySchemes: { K: { httpAuthSecurityScheme: { scheme: 'bearer' } } },
    securityRequirements: [{ schemes: { K: { list: ['r'] } } }],
  });
});

test('an anonymous object from the well-known route', async () => {
  const text =
    'app.MapGet("/.well-known/agent.json", () => Results.Json(new { name = "n", description = "d", skills = new[] { new { id = "a" } } }));';
  expect((await onlyCard({ 'Program.cs': text })).document).toEqual({
    name: 'n',
    description: 'd',
    skills: [{ id: 'a' }],
  });
});

test('a factory gives one card for each caller', async () => {
  const cards = await cardsIn({
    'Cards.cs':
      'using A2A; static class Cards { public static Task<AgentCard> Make(string name, params string[] ids) => Task.FromResult(new AgentCard { Name = name, Skills = [.. ids.Select(id => new AgentSkill { Id = id })] }); }',
    'A.cs': 'await Cards.Make("A", "a1", "a2");',
    'B.cs': 'class B { void Run() { Cards.Make("B", "b1"); } }',
  });
  expect(cards).toMatchObject([
    { path: 'A.cs', name: 'A', ids: ['a1', 'a2'] },
    { path: 'B.cs', name: 'B', ids: ['b1'] },
  ]);
});
