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

/** What one keyword asks. */
export interface Part {
  keyword: string;
  term: Term;
  /** Subschemas that together are the whole of `term`. */
  links?: Subschema[];
  /** The alternatives of a union. */
  branches?: SchemaNode[];
  /** Subschemas that bear on `term` in some other way, as under `not`. */
  asides?: Subschema[];
}

export interface Subschema {
  node: SchemaNode;
  /** Absent when the subschema applies to the value itself. */
  step?: ValueStep;
  /** When it applies, if not always. */
  guard?: Guard;
}

interface Guard {
  term: Term;
  /** For `dependentRequired` and its kin. */
  given?: string;
}
