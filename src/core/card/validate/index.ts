import type { FoundProblem } from '../../rules/findings.js';
import type { Revision } from '../load.js';
import type { Card } from '../model.js';
import { accessProblems, rules as accessRules } from './access.js';
import { endpointProblems, rules as endpointRules } from './endpoints.js';
import { formProblems, rules as formRules } from './forms.js';
import { schemaProblems, rules as schemaRules } from './schemas.js';
import { skillProblems, rules as skillRules } from './skills.js';
import { structureProblems, rules as structureRules } from './structure.js';
import { syntaxProblems } from './syntax.js';

/** Each area finds problems of its own rules alone. */
const AREAS: { rules: object; find: (card: Card) => Iterable<FoundProblem> }[] = [
  { rules: structureRules, find: structureProblems },
  { rules: formRules, find: formProblems },
  { rules: skillRules, find: skillProblems },
  { rules: schemaRules, find: schemaProblems },
  { rules: endpointRules, find: endpointProblems },
  { rules: accessRules, find: accessProblems },
];

/**
 * The faults of one revision taken alone, but for its secrets.
 * With `sought`, it leaves out the areas that could find none of those problems.
 */
export function* validate(revision: Revision, sought?: FoundProblem[]): Iterable<FoundProblem> {
  yield* syntaxProblems(revision);
  if (!revision.card) return;
  for (const { rules, find } of AREAS)
    if (!sought || sought.some(({ rule }) => rule.id in rules)) yield* find(revision.card);
}
