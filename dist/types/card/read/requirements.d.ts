import type { Located, Scheme, Way } from '../model.js';
import { type Fields } from './fields.js';
/** Reads the requirements of a card or a skill; undefined when it states none. */
export type RequirementReader = (fields: Fields) => Located<Way[]> | undefined;
/** Names that `declared` lacks are added to `undeclared`. */
export declare function requirementReader(declared: Scheme[], undeclared: Located<string>[]): RequirementReader;
