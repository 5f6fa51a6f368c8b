const text = (description) => ({ type: 'string', pattern: '\\S', description });
const texts = (description) => ({ type: 'array', items: { type: 'string', pattern: '\\S' }, description });
const record = (properties, required = []) => ({ type: 'object', properties, required, additionalProperties: false });
const list = (items, description) => ({ type: 'array', items, description });

const LEVELS = { change: ['major', 'minor', 'patch'], problem: ['error', 'warning', 'off'] };

/**
 * The config's JSON Schema. Given the rules, it names each of them, for editors. The validator that the guard runs
 * is built without them, since they are declared in the source that imports it, and checks them against the catalogue.
 */
export function configSchema(rules) {
  const levels = rules?.map(({ id, kind, level, why, traits }) => [
    id,
    {
      enum: [...LEVELS[kind], ...(traits?.includes('takes-severity') ? LEVELS.problem : [])],
      default: level,
      description: why,
    },
  ]);
  const settings = {
    versioning: {
      enum: ['semver', 'release', 'increasing'],
      description:
        '"release" lets a conventional-commit title stand in for the bump; "increasing" asks only for a greater version.',
    },
    versionFrom: text(
      "A file that has the version, such as pyproject.toml, from the repository's top. It counts where the card's own version cannot be read.",
    ),
    deprecation: record({
      required: {
        type: 'boolean',
        default: true,
        description: 'A skill or card must be deprecated before it is removed.',
      },
      noticeDays: {
        type: 'integer',
        minimum: 0,
        maximum: 3650,
        default: 30,
        description: 'A nearer sunset is a warning.',
      },
    }),
    rules: { $ref: '#/definitions/rules' },
  };
  const waiver = {
    rule: { ...text('The rule of the finding.'), ...(rules && { enum: rules.map(({ id }) => id) }) },
    subject: { type: 'string', description: 'The subject of the finding.' },
    card: text("The card's path, or path#name. Needed when several cards have such a finding."),
    reason: text('Why this is safe.'),
  };
  const consumer = {
    name: text('Who depends on the agent.'),
    agent: text('The name in the card.'),
    owner: text('The GitHub user or team to mention when it breaks: @name or @org/team.'),
    range: text('The semver range that it accepts.'),
    skills: texts('The ids of the skills that it calls.'),
    requests: list(record({ skill: text('A skill id.'), input: {} }, ['skill', 'input']), 'Requests that it sends.'),
  };
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'agent-card-guard config',
    ...record({
      $schema: { type: 'string' },
      cards: texts('Globs of the cards to check, in place of discovery.'),
      ignore: texts('Globs of files that are not checked.'),
      ...settings,
      overrides: list(
        record({ cards: texts('Globs of card paths, or path#name.'), ...settings }, ['cards']),
        'Settings for some cards. Later ones win.',
      ),
      waivers: list(
        record(waiver, ['rule', 'subject', 'reason']),
        'Each covers one finding, and is spent once merged.',
      ),
      consumers: list(
        record(consumer, ['name', 'agent']),
        'Those who depend on a card, to be named when a change breaks them.',
      ),
    }),
    definitions: {
      rules: {
        ...(levels ? record(Object.fromEntries(levels)) : { type: 'object' }),
        description: 'A level for a change; error, warning or off for a problem.',
      },
    },
  };
}
