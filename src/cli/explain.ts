import { RULES } from '../core/policy/catalogue.js';
import { safeJson } from '../core/report/log-safe.js';
import type { Rule } from '../core/rules/define.js';
import { didYouMean } from '../util/nearest.js';
import { quote, quoteList } from '../util/quote.js';
import { defineCommand, EXIT, UsageError } from './command.js';
import { PROGRAM, print } from './output.js';
import { columns, wrap } from './wrap.js';

const EFFECTS = {
  major: 'a breaking change: it needs a major version',
  minor: 'a compatible change: it needs a minor version',
  patch: 'a compatible change: it should have a patch version',
  error: 'an error: it fails the check',
  warning: 'a warning: it does not fail the check',
};

function describe({ id, kind, level, why, fix, example }: Rule): string {
  const levels = kind === 'change' ? 'major, minor or patch' : 'error, warning or off';
  const parts = columns([
    ['Why', why],
    ['Example', example],
    ['Fix', fix],
    ['Config', `Under "rules", "${id}" can be ${levels}.`],
  ]);
  return `${wrap(`${id} is ${EFFECTS[level]}`)}\n\n${parts}\n`;
}

function listRules(): string {
  const rows = (kind: Rule['kind']): string =>
    columns(RULES.filter((rule) => rule.kind === kind).map(({ id, level }) => [id, level]));
  return `Changes, and the version that each needs:\n${rows('change')}\n\nProblems:\n${rows('problem')}

For one rule: ${PROGRAM} explain RULE\n`;
}

function findRule(name: string): Rule {
  const wanted = name.toLowerCase().replace(/^\[(.*)\]$/, '$1');
  const rule = RULES.find(({ id }) => id === wanted);
  if (rule) return rule;
  const ids = RULES.map(({ id }) => id);
  const related = ids.filter((id) => id.includes(wanted));
  const hint =
    related.length > 1 ? `. Rules with that in their name: ${quoteList(related, 12)}` : didYouMean(wanted, ids);
  throw new UsageError(`Unknown rule ${quote(name)}${hint}`);
}

export default defineCommand({
  operands: ['[RULE]'],
  about: ['Says what a rule finds, why that matters and what to do about it. With no RULE, it lists all rules.'],
  options: { format: { choices: ['text', 'json'], help: 'How to print it' } },
  examples: ['', 'skill-removed'],
  run({ format }, [name]) {
    const rule = name === undefined ? undefined : findRule(name);
    if (format === 'json') print(safeJson(rule ?? RULES));
    else print(rule ? describe(rule) : listRules());
    return EXIT.passed;
  },
});
