import type { Path } from '../../../util/json.js';
import { quote } from '../../../util/quote.js';
import { problemRules } from '../../rules/define.js';
import type { Found, FoundProblem } from '../../rules/findings.js';
import { schemaFaults } from '../../schema/index.js';
import { asSchema } from '../../schema/references.js';
import type { Direction, SchemaFault, SchemaPlace } from '../../schema/types.js';
import { type Card, DIRECTIONS } from '../model.js';

export const rules = problemRules({
  'invalid-skill-schema': {
    level: 'error',
    why: "A skill's input or output schema is not a valid JSON Schema, or has a local `$ref` that leads nowhere.",
    fix: 'Mend the keyword that the message names.',
    example: '`"type": "text"`.',
  },
  'schema-file-missing': {
    level: 'error',
    why: "A skill's schema refers to a file that is not found, so a break in that file would go unseen.",
    fix: 'Commit the file, or correct its path. For a schema that is served from elsewhere, write its full URL.',
    example: '`"$ref": "schemas/refund.json"`, after that file was renamed.',
  },
});

/** A place within a schema as a place in the card. One in another file gets the line of the schema itself. */
export function placeInCard({ document, path }: SchemaPlace, schemaPath: Path): Pick<Found, 'at' | 'file'> {
  if (typeof document === 'object') return { at: schemaPath, file: document.file };
  return { at: document === 'root' ? path : [...schemaPath, ...path] };
}

type Told = Pick<FoundProblem, 'rule' | 'subject' | 'message' | 'fix'>;

function tell({ message, place, missingFile }: SchemaFault, id: string, direction: Direction): Told {
  if (missingFile) {
    const file = quote(missingFile);
    return {
      rule: rules['schema-file-missing'],
      subject: `${id} ${direction} ${missingFile}`,
      message: `The ${direction} schema of skill ${quote(id)} refers to the file ${file}, which is not found`,
      fix: `Commit ${file}, or correct its path in the ${direction} schema of ${quote(id)}, or write its full URL`,
    };
  }
  return {
    rule: rules['invalid-skill-schema'],
    subject: `${id} ${direction} ${place.path.filter((segment) => typeof segment === 'string').join('.')}`.trim(),
    message: `The ${direction} schema of skill ${quote(id)} is not valid: ${message}`,
    fix: `Mend the ${direction} schema of ${quote(id)}: ${message}`,
  };
}

export function* schemaProblems({ skills, schemaContext }: Card): Iterable<FoundProblem> {
  for (const { id, schemas } of skills.values()) {
    for (const direction of DIRECTIONS) {
      const schema = schemas[direction];
      if (!schema) continue;
      for (const fault of schemaFaults(asSchema(schema.value), schemaContext)) {
        yield { ...tell(fault, id, direction), skill: id, ...placeInCard(fault.place, schema.path) };
      }
    }
  }
}
