import type { FoundProblem } from '../../rules/findings.js';
import type { Revision } from '../load.js';
import { accessProblems } from './access.js';
import { endpointProblems } from './endpoints.js';
import { formProblems } from './forms.js';
import { schemaProblems } from './schemas.js';
import { skillProblems } from './skills.js';
import { structureProblems } from './structure.js';
import { syntaxProblems } from './syntax.js';

/** The faults of one revision taken alone, but for its secrets. */
export function* validate(revision: Revision): Iterable<FoundProblem> {
  yield* syntaxProblems(revision);
  if (!revision.card) return;
  yield* structureProblems(revision.card);
  yield* formProblems(revision.card);
  yield* skillProblems(revision.card);
  yield* schemaProblems(revision.card);
  yield* endpointProblems(revision.card);
  yield* accessProblems(revision.card);
}
