import type { Json, JsonObject } from '../../json.js';
import type { Step, Term } from '../logic/terms.js';
import type { Site } from './documents.js';

/** A schema as it is written, beside the set of values that it means. Findings need both. */
export interface SchemaNode {
  id: number;
  site: Site;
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
  links?: Link[];
  /** The alternatives of a union. */
  branches?: SchemaNode[];
  /** Subschemas that bear on `term` in some other way, as under `not`. */
  asides?: Link[];
}

export interface Link {
  node: SchemaNode;
  /** Absent when the subschema applies to the value itself. */
  step?: Step;
  /** When it applies, if not always. */
  guard?: Guard;
}

interface Guard {
  term: Term;
  /** For `dependentRequired` and its kin. */
  given?: string;
}
