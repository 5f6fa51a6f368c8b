import { type Json, type Path } from '../../json.js';
import type { Located, Scheme, Usage } from '../model.js';
import { type Fields } from './fields.js';
export declare function kindOf(written: string): string;
export declare function readFlows(scheme: Fields): Scheme['flows'];
export declare function readUsage(kind: string, fields: Fields): Usage;
/** One scheme in any dialect's shape: an OpenAPI object, a 1.0 wrapper, `{scheme}`, or just the name of its kind. */
export declare function readScheme(card: Fields, { value, path }: Located<Json>, name?: string): Scheme;
/** Stands in for a name that no scheme has, so that ways in can still be compared. */
export declare function undeclaredScheme(name: string, path: Path): Scheme;
