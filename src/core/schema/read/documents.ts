import { append, memo } from '../../../util/collections.js';
import { fromPointer, isObject, type Json, type JsonObject, type Path, valueAt } from '../../../util/json.js';
import { readUrl } from '../../../util/url.js';
import { namesDataFile, referencedFile, unescapeUri } from '../references.js';
import type { SchemaContext, SchemaPlace } from '../types.js';
import { type Draft, draftOf, subschemaPaths } from './keywords.js';

/** A value in a document, with all that is needed to read it as a schema. */
export interface SchemaSite {
  value: Json;
  document: SchemaPlace['document'];
  draft: Draft;
  /** The enclosing site. `keys` lead from it to this one. */
  parent?: SchemaSite;
  keys: Path;
  /** The nearest site with an `$id`, or else the document's root; absent on that site itself. */
  resource?: SchemaSite;
  address: string;
}

/** A reference whose target cannot be read. Two with the same address are taken to mean the same. */
export interface Unresolved {
  address: string;
  /** Its document was read, and lacks the place that it points to. */
  dangling: boolean;
  /** Its file was looked for and not found. */
  missingFile?: string;
}

const NO_ADDRESS = 'schema:///';
export const REFERENCE_KEYWORDS = ['$ref', '$dynamicRef', '$recursiveRef'] as const;

const absolute = (address: string, base: string): string => readUrl(address, base)?.href ?? address;

export function splitReference(reference: string): [address: string, fragment: string] {
  const cut = reference.indexOf('#');
  return cut < 0 ? [reference, ''] : [reference.slice(0, cut), unescapeUri(reference.slice(cut + 1))];
}

function identifierOf(value: Json, draft: Draft): [address: string, anchor: string] | undefined {
  const id = isObject(value) && (value.$id ?? (draft === 7 ? value.id : undefined));
  return typeof id === 'string' ? splitReference(id) : undefined;
}

export function within(parent: SchemaSite, keys: Path): SchemaSite {
  const value = valueAt(parent.value, keys) as Json;
  const { document, draft } = parent;
  const id = identifierOf(value, draft)?.[0];
  if (id) return { value, document, draft, parent, keys, address: absolute(id, parent.address) };
  return { value, document, draft, parent, keys, address: parent.address, resource: parent.resource ?? parent };
}

export const subschemas = (site: SchemaSite): SchemaSite[] =>
  isObject(site.value) ? subschemaPaths(site.value).map((path) => within(site, path)) : [];

/** The objects and lists directly inside a value, whether or not they stand where a schema does. */
export const containersIn = (site: SchemaSite): SchemaSite[] =>
  Object.entries(typeof site.value === 'object' ? (site.value ?? {}) : {}).flatMap(([key, value]) =>
    typeof value === 'object' && value ? within(site, [Array.isArray(site.value) ? Number(key) : key]) : [],
  );

export function placeOf(site: SchemaSite, ...keys: Path): SchemaPlace {
  const parts = [keys];
  for (let at: SchemaSite | undefined = site; at; at = at.parent) parts.push(at.keys);
  return { document: site.document, path: parts.reverse().flat() };
}

function rootSite(value: Json, document: SchemaSite['document'], inherited: Draft): SchemaSite {
  const draft = draftOf(value) ?? inherited;
  const id = identifierOf(value, draft)?.[0];
  return { value, document, draft, keys: [], address: id ? absolute(id, NO_ADDRESS) : NO_ADDRESS };
}

function follow(root: SchemaSite, pointer: string): SchemaSite | undefined {
  let site = root;
  for (const key of fromPointer(pointer)) {
    if (valueAt(site.value, [key]) === undefined) return undefined;
    site = within(site, [Array.isArray(site.value) ? Number(key) : key]);
  }
  // A model pasted into a card keeps its own `$schema`.
  const draft = site.document === 'schema' ? undefined : draftOf(site.value);
  return draft ? { ...site, draft } : site;
}

export function dynamicAnchorOf({ value, resource }: SchemaSite): string | undefined {
  if (!isObject(value)) return undefined;
  if (value.$recursiveAnchor === true && !resource) return '';
  return typeof value.$dynamicAnchor === 'string' ? value.$dynamicAnchor : undefined;
}

/** A document's `$id`s and anchors. */
interface Names {
  sites: Map<string, SchemaSite>;
  /** The dynamic anchors of each resource, by its address. `$recursiveAnchor` is the one with no name. */
  dynamic: Map<string, [name: string, site: SchemaSite][]>;
}

function namesIn(root: SchemaSite): Names {
  const names: Names = { sites: new Map([[root.address, root]]), dynamic: new Map() };
  const sites = [root];
  for (const site of sites) {
    if (!isObject(site.value)) continue;
    const { $anchor, $dynamicAnchor } = site.value;
    if (!site.resource) memo(names.sites, site.address, () => site);
    for (const anchor of [$anchor, $dynamicAnchor, identifierOf(site.value, site.draft)?.[1]]) {
      if (anchor && typeof anchor === 'string') names.sites.set(`${site.address}#${anchor}`, site);
    }
    const dynamic = dynamicAnchorOf(site);
    if (dynamic !== undefined) append(names.dynamic, site.address, [dynamic, site]);
    for (const child of subschemas(site)) sites.push(child);
  }
  return names;
}

/** A schema, and the card and files that its references can reach. */
export class Documents {
  readonly schema: SchemaSite;
  private readonly card: SchemaSite | undefined;
  private readonly files = new Map<string, SchemaSite | undefined>();
  private readonly names = new Map<Json, Names>();

  constructor(
    schema: Json,
    private readonly context: SchemaContext = {},
  ) {
    this.schema = rootSite(schema, 'schema', 'any');
    this.card = context.root === undefined ? undefined : rootSite(context.root, 'root', this.schema.draft);
  }

  /** The dynamic anchors of the resource that a site is in. */
  dynamicAnchors(site: SchemaSite): readonly [name: string, site: SchemaSite][] {
    return this.namesOf(site.resource ?? site).dynamic.get(site.address) ?? [];
  }

  /** What one of the site's reference keywords points to, unless an outer dynamic anchor takes its place. */
  resolve(site: SchemaSite, keyword: string): SchemaSite | Unresolved {
    const reference = (site.value as JsonObject)[keyword] as string;
    const [address, fragment] = splitReference(reference);
    const root = this.rootOf(site);
    const inFile = typeof site.document === 'object' ? site.document.file : undefined;
    let roots: (SchemaSite | undefined)[];
    if (address === '') {
      const own = site.resource ?? site;
      roots = inFile ? [own, root] : [own === this.card ? undefined : own, this.schema, this.card, this.pasted(site)];
    } else {
      const full = absolute(address, site.address);
      const path = referencedFile(reference, inFile);
      const named = this.namesOf(root).sites.get(full) ?? this.namesOf(this.schema).sites.get(full);
      roots = [named ?? (path ? this.file(path) : undefined)];
      if (!roots[0]) return this.unread(full, path, fragment);
    }
    for (const start of roots) {
      const target = start && this.fragmentOf(start, fragment);
      if (target) return target;
    }
    return { address: `${inFile ?? ''} ${reference}`, dangling: true };
  }

  private unread(url: string, path: string | undefined, fragment: string): Unresolved {
    const { texts } = this.context;
    // Under an `$id` that is a URL, a relative `$ref` is remote unless a file of that name is there.
    const isFile = path !== undefined && url.startsWith(NO_ADDRESS);
    const address = `${isFile ? path : url}#${fragment}`;
    // A file that cannot be parsed equals only the same text, so that an edit to it is not passed unread.
    if (path && texts && Object.hasOwn(texts, path)) {
      return { address: `${address} ${texts[path]?.replace(/\s+/g, ' ').trim()}`, dangling: false };
    }
    // `/schemas/order` may be a route of the agent's server.
    const isMissing = isFile && texts && (!path.startsWith('/') || namesDataFile(path));
    return { address, dangling: false, missingFile: isMissing ? path : undefined };
  }

  /** A model pasted into the card keeps its own `#/$defs/…` references. This finds the model that a site is in. */
  private pasted(site: SchemaSite): SchemaSite | undefined {
    let holder: SchemaSite | undefined;
    for (let at = site; at.parent; at = at.parent) {
      if (isObject(at.value) && (at.value.$defs ?? at.value.definitions)) holder = at;
    }
    return site.document === 'root' ? holder : undefined;
  }

  private fragmentOf(start: SchemaSite, fragment: string): SchemaSite | undefined {
    if (fragment === '' || fragment.startsWith('/')) return follow(start, fragment);
    return this.namesOf(start).sites.get(`${start.address}#${fragment}`);
  }

  private rootOf({ document }: SchemaSite): SchemaSite {
    if (document === 'schema') return this.schema;
    return (document === 'root' ? this.card : this.file(document.file)) as SchemaSite;
  }

  private namesOf(root: SchemaSite): Names {
    return memo(this.names, root.value, () => namesIn(root));
  }

  private file(path: string): SchemaSite | undefined {
    return memo(this.files, path, () => {
      const value = this.context.file?.(path);
      return value === undefined ? undefined : rootSite(value, { file: path }, this.schema.draft);
    });
  }
}
