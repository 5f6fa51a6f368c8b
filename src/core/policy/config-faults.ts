import type { ErrorObject } from 'ajv';
import { fromPointer, type Path } from '../../util/json.js';
import { nearest } from '../../util/nearest.js';
import { joinWords, quote, quoteJson } from '../../util/quote.js';
import { configValidator, ranges } from '../parts/load.cjs';
import { ruleHas } from '../rules/define.js';
import { RULES } from './catalogue.js';
import type { Config } from './config-types.js';
import { mentionOf } from './owners.js';
import { REASON_PLACEHOLDER } from './waivers.js';

export interface ConfigFault {
  path: Path;
  cause: string;
}

const LEVELS = { change: ['major', 'minor', 'patch'], problem: ['error', 'warning', 'off'] };

const oneOf = (choices: string[]): string =>
  joinWords(
    choices.map((choice) => quote(choice)),
    'or',
  );

function unknown(noun: string, word: string, known: string[], otherwise: string): string {
  const slip = nearest(word, known);
  return `unknown ${noun} ${quote(word)}; ${slip ? `did you mean ${quote(slip)}?` : otherwise}`;
}

export function structuralFault(
  { keyword, instancePath, params, parentSchema, data }: ErrorObject,
  whole = 'the config',
): ConfigFault {
  const path = fromPointer(instancePath);
  const name = quote(path.join('.') || whole);
  if (keyword === 'additionalProperties') {
    const [key, known] = [String(params.additionalProperty), Object.keys(parentSchema?.properties ?? {})];
    return { path: [...path, key], cause: unknown('key', key, known, `use ${oneOf(known)}`) };
  }
  if (keyword === 'required') return { path, cause: `${name} needs ${quote(String(params.missingProperty))}` };
  if (keyword === 'pattern') return { path, cause: `${name} must not be empty` };
  const wanted =
    keyword === 'enum'
      ? oneOf(params.allowedValues)
      : keyword === 'type'
        ? `of type ${params.type}`
        : `${params.comparison} ${params.limit}`;
  return { path, cause: `${name} must be ${wanted}, but is ${quoteJson(data, 60)}` };
}

function* meaningFaults({ overrides = [], waivers = [], consumers = [], rules }: Config): Iterable<ConfigFault> {
  const known = new Map(RULES.map((rule) => [rule.id, rule]));
  const unknownRule = (id: string): string =>
    unknown('rule', id, [...known.keys()], '`agent-card-guard explain` lists them');
  const tables = [
    { rules, path: [] },
    ...overrides.map((override, index) => ({ rules: override.rules, path: ['overrides', index] })),
  ];
  for (const table of tables) {
    for (const [id, level] of Object.entries(table.rules ?? {})) {
      const [rule, path] = [known.get(id), [...table.path, 'rules', id]];
      if (!rule) yield { path, cause: unknownRule(id) };
      else if (![...LEVELS[rule.kind], ...(ruleHas(rule, 'takes-severity') ? LEVELS.problem : [])].includes(level))
        yield { path, cause: `${quote(id)} is a ${rule.kind}, so its level is ${oneOf(LEVELS[rule.kind])}` };
    }
  }
  for (const [index, { rule, reason }] of waivers.entries()) {
    if (reason === REASON_PLACEHOLDER)
      yield { path: ['waivers', index, 'reason'], cause: `write the waiver's reason in place of ${quote(reason)}` };
    if (!known.has(rule)) yield { path: ['waivers', index, 'rule'], cause: unknownRule(rule) };
  }
  for (const [index, { range, owner }] of consumers.entries()) {
    if (owner !== undefined && !mentionOf(owner)) {
      const cause = `${quote(owner)} is not one GitHub user or team, as \`@name\` or \`@org/team\``;
      yield { path: ['consumers', index, 'owner'], cause };
    }
    if (range && !ranges().validRange(range))
      yield { path: ['consumers', index, 'range'], cause: `${quote(range)} is not a semver range` };
  }
}

export function findConfigFault(config: unknown): ConfigFault | undefined {
  const { validate } = configValidator();
  const error = validate(config) ? undefined : validate.errors?.[0];
  const [fault] = error ? [structuralFault(error)] : meaningFaults(config as Config);
  return fault;
}
