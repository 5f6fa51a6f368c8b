import { isObject, type Json, type JsonObject } from '../../../util/json.js';
import type { Solver } from '../solve/solver.js';
import type { Gap } from './gaps.js';
import type { SchemaOutline } from './outline.js';

/** Each replacement tried means testing the whole example again, so a large example gets only a few. */
const MOST_TRIES = 24;

const BY_NAME: [RegExp, string][] = [
  [/e-?mail$/i, 'user@example.com'],
  [/(url|uri|link)$/i, 'https://example.com/a'],
  [/^date$|[_-]date$|Date$/, '2030-01-15'],
  [/^id$|[_-]id$|I[dD]$/, 'a1b2c3'],
];

function suggestions(name: string, value: Json, outline: SchemaOutline): Json[] {
  const examples = outline.annotation('examples').flatMap((list) => (Array.isArray(list) ? list.slice(0, 2) : []));
  const isPlainText = typeof value === 'string' && !outline.nodes.some(({ keywords }) => keywords.format);
  const named = isPlainText ? BY_NAME.filter(([pattern]) => pattern.test(name.slice(-8))) : [];
  const all = [
    ...examples,
    ...outline.annotation('example'),
    ...outline.annotation('default'),
    ...named.map(([, text]) => text),
  ];
  return all.filter((suggestion) => suggestion !== null && suggestion !== '');
}

/** The gap's value, with the schema's own examples and defaults in the properties that play no part in the break. */
export function plausible(value: Json, { goal, location }: Gap, outline: SchemaOutline, solver: Solver): Json {
  let tries = 0;

  function dress(part: Json, at: SchemaOutline, depth: number | undefined, rebuild: (part: Json) => Json): Json {
    if (typeof part !== 'object' || part === null) return part;
    let current = part;
    for (const name of Object.keys(part).slice(0, MOST_TRIES)) {
      if (tries >= MOST_TRIES) break;
      const replaced = (next: Json): Json[] | JsonObject =>
        Array.isArray(current) ? current.with(Number(name), next) : { ...current, [name]: next };
      const step = depth === undefined ? undefined : location.steps[depth];
      const onPath = step !== undefined && (!('name' in step) || step.name === name);
      const inner = at.at(isObject(part) ? { name } : { index: Number(name) });
      const child = (part as JsonObject)[name] as Json;
      const fits = (next: Json): boolean =>
        ++tries <= MOST_TRIES && solver.holds(goal, rebuild(replaced(next))) === true;
      const better = onPath ? undefined : suggestions(name, child, inner).find(fits);
      const next =
        better ?? dress(child, inner, onPath ? Number(depth) + 1 : undefined, (deep) => rebuild(replaced(deep)));
      if (next !== child) current = replaced(next);
    }
    return current;
  }

  return solver.budget.attempt(() => dress(value, outline, 0, (whole) => whole)) ?? value;
}
