import type { Path } from '../../../util/json.js';
import { quote } from '../../../util/quote.js';
import { problemRules } from '../../rules/define.js';
import type { Found, FoundProblem } from '../../rules/findings.js';
import { schemaFaults } from '../../schema/index.js';
import type { SchemaPlace } from '../../schema/types.js';
import { type Card, DIRECTIONS } from '../model.js';

export const rules = problemRules({
  'invalid-skill-schema': {
    level: 'error',
    why: "A skill's input or output schema is not a valid JSON Schema, or has a local `$ref` that leads nowhere.",
    fix: 'Mend the keyword that the message names.',
    example: '`"type": "text"`.',
  },
});

/** A place within a schema as a place in the card. One in another file gets the line of the schema itself. */
export function placeInCard({ document, path }: SchemaPlace, schemaPath: Path): Pick<Found, 'at' | 'file'> {
  if (typeof document === 'object') return { at: schemaPath, file: document.file };
  return { at: document === 'root' ? path : [...schemaPath, ...path] };
}

export function* schemaProblems({ skills, schemaContext }: Card): Iterable<FoundProblem> {
  for (const { id, schemas } of skills.values()) {
    for (const direction of DIRECTIONS) {
      const schema = schemas[direction];
      if (!schema) continue;
      for (const { message, place } of schemaFaults(schema.value, schemaContext)) {
        yield {
          rule: rules['invalid-skill-schema'],
          subject: `${id} ${direction} ${place.path.filter((segment) => typeof segment === 'string').join('.')}`.trim(),
          skill: id,
          message: `The ${direction} schema of skill ${quote(id)} is not valid: ${message}`,
          fix: `Mend the ${direction} schema of ${quote(id)}: ${message}`,
          ...placeInCard(place, schema.path),
        };
      }
    }
  }
}
