import { type Path, toPointer } from '../../util/json.js';
import { loadRevisions } from '../card/load.js';
import type { Card } from '../card/model.js';
import { validate } from '../card/validate/index.js';
import { identityOf } from '../rules/findings.js';

const holderOf = (path: Path): string => toPointer(path.slice(0, 2));

/** The head may have dropped a scheme or a schema that the skill names, or moved to a dialect that asks for more. */
export function mayMisfit(id: string, base: Card, head: Card): boolean {
  const { requirements, schemas } = base.skills.get(id) ?? {};
  return base.dialect !== head.dialect || Boolean(requirements ?? schemas?.input ?? schemas?.output);
}

/** The restored skills that are faulty in `mended` though they were not in the base, each with its first fault. */
export function misfits(ids: string[], base: string, mended: string): Map<string, string> {
  const [before, after] = loadRevisions(
    [base, mended].map((text) => (text === undefined ? undefined : { path: 'card', text })),
  );
  const faults = new Map<string, string>();
  if (!before || !after?.card) return faults;
  const { skills } = after.card;
  const restored = new Map(ids.map((id) => [holderOf(skills.get(id)?.path ?? []), id]));
  let known: Set<string> | undefined;
  for (const problem of validate(after)) {
    const id = restored.get(holderOf(skills.get(problem.skill ?? '')?.path ?? problem.at));
    if (id === undefined || faults.has(id) || problem.rule.level !== 'error') continue;
    known ??= new Set(Array.from(validate(before), identityOf));
    if (!known.has(identityOf(problem))) faults.set(id, `It no longer fits the card. ${problem.message}`);
  }
  return faults;
}
