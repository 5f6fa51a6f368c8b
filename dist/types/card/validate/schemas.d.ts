import type { Path } from '../../json.js';
import type { Found, FoundProblem } from '../../rules/findings.js';
import type { SchemaPlace } from '../../schema/types.js';
import { type Card } from '../model.js';
export declare const rules: Record<"invalid-skill-schema", import("../../rules/define.js").ProblemRule>;
/** A place within a schema as a place in the card. One in another file gets the line of the schema itself. */
export declare function placeInCard({ document, path }: SchemaPlace, schemaPath: Path): Pick<Found, 'at' | 'file'>;
export declare function schemaProblems({ skills, schemaContext }: Card): Iterable<FoundProblem>;
