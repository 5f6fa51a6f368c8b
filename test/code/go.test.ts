import { describe, expect, test } from 'vitest';
import { cardsIn, onlyCard, read } from './support.js';

const HEAD = `package main\nimport (\n"fmt"\n"os"\nsdk "github.com/a2aproject/a2a-go/a2a"\n"example.com/app/internal/parts"\n)\n`;
const SKILL = 'func skill(id string) sdk.AgentSkill { return sdk.AgentSkill{ID: id} }\n';
const main = (body, top = '', others = {}) =>
  onlyCard({
    'go.mod': 'module example.com/app\n',
    'cmd/main.go': `${HEAD}${SKILL}${top}\nfunc main() {\n${body}\n}`,
    ...others,
  });
const card = (fields = 'Skills: skills') => `card := &sdk.AgentCard{Name: "n", ${fields}}`;

describe('skills', () => {
  test.each([
    ['elided types', 'skills := []sdk.AgentSkill{{ID: "a"}, {ID: "b"}}'],
    [
      'append',
      'var skills []sdk.AgentSkill\nskills = append(skills, skill("a"))\nskills = append(skills, []sdk.AgentSkill{skill("b")}...)',
    ],
    [
      'range',
      'skills := make([]sdk.AgentSkill, 0, 2)\nfor _, t := range []struct{ id string }{{"a"}, {id: "b"}} { skills = append(skills, skill(t.id)) }',
    ],
    [
      'filling by index',
      'ids := []string{"a", "b"}\nskills := make([]sdk.AgentSkill, len(ids))\nfor i, id := range ids { skills[i] = skill(id) }',
    ],
    [
      'a struct that is used twice',
      'k := skill("a")\nskills := []sdk.AgentSkill{k}\nk.ID = "b"\nskills = append(skills, k)\nfor _, s := range skills { s.ID = "x" }',
    ],
    [
      'a pointer to the list',
      'add := func(to *[]sdk.AgentSkill) { *to = append(*to, skill("b")) }\nskills := []sdk.AgentSkill{skill("a")}\nadd(&skills)',
    ],
    [
      'a condition',
      'skills := []sdk.AgentSkill{skill("a")}\nif os.Getenv("B") != "" { skills = append(skills, skill("b")) }',
    ],
    [
      'two results',
      'load := func() ([]sdk.AgentSkill, error) { if err := ping(); err != nil { return nil, err }; return []sdk.AgentSkill{skill("a"), skill("b")}, nil }\nskills, err := load()\nif err != nil { panic(err) }',
    ],
    ['a copied struct', 'a := skill("a")\nb := a\nb.ID = fmt.Sprintf("%s", "b")\nskills := []sdk.AgentSkill{a, b}'],
  ])('%s', async (_, body) => {
    expect(await main(`${body}\n${card()}`)).toMatchObject({ ids: ['a', 'b'], unread: [] });
  });

  test.each([['for _, t := range tools() { skills = append(skills, skill(t.Name)) }'], ['plugins.Load(&skills)']])(
    'there may be more after %s',
    async (body) => {
      expect(await main(`skills := []sdk.AgentSkill{skill("a")}\n${body}\n${card()}`)).toMatchObject({
        ids: ['a'],
        unread: ['/skills'],
      });
    },
  );

  test('an init in another file may add to a package variable', async () => {
    const others = { 'cmd/more.go': 'package main\nfunc init() { skills = append(skills, skill("b")) }' };
    const found = await main(card(), 'var skills = []sdk.AgentSkill{skill("a")}', others);
    expect(found).toMatchObject({ ids: ['a'], unread: ['/skills'] });
  });
});

test('names from the package, and from the module', async () => {
  const found = await main(`${card('Version: version, Skills: parts.New().Skills()')}`, '', {
    'cmd/version.go': 'package main\nconst (\n\tversion = "1.2.3"\n)',
    'internal/parts/new.go': 'package parts\ntype Set struct{ id string }\nfunc New() *Set { return &Set{id: "a"} }',
    'internal/parts/skills.go':
      'package parts\nimport "github.com/a2aproject/a2a-go/a2a"\nfunc (s *Set) Skills() (out []a2a.AgentSkill) { out = append(out, a2a.AgentSkill{ID: s.id}); return }',
  });
  expect(found).toMatchObject({ version: '1.2.3', ids: ['a'], unread: [] });
});

test('a card that is passed by value is not changed', async () => {
  const top = 'func extended(c sdk.AgentCard) sdk.AgentCard { c.Version = "9.0.0"; return c }';
  const found = await main(
    'c := sdk.AgentCard{Name: "n", Version: "1.0.0", Skills: []sdk.AgentSkill{skill("a")}}\nextended(c)',
    top,
  );
  expect(found.version).toBe('1.0.0');
});

test('a method reads the fields that a constructor gave', async () => {
  const top = `type Server struct{ version string }\nfunc New() *Server { return &Server{version: "1.0.0"} }\nfunc (s *Server) Describe() { ${card('Version: s.version, Skills: []sdk.AgentSkill{skill("a")}')} }`;
  expect((await main('', top)).version).toBe('1.0.0');
});

test('pointer helpers, settings and later assignments', async () => {
  const top =
    'func ref[T any](v T) *T { return &v }\nfunc env(k, d string) string { if v, ok := os.LookupEnv(k); ok { return v }; return d }';
  const body = `on := true\n${card('Version: env("V", "1.2.3"), URL: "http://" + env("H", "localhost") + "/rpc", Capabilities: sdk.AgentCapabilities{Streaming: ref(true), PushNotifications: &on}')}\ncard.Skills = append(card.Skills, skill("a"))`;
  const found = await main(body, top);
  expect(found).toMatchObject({
    version: '1.2.3',
    ids: ['a'],
    capabilities: { streaming: true, pushNotifications: true },
    unread: ['/url'],
  });
  expect(found.part('/url').fixed).toEqual(['http://', '/rpc']);
});

test.each([
  ['var version = "dev"', ''],
  ['var version string', ''],
  ['', 'var version string\nconfig.Read(&version)'],
])('a version that is set from outside is unread: %s%s', async (top, body) => {
  expect(
    (await main(`${body}\n${card('Version: version, Skills: []sdk.AgentSkill{skill("a")}')}`, top)).unread,
  ).toEqual(['/version']);
});

test('schemes and requirements in both generations', async () => {
  const schemes = `Skills: []sdk.AgentSkill{skill("a")}, SecuritySchemes: sdk.NamedSecuritySchemes{sdk.SecuritySchemeName("k"): sdk.APIKeySecurityScheme{Name: "X", `;
  expect(
    await main(
      card(`${schemes} In: sdk.APIKeySecuritySchemeInHeader}}, Security: []sdk.SecurityRequirements{{"k": {}}}`),
    ),
  ).toMatchObject({
    securitySchemes: { k: { type: 'apiKey', in: 'header', name: 'X' } },
    security: [{ k: [] }],
  });
  const next = `${schemes} Location: sdk.APIKeySecuritySchemeLocationHeader}, "o": sdk.OAuth2SecurityScheme{Flows: sdk.ClientCredentialsOAuthFlow{TokenURL: "t"}}},
    SecurityRequirements: sdk.SecurityRequirementsOptions{{"k": sdk.SecuritySchemeScopes{}, "o": {"read"}}}, SupportedInterfaces: []*sdk.AgentInterface{sdk.NewAgentInterface("u", sdk.TransportProtocolGRPC)}`;
  expect(await main(card(next))).toMatchObject({
    supportedInterfaces: [{ url: 'u', protocolBinding: 'GRPC', protocolVersion: '1.0' }],
    securitySchemes: {
      k: { apiKeySecurityScheme: { location: 'header' } },
      o: { oauth2SecurityScheme: { flows: { clientCredentials: { tokenUrl: 't' } } } },
    },
    securityRequirements: [{ schemes: { k: { list: [] }, o: { list: ['read'] } } }],
  });
});

test("the project's own structs go by their tags, and a map by its keys", async () => {
  const own =
    'package a\ntype AgentCard struct { Title string `json:"name"`; Secret string `json:"-"`; Skills []S `json:"skills"` }\ntype S struct { Key string `json:"id,omitempty"` }\nvar c = AgentCard{Title: "n", Secret: "s", Skills: []S{{Key: "a"}}}';
  expect((await onlyCard({ 'a.go': own })).document).toMatchObject({ name: 'n', skills: [{ id: 'a' }] });
  const plain =
    'package a\nvar c = map[string]any{"name": "n", "defaultInputModes": []string{"text"}, "skills": []map[string]any{{"id": "a"}}}';
  expect((await onlyCard({ 'a.go': plain })).document).toEqual({
    name: 'n',
    defaultInputModes: ['text'],
    skills: [{ id: 'a' }],
  });
});

test('a factory gives one card for each caller', async () => {
  const caller = (name) =>
    `package main\nimport "m/shared"\nfunc main() { shared.Describe(shared.Spec{Name: "${name}", IDs: []string{"${name}1"}}) }`;
  const cards = await cardsIn({
    'go.mod': 'module m',
    'shared/s.go':
      'package shared\nimport "github.com/a2aproject/a2a-go/a2a"\ntype Spec struct { Name string; IDs []string }\nfunc Describe(s Spec) a2a.AgentCard { c := a2a.AgentCard{Name: s.Name}\nfor _, id := range s.IDs { c.Skills = append(c.Skills, a2a.AgentSkill{ID: id}) }\nreturn c }',
    'a/main.go': caller('a'),
    'b/main.go': caller('b'),
  });
  expect(cards).toMatchObject([
    { path: 'a/main.go', ids: ['a1'] },
    { path: 'b/main.go', ids: ['b1'] },
  ]);
});

test('an embedded card is its file', async () => {
  const text =
    'package a\nimport ("encoding/json"; "github.com/a2aproject/a2a-go/a2a")\n//go:embed me.json\nvar data []byte\nfunc load() a2a.AgentCard { var c a2a.AgentCard; json.Unmarshal(data, &c); return c }';
  const json = JSON.stringify({ name: 'n', url: 'u', version: '1.0.0', skills: [{ id: 'a' }] });
  expect(await read({ 'x/a.go': text, 'x/me.json': json })).toMatchObject({ cards: [], cardFiles: ['x/me.json'] });
});
