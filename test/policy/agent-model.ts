// An agent as plain facts, the edits that pull requests make to it, and what it promises, worked out without the guard.
import fc from 'fast-check';
import { addDays } from '../../src/util/dates.js';

export const firstAgent = (version) => ({
  version,
  skills: [{ id: 'book' }, { id: 'track' }, { id: 'label', sunset: '2027-01-01' }],
  flags: ['streaming'],
  modes: ['text/plain', 'application/json'],
  endpoints: [{ url: 'https://parcels.shop.dev/a2a' }],
  header: 'X-Key',
  wording: 0,
});

const toggle = (list, item) => (list.includes(item) ? list.filter((other) => other !== item) : [...list, item]);

/** Each gives the fields that change. `n` is a small number, and `today` the day of the pull request. */
export const EDITS = {
  reword: ({ wording }) => ({ wording: wording + 1 }),
  addSkill: ({ skills }, n) => ({ skills: [...skills.filter(({ id }) => id !== `new-${n}`), { id: `new-${n}` }] }),
  dropSkill: ({ skills }, n) => ({ skills: skills.length > 1 ? skills.toSpliced(n % skills.length, 1) : skills }),
  deprecate: ({ skills }, n, today) => ({
    skills: skills.map((skill, i) =>
      i === n % skills.length ? { ...skill, sunset: addDays(today, n * 20 - 10) } : skill,
    ),
  }),
  deprecateAll: ({ skills }, _, today) => ({
    skills: skills.map((skill) => ({ sunset: addDays(today, 35), ...skill })),
  }),
  flag: ({ flags }, n) => ({ flags: toggle(flags, n % 2 ? 'streaming' : 'pushNotifications') }),
  mode: ({ modes }, n) => ({ modes: toggle(modes, n % 2 ? 'application/json' : 'image/png') }),
  move: ({ endpoints }, n) => ({ endpoints: [{ url: `https://parcels.shop.dev/v${n}` }, ...endpoints.slice(1)] }),
  listenLocally: ({ endpoints }) => ({ endpoints: [{ url: 'http://0.0.0.0:8000/a2a' }, ...endpoints.slice(1)] }),
  endEndpoint: ({ endpoints: [first, ...rest] }, n, today) => ({
    endpoints: [{ ...first, sunset: addDays(today, 1 + n * 30) }, ...rest],
  }),
  header: (_, n) => ({ header: `X-Key-${n}` }),
  sign: (_, n) => ({ signature: n % 2 ? `s${n}` : undefined }),
};

export const editsOf = (names) => fc.array(fc.tuple(fc.constantFrom(...names), fc.nat(4)), { maxLength: 3 });

export function withEdits(agent, edits, today) {
  const state = { ...agent };
  for (const [name, n] of edits) Object.assign(state, EDITS[name](state, n, today));
  return state;
}

export const numbersOf = (version) =>
  /^(\d{1,3})\.(\d+)\.(\d+)$/
    .exec(version ?? '')
    ?.slice(1)
    .map(Number);

export const VERSION_MOVES = {
  keep: (version) => version,
  patch: (_, [major, minor, patch]) => `${major}.${minor}.${patch + 1}`,
  minor: (_, [major, minor]) => `${major}.${minor + 1}.0`,
  major: (_, [major]) => `${major + 1}.0.0`,
  lower: () => '1.0.0',
  calendar: () => '2027.03.01',
  word: () => 'latest',
  drop: () => undefined,
};

export const moveVersion = (version, move) => VERSION_MOVES[move](version, numbersOf(version) ?? [1, 0, 0]);

/** What a client may bind to, each with a word that the subject of its loss holds. */
const promisesOf = ({ skills, flags, modes, endpoints, header }) =>
  new Map([
    ...skills.map(({ id }) => [`skill ${id}`, id]),
    ...[...flags, ...modes].map((name) => [name, name]),
    ...endpoints.flatMap(({ url }) => (url.startsWith('https:') ? [[url, url]] : [])),
    [header, 'key'],
  ]);

/** The promises that are broken, and that no waiver names. */
export function unwaivedBreaks(base, head, waivers) {
  const kept = promisesOf(head);
  const names = waivers.filter(({ rule }) => /-removed$|^scheme-changed$/.test(rule)).map(({ subject }) => subject);
  return [...promisesOf(base)]
    .filter(([promise, word]) => !kept.has(promise) && !names.some((subject) => subject.includes(word)))
    .map(([promise]) => promise);
}

/** A first version, or the first with a number, may be any. A release bot may keep a scheme of its own. */
export function announcesBreak(from, to, versioning) {
  if (from === undefined || !/\d/.test(from)) return to !== undefined && (from === undefined || /\d/.test(to));
  const [old, next] = [numbersOf(from), numbersOf(to)];
  if (versioning === 'release' && !old && !next) return to > from;
  return Boolean(old && next && next[0] > old[0]);
}

export const isRetired = ({ skills, endpoints }, today) =>
  skills.every(({ sunset }) => sunset <= today) && !endpoints.some(({ sunset }) => sunset > today);

export const cardOf = ({ version, skills, flags, modes, endpoints, header, wording, signature }) => ({
  name: 'parcels',
  description: `Moves parcels, edition ${wording}.`,
  ...(version && { version }),
  supportedInterfaces: endpoints.map((endpoint) => ({
    ...endpoint,
    protocolBinding: 'JSONRPC',
    protocolVersion: '1.0',
  })),
  capabilities: Object.fromEntries(flags.map((flag) => [flag, true])),
  defaultInputModes: modes,
  defaultOutputModes: ['text/plain'],
  securitySchemes: { key: { apiKeySecurityScheme: { location: 'header', name: header } } },
  securityRequirements: [{ schemes: { key: {} } }],
  skills: skills.map(({ id, sunset }) => ({
    id,
    name: id,
    description: `Does what ${id} says.`,
    tags: sunset ? ['deprecated', `sunset:${sunset}`] : ['parcels'],
  })),
  ...(signature && { signatures: [{ protected: 'e30', signature }] }),
});

const withSunset = (skills, id, sunset) =>
  skills.map((skill) => (skill.id === (id ?? skill.id) ? { ...skill, sunset } : skill));

const BY_REMEDY = {
  'set-version': (head, { version }) => ({ ...head, version }),
  deprecate: (head, { skill, sunset }) => ({ ...head, skills: withSunset(head.skills, skill, sunset) }),
  'restore-skill': (head, { skill, sunset }) => ({
    ...head,
    skills: [...head.skills.filter(({ id }) => id !== skill), { id: skill, sunset }],
  }),
  'restore-card': (_, { sunset }, base) => ({ ...base, skills: base.skills.map((skill) => ({ sunset, ...skill })) }),
};

const BY_WORDS = [
  [/^Take the breaking changes out/, ({ signature }, base) => ({ ...base, signature, version: '1.0.0' })],
  [/^Use a semver version|^Add `"?version/, (head) => ({ ...head, version: '1.0.0' })],
  [/^Sign the card again/, (head) => ({ ...head, signature: `${head.signature}+${head.version}` })],
  [/^Put `.*` back|^Set the sunset of the endpoint/, (head, base) => ({ ...head, endpoints: base.endpoints })],
  [
    /^Keep the endpoint/,
    (head, base) => (head ? { ...head, endpoints: [...base.endpoints, ...head.endpoints] } : base),
  ],
  [/^Write `.*` with literals/, (head) => ({ ...head, hidden: undefined })],
  [/^Mend the (?:JSON|syntax)/, (head) => ({ ...head, broken: false })],
];

/** The pull request as a person would leave it after doing just what each step says. */
export function followSteps(steps, base, { head, title }) {
  const pull = { head, title };
  for (const { text, remedy } of steps) {
    const header = /^Start the pull request's title with `(.*?)`/.exec(text)?.[1];
    const byWords = BY_WORDS.find(([words]) => words.test(text))?.[1];
    if (header) pull.title = `${header} change the card`;
    else if (remedy) pull.head = BY_REMEDY[remedy.kind](pull.head, remedy, base);
    else if (byWords) pull.head = byWords(pull.head, base);
    else throw new Error(`Nobody could follow the step ${text} in ${JSON.stringify({ base, head })}`);
  }
  return pull;
}
