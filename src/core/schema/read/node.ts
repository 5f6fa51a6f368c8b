import type { Json, JsonObject } from '../../../util/json.js';
import type { Term, ValueStep } from '../logic/terms.js';
import type { SchemaSite } from './documents.js';

/** A schema as it is written, beside the set of values that it means. Findings need both. */
export interface SchemaNode {
  id: number;
  site: SchemaSite;
  /** The keywords that constrain, leaving out any of the wrong shape. */
  keywords: JsonObject;
  annotations: [keyword: string, value: Json][];
  parts: Part[];
  term: Term;
}

/** One keyword of a schema, and the values that pass it. */
export interface Part {
  keyword: string;
  term: Term;
  /** The subschemas, when `term` is no more than all of them holding, as under `properties` or `allOf`. */
  links?: Subschema[];
  /** The alternatives of a union. */
  branches?: SchemaNode[];
  /** Subschemas that bear on `term` in some other way, as under `not`. */
  asides?: Subschema[];
}

/** A schema inside another, with where and when it applies. */
export interface Subschema {
  node: SchemaNode;
  /** Absent when the subschema applies to the value itself. */
  step?: ValueStep;
  /** The condition under which the subschema applies, as for `then`. Absent if it always does. */
  guard?: Guard;
}

interface Guard {
  term: Term;
  /** The property whose presence is the condition, under `dependentRequired` and its kin. */
  given?: string;
}
