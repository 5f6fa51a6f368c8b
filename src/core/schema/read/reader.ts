import { isObject, type Json, type JsonObject } from '../../../util/json.js';
import type { Budget } from '../budget.js';
import { ALWAYS, NEVER, ofType, type Terms } from '../logic/terms.js';
import { NULL } from '../logic/types.js';
import { type ApplicatorContext, applicatorOf, linked } from './applicators.js';
import { assertionOf } from './assertions.js';
import { type Documents, type SchemaSite, within } from './documents.js';
import { DynamicScope } from './dynamic-scope.js';
import { constrains, isPlumbing, shapeOf } from './keywords.js';
import type { Part, SchemaNode } from './node.js';
import { unevaluatedParts } from './unevaluated.js';

/** Deeper than this, reading goes on from a fresh stack. Only a chain of references gets here. */
const MAX_DEPTH = 300;
const STEPS_TO_READ = 20;

/** A discriminator's `mapping` only repeats its union, by names that change when a model is renamed. */
const gistOf = (keyword: string, value: Json): Json =>
  keyword === 'discriminator' && isObject(value) ? (value.propertyName ?? null) : value;

/** Reads one schema, and all that it refers to, into terms. */
export class SchemaReader {
  readonly root: SchemaNode;
  /** The keywords met, for those who treat some of them with care. */
  readonly used = new Set<string>();
  /** The schemas that hold a reference. */
  readonly referring = new Set<Json>();
  private readonly unfinished = new Set<SchemaNode>();
  private readonly postponed: (() => void)[] = [];
  private depth = 0;
  private count = 0;

  constructor(
    readonly documents: Documents,
    private readonly tools: { terms: Terms; budget: Budget },
    private readonly assertsFormat: boolean,
  ) {
    this.root = this.read(documents.schema, new DynamicScope(documents).entering(documents.schema));
    for (const work of this.postponed) work();
  }

  private read(site: SchemaSite, outer: DynamicScope): SchemaNode {
    const { value } = site;
    const dynamic = site.resource ? outer : outer.entering(site);
    const known = isObject(value) && dynamic.nodes.get(value);
    if (known) return known;
    const { terms } = this.tools;
    const node: SchemaNode = { id: ++this.count, site, keywords: {}, annotations: [], parts: [], term: ALWAYS };
    this.tools.budget.grant(1);
    if (isObject(value)) this.tools.budget.reserve.admit(value);
    this.tools.budget.spend(STEPS_TO_READ + dynamic.size);
    if (isObject(value)) {
      dynamic.nodes.set(value, node);
      this.unfinished.add(node);
      node.term = terms.later(() => node.term);
      if (this.depth < MAX_DEPTH) this.fill(node, value, dynamic);
      else this.postponed.push(() => this.fill(node, value, dynamic));
    } else if (value !== true) {
      node.term = value === false ? NEVER : terms.opaque('schema', JSON.stringify(value));
      node.parts.push({ keyword: String(site.keys[0] ?? 'schema'), term: node.term });
    }
    return node;
  }

  private fill(node: SchemaNode, schema: JsonObject, dynamic: DynamicScope): void {
    const { terms, budget } = this.tools;
    const { site, keywords, parts } = node;
    this.depth++;
    for (const keyword of Object.keys(schema)) {
      const value = schema[keyword];
      // Serialisers write null for a keyword that is not set.
      if (value === undefined || (value === null && keyword !== 'const' && keyword !== 'default')) continue;
      if (!constrains(keyword, site.draft) || (keyword === 'format' && !this.assertsFormat)) {
        if (!isPlumbing(keyword)) node.annotations.push([keyword, gistOf(keyword, value)]);
      } else if (shapeOf(keyword)?.fits(value)) {
        keywords[keyword] = value;
        this.used.add(keyword === 'items' && Array.isArray(value) ? 'prefixItems' : keyword);
        if (Array.isArray(value)) budget.grant(value.length >> 3);
      } else parts.push({ keyword, term: terms.opaque(keyword, JSON.stringify(value)) });
    }
    const scope: ApplicatorContext = {
      terms,
      keywords,
      read: (path, standIn) =>
        this.read(standIn ? { ...within(site, path), value: standIn } : within(site, path), dynamic),
    };
    for (const keyword in keywords) {
      const term = assertionOf(keyword, keywords, terms);
      if (term) parts.push({ keyword, term });
      else if (keyword.startsWith('$')) parts.push(this.reference(site, keyword, dynamic));
      else parts.push(...applicatorOf(keyword, scope));
    }
    for (const keyword of ['unevaluatedProperties', 'unevaluatedItems']) {
      if (keyword in keywords) parts.push(...this.unevaluated(keyword, node, scope.read([keyword])));
    }
    node.term = terms.and(parts.map(({ term }) => term));
    if (keywords.nullable && !keywords.type) this.allowNull(node);
    this.unfinished.delete(node);
    this.depth--;
  }

  private reference(site: SchemaSite, keyword: string, dynamic: DynamicScope): Part {
    const { terms } = this.tools;
    this.referring.add(site.value);
    const target = this.documents.resolve(site, keyword);
    if ('dangling' in target) return { keyword, term: terms.opaque(keyword, target.address) };
    const reached =
      keyword === '$ref' ? target : dynamic.redirect((site.value as JsonObject)[keyword] as string, target);
    return linked(keyword, [{ node: this.read(reached, dynamic.entering(reached)) }], terms);
  }

  /** A schema that this one applies may be an ancestor, whose keywords are not all read yet. */
  private unevaluated(keyword: string, node: SchemaNode, rest: SchemaNode): Part[] {
    const { terms } = this.tools;
    const applied = new Set([node]);
    for (const { parts } of applied) {
      for (const { links = [], asides = [], branches = [] } of parts) {
        for (const link of [...links, ...asides]) if (!link.step) applied.add(link.node);
        for (const branch of branches) applied.add(branch);
      }
    }
    const written = { ...node, parts: [...node.parts] };
    const make = (): Part[] => unevaluatedParts(keyword, written, rest, terms);
    if (![...applied].some((other) => other !== node && this.unfinished.has(other))) return make();
    return [{ keyword, term: terms.later(() => terms.and(make().map(({ term }) => term))) }];
  }

  /** Beside a `$ref` or an `allOf`, OpenAPI generators mean `nullable` as a union with null. */
  private allowNull(node: SchemaNode): void {
    const term = ofType(NULL);
    const rest = { ...node, id: ++this.count, annotations: [] };
    const nothing = { ...rest, id: ++this.count, keywords: {}, parts: [{ keyword: 'nullable', term }], term };
    node.term = this.tools.terms.or([rest.term, term]);
    node.parts = [{ keyword: 'anyOf', term: node.term, branches: [rest, nothing] }];
  }
}
