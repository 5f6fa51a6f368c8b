import { isObject, type Json, type JsonObject } from '../../../util/json.js';
import type { Budget } from '../budget.js';
import { ALWAYS, NEVER, ofType, type Term, type Terms } from '../logic/terms.js';
import { NULL } from '../logic/types.js';
import { NO_SCHEMA } from '../solve/outcome.js';
import { type ApplicatorContext, applicatorOf, linked } from './applicators.js';
import { assertionOf } from './assertions.js';
import { applyConventions, type Conventions, isSafeBound, isVastBound, tagOf } from './conventions.js';
import { type Documents, type SchemaSite, within } from './documents.js';
import { DynamicScope } from './dynamic-scope.js';
import { constrains, isPlumbing, shapeOf } from './keywords.js';
import type { Part, SchemaNode } from './node.js';
import { shorthandKeys, substanceOf, WORDING, withTargets } from './shorthand.js';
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
  /** The keywords met. Some of them call for ajv's second opinion. */
  readonly used = new Set<string>();
  /** The schemas that hold a reference. */
  readonly referring = new Set<Json>();
  /** The tag of each `discriminator`. */
  readonly tags = new Set<string>();
  /** Whether a bound that may apply to an integer lies beyond ±(2^53 − 1). */
  hasVastBound = false;
  private readonly unfinished = new Set<SchemaNode>();
  private readonly postponed: (() => void)[] = [];
  private depth = 0;
  private count = 0;

  constructor(
    readonly documents: Documents,
    private readonly tools: { terms: Terms; budget: Budget },
    /** Absent in strict mode. */
    private readonly conventions: Conventions | undefined,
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
      node.term = value === false ? NEVER : this.unreadable(node, value);
      node.parts.push({ keyword: String(site.keys[0] ?? 'schema'), term: node.term });
    }
    return node;
  }

  /** What is no JSON Schema equals only what says the same, and refers to the same. */
  private unreadable(node: SchemaNode, value: Json): Term {
    const { terms, budget } = this.tools;
    if (!this.conventions) return terms.opaque(NO_SCHEMA, JSON.stringify(value));
    const whole = withTargets(
      { ...node.site, value, resource: node.site.resource ?? node.site },
      this.documents,
      budget,
    );
    node.annotations.push([WORDING, whole]);
    return terms.opaque(NO_SCHEMA, substanceOf(whole));
  }

  /** Sorts a schema's keys into keywords that constrain, annotations, and parts that cannot be read. */
  private sortKeys(node: SchemaNode, schema: JsonObject): void {
    const { terms, budget } = this.tools;
    const { conventions } = this;
    const { site, keywords, parts } = node;
    const shorthand = new Set(conventions && shorthandKeys(schema));
    if (shorthand.size > 0) {
      const value = Object.fromEntries([...shorthand].map((key) => [key, schema[key] ?? null]));
      parts.push({ keyword: 'schema', term: this.unreadable(node, value) });
    }
    for (const keyword of Object.keys(schema)) {
      if (shorthand.has(keyword)) continue;
      if (conventions && !conventions.keepsSafeBounds && isSafeBound(keyword, schema)) continue;
      const value = schema[keyword];
      // Serialisers write null for a keyword that is not set.
      if (value === undefined || (value === null && keyword !== 'const' && keyword !== 'default')) continue;
      if (!constrains(keyword, site.draft) || (keyword === 'format' && !conventions)) {
        if (!isPlumbing(keyword)) node.annotations.push([keyword, gistOf(keyword, value)]);
      } else if (shapeOf(keyword)?.fits(value)) {
        keywords[keyword] = value;
        this.used.add(keyword === 'items' && Array.isArray(value) ? 'prefixItems' : keyword);
        this.hasVastBound ||= isVastBound(keyword, value) && schema.type !== 'number';
        if (Array.isArray(value)) budget.grant(value.length >> 3);
      } else parts.push({ keyword, term: terms.opaque(keyword, JSON.stringify(value)) });
    }
    if (conventions) applyConventions(schema, keywords, conventions);
  }

  private fill(node: SchemaNode, schema: JsonObject, dynamic: DynamicScope): void {
    const { terms } = this.tools;
    const { site, keywords, parts } = node;
    this.depth++;
    this.sortKeys(node, schema);
    const tag = this.conventions && tagOf(schema);
    const scope: ApplicatorContext = {
      terms,
      keywords,
      asBranch: (branch) => (tag === undefined ? branch : this.requiring(tag, branch)),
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

  private requiring(tag: string, branch: SchemaNode): SchemaNode {
    const { terms } = this.tools;
    this.tags.add(tag);
    const parts = [linked('allOf', [{ node: branch }], terms), { keyword: 'required', term: terms.required([tag]) }];
    const term = terms.and(parts.map((part) => part.term));
    return { id: ++this.count, site: branch.site, keywords: {}, annotations: [], parts, term };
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

  /** `unevaluated*` depends on every schema applied beside it. If one is still being read, its term is made later. */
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
