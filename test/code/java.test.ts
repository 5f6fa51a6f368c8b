import { describe, expect, test } from 'vitest';
import { cardsIn, literalAt, onlyCard, read } from './support.js';

const FOLDER = 'src/main/java/demo';
const source = (
  body,
  members = '',
  imports = '',
) => `package demo;\nimport io.a2a.spec.*;\nimport java.util.*;\n${imports}\npublic class Cards {\n${members}
  static AgentSkill skill(String id) { return AgentSkill.builder().id(id).build(); }
  public AgentCard card() {\n${body}\n} }`;
const main = (body, members?, others = {}, imports?) =>
  onlyCard({ [`${FOLDER}/Cards.java`]: source(body, members, imports), ...others });
const card = (calls = '.skills(skills)') => `return new AgentCard.Builder().name("n")${calls}.build();`;
const ONE = '.skills(List.of(skill("a")))';

describe('skills', () => {
  test.each([
    [
      'add and addAll',
      'List<AgentSkill> skills = new ArrayList<>(); skills.add(skill("a")); skills.addAll(Arrays.asList(skill("b")));',
    ],
    [
      'a stream',
      'var skills = Stream.of("a", "x", "b").filter(n -> !n.equals("x")).map(Cards::skill).collect(Collectors.toList());',
    ],
    [
      'a loop over an array',
      'var skills = new ArrayList<AgentSkill>(); for (String n : new String[] {"a", "b"}) skills.add(skill(n));',
    ],
    ['double braces', 'var skills = new ArrayList<AgentSkill>() {{ add(skill("a")); add(skill("b")); }};'],
    [
      'the record constructor',
      'var skills = List.of(new AgentSkill("a", "A", "d", List.of(), null, null, null, null), skill("b"));',
    ],
    ['an enum with fields', 'var skills = Arrays.stream(Kind.values()).map(Kind::key).map(k -> skill(k)).toList();'],
    ['records', 'var skills = List.of(new Tool("a"), new Tool("b")).stream().map(t -> skill(t.id())).toList();'],
    ['a static block', 'var skills = FIXED;'],
    ['a condition', 'var skills = new ArrayList<>(List.of(skill("a"))); if (flags.on()) { skills.add(skill("b")); }'],
  ])('%s', async (_, body) => {
    const members = `record Tool(String id) {}
      enum Kind { A("a"), B("b"); private final String key; Kind(String key) { this.key = key; } String key() { return key; } }
      static final List<AgentSkill> FIXED = new ArrayList<>(); static { FIXED.add(skill("a")); FIXED.add(skill("b")); }`;
    expect(await main(`${body}\n${card()}`, members)).toMatchObject({ ids: ['a', 'b'], unread: [] });
  });

  test('a field that another method fills may have more', async () => {
    const members =
      'private final List<AgentSkill> skills = new ArrayList<>(List.of(skill("a"))); void offer(AgentSkill s) { skills.add(s); }';
    const found = await main(card(), members);
    expect([found.ids[0], found.unread.includes('/skills')]).toEqual(['a', true]);
  });

  test.each(['List.of("x")', 'Collections.singletonList("x")', 'Collections.emptyList()', 'Arrays.asList("x", "y")'])(
    '%s can be edited',
    async (tags) => {
      const files = {
        'Cards.java': source(card(`.skills(List.of(AgentSkill.builder().id("a").tags(${tags}).build()))`)),
      };
      expect(literalAt(await onlyCard(files), '/skills/0/tags', files)).toBe(tags);
    },
  );
});

describe('values', () => {
  test.each([
    ['the same package', 'Names.V', '', ''],
    ['an import', 'Other.Inner.V', '', 'import demo.more.Other;'],
    ['a static import', 'V', '', 'import static demo.Names.*;'],
    ['format', 'String.format("%d.%s", 1, "2") + ".%d".formatted(3)', '', ''],
    ["Spring's default", 'v', '@Value("${app.other:1.2.3}") private String v;', ''],
    ['application.properties', 'v', '@ConfigProperty(name = "app.version", defaultValue = "0") String v;', ''],
    ['the environment', 'System.getenv().getOrDefault("V", "1.2.3")', '', ''],
    ['an Optional', 'Optional.ofNullable(System.getenv("V")).orElse("1.2.3")', '', ''],
    ['an injected class', 'settings.getVersion()', '@Inject AppProperties settings;', ''],
  ])('%s', async (_, value, members, imports) => {
    const others = {
      [`${FOLDER}/Names.java`]: 'package demo; interface Names { String V = "1.2.3"; }',
      [`${FOLDER}/AppProperties.java`]:
        'package demo; class AppProperties { private String version = "1.2.3"; String getVersion() { return version; } void setVersion(String version) { this.version = version; } }',
      [`${FOLDER}/more/Other.java`]:
        'package demo.more; public class Other { public static class Inner { public static final String V = "1.2.3"; } }',
      'src/main/resources/application.properties': 'app.version=${V:1.2.3}\n',
    };
    expect(await main(card(`${ONE}.version(${value})`), members, others, imports)).toMatchObject({
      version: '1.2.3',
      unread: [],
    });
  });

  test('a builder that is handed on unfinished may get more', async () => {
    const found = await main(`return new AgentCard.Builder().name("n")${ONE};`);
    expect(found).toMatchObject({ ids: ['a'], unread: expect.arrayContaining(['/capabilities']) });
  });

  test('a text block', async () => {
    expect((await main(card(`${ONE}.description("""\n    One \\\n    two.\n    """)`))).description).toBe('One two.\n');
  });

  test('a builder that is changed under a condition', async () => {
    const body = `var b = AgentCard.builder().name("n")${ONE}.version("1.0.0"); if (on()) b.version("2.0.0"); icon().ifPresent(b::iconUrl); return b.build();`;
    expect((await main(body)).unread).toEqual(['/version', '/iconUrl']);
  });
});

test('schemes and requirements in both generations', async () => {
  const key =
    '.securitySchemes(Map.of("k", APIKeySecurityScheme.builder().location(APIKeySecurityScheme.Location.HEADER).name("X").build()))';
  expect(
    await main(
      card(
        `${ONE}${key}.security(List.of(Map.of("k", List.of()))).capabilities(new AgentCapabilities(true, false, true, null))`,
      ),
    ),
  ).toMatchObject({
    securitySchemes: { k: { type: 'apiKey', in: 'header', name: 'X' } },
    security: [{ k: [] }],
    capabilities: { streaming: true, pushNotifications: false, stateTransitionHistory: true },
  });
  const next =
    '.supportedInterfaces(List.of(new AgentInterface(TransportProtocol.JSONRPC.asString(), "u"))).securityRequirements(List.of(SecurityRequirement.builder().scheme("k", List.of("r")).build()))';
  expect(await main(card(ONE + key + next))).toMatchObject({
    supportedInterfaces: [{ protocolBinding: 'JSONRPC', url: 'u', protocolVersion: '1.0' }],
    securitySchemes: { k: { apiKeySecurityScheme: { location: 'header', name: 'X' } } },
    securityRequirements: [{ schemes: { k: { list: ['r'] } } }],
  });
});

test.each([
  [
    'setters',
    'class AgentCard { private String name; private List<Object> skills; void setName(String name) { this.name = name; } void setSkills(List<Object> s) { skills = s; } }',
    'var c = new AgentCard(); c.setName("n"); c.setSkills(S);',
  ],
  [
    'Lombok',
    '@Data @Builder class AgentCard { private String name; private List<Object> skills; }',
    'AgentCard.builder().name("n").skills(S).build();',
  ],
  [
    'a record',
    'record AgentCard(@JsonProperty("name") String title, List<Object> skills) {}',
    'new AgentCard("n", S);',
  ],
  [
    'its own builder',
    'class AgentCard { String name; List<Object> skills; static Builder builder() { return new Builder(); } static class Builder { final AgentCard c = new AgentCard(); Builder name(String n) { c.name = n; return this; } Builder skills(List<Object> s) { c.skills = s; return this; } AgentCard build() { return c; } } }',
    'AgentCard.builder().name("n").skills(S).build();',
  ],
])("the project's own class, with %s", async (_, type, body) => {
  const found = await onlyCard({
    'AgentCard.java': type,
    'App.java': `class App { static final List<Object> S = List.of(Map.of("id", "a")); void run() { ${body} } }`,
  });
  expect([found.path, found.document]).toEqual(['App.java', { name: 'n', skills: [{ id: 'a' }] }]);
});

test('an abstract class gives one card for each subclass', async () => {
  const subclass = (name) =>
    `class ${name} extends Base { ${name}() { super("${name}"); } List<AgentSkill> skills() { return List.of(AgentSkill.builder().id("${name}1").build()); } }`;
  const cards = await cardsIn({
    'Base.java':
      'abstract class Base { final String name; Base(String name) { this.name = name; } abstract List<AgentSkill> skills(); AgentCard card() { return AgentCard.builder().name(name).skills(skills()).build(); } }',
    'A.java': subclass('A'),
    'B.java': subclass('B'),
  });
  expect(cards).toMatchObject([
    { path: 'A.java', name: 'A', ids: ['A1'] },
    { path: 'B.java', name: 'B', ids: ['B1'] },
  ]);
});

test('a card from a resource is its file', async () => {
  const files = {
    [`${FOLDER}/Cards.java`]: source(
      'return mapper.readValue(getClass().getResourceAsStream("/me.json"), AgentCard.class);',
    ),
    'src/main/resources/me.json': JSON.stringify({ name: 'n', url: 'u', version: '1.0.0', skills: [{ id: 'a' }] }),
  };
  expect(await read(files)).toMatchObject({ cards: [], cardFiles: ['src/main/resources/me.json'] });
});
