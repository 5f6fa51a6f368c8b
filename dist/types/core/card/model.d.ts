import type { Json, JsonObject, Path } from '../../util/json.js';
import type { SchemaContext } from '../schema/types.js';
import type { Address } from './address.js';
import type { Misreading } from './clients/client.js';
import type { Dialect } from './dialect.js';
import type { Recording } from './read/fields.js';
export interface Located<T> {
    value: T;
    path: Path;
}
/** What no rule reads, by key: names, descriptions, links and vendors' fields. */
export type Details = ReadonlyMap<string, Located<Json>>;
export interface Marker {
    /** A key of what is marked, or an entry of its `tags`. */
    form: 'key' | 'tag';
    /** Of the value. For `"sunset": {"date": …}` it leads to the `date`. */
    path: Path;
}
export interface Lifecycle {
    deprecated: boolean;
    /** The latest readable sunset, as `YYYY-MM-DD`. */
    sunset?: Located<string>;
    deprecatedMarkers: (Marker & {
        on: boolean;
    })[];
    sunsetMarkers: (Marker & {
        written: string;
        day?: string;
        fault?: string;
    })[];
    /** The id of the skill to use in place of this one. Only a skill has it. */
    replacedBy?: Located<string>;
    replacedByMarkers: (Marker & {
        id: string;
    })[];
}
/** Media types in order of preference, each with its spelling in the card. */
export type Modes = Located<Map<string, Located<string>>>;
export declare const DIRECTIONS: readonly ["input", "output"];
interface ByDirection<T> {
    input?: T;
    output?: T;
}
export interface Skill {
    /** The name, when it has no id. */
    id: string;
    idPath?: Path;
    name?: string;
    description?: Located<string>;
    path: Path;
    /** Its own; absent when it takes the card's. */
    modes: ByDirection<Modes>;
    requirements?: Located<SecurityRequirement[]>;
    schemas: ByDirection<Located<Json>>;
    lifecycle: Lifecycle;
    details: Details;
}
export interface Endpoint {
    address: Address;
    /** The binding that is meant, so `HTTP+JSON` for `rest`. It is `well_known` for the address of the card itself. */
    binding: string;
    writtenBinding?: Located<string>;
    tenant: string;
    /** As `major.minor`, with the patch number apart. Absent when a 0.x card declares none. */
    protocol?: Located<string> & {
        patch: number;
    };
    /** Read from the fields that 0.x clients know. */
    legacy: boolean;
    lifecycle: Lifecycle;
    path: Path;
    details: Details;
}
export interface Extension {
    required: boolean;
    lifecycle: Lifecycle;
    path: Path;
    details: Details;
}
/** What a client must know to use a scheme, by field: `name`, `tokenUrl`. */
export type Usage = Map<string, Located<string>>;
export interface Flow {
    usage: Usage;
    pkce: boolean;
    /** A 1.0 scheme has room for one flow, and clients read another in place of this. */
    shadowed?: boolean;
    scopes: Details;
    path: Path;
}
export interface Scheme {
    /** The name, or the kind in a dialect with no names. */
    label: string;
    named: boolean;
    /** `apiKey`, `oauth2`, `openIdConnect`, `mtls`, `none`, or an HTTP scheme such as `bearer`. */
    kind: string;
    usage: Usage;
    /** The key is empty in a dialect that names no flows. */
    flows: Map<string, Flow>;
    lifecycle: Lifecycle;
    path: Path;
    details: Details;
}
/** One way to authenticate: all of these schemes, each with its scopes. Anonymous when there are none. */
export interface SecurityRequirement {
    needs: Map<Scheme, string[]>;
    path: Path;
}
export interface Authentication {
    schemes: Scheme[];
    /** Those that a requirement can name, with any of the kind `none`. */
    declared: Scheme[];
    /** Empty when the card states no requirement. */
    requirements: SecurityRequirement[];
    /** Names that a requirement uses and no scheme has. */
    undeclared: Located<string>[];
    path: Path;
}
export interface Card {
    document: JsonObject;
    dialect: Dialect;
    /** Read from source code, so an SDK decides how its fields are spelt when it is served. */
    fromCode: boolean;
    name?: string;
    version?: Located<string>;
    skills: Map<string, Skill>;
    skillsPath: Path;
    /** Later entries that reuse an id. */
    repeatedSkills: Located<string>[];
    /** By camelCase name; `value` is false when it is written out as off. */
    flags: Map<string, Located<boolean> & {
        written: string;
    }>;
    extensions: Map<string, Extension>;
    modes: ByDirection<Modes>;
    endpoints: Endpoint[];
    protocols: Located<Map<string, Path>>;
    authentication: Authentication;
    lifecycle: Lifecycle;
    signatures?: Located<Json>;
    details: Details;
    /** A2A keys written in snake_case, with their right spelling. */
    misspelt: Located<string>[];
    /** What these parts were read from. Two cards in which its `text` is equal need no closer look at that part. */
    written: {
        authentication: Recording<Authentication>;
        endpoints: Recording<Pick<Card, 'endpoints' | 'protocols'>>;
    };
    /** What it means and its own clients do not read, found on first need. `access` follows from `written` alone. */
    misreadings: Record<'access' | 'rest', () => Misreading[]>;
    schemaContext: SchemaContext;
}
export {};
