import { memo } from '../../../util/collections.js';
import type { JsonObject } from '../../../util/json.js';
import { type Documents, dynamicAnchorOf, type SchemaSite, splitReference } from './documents.js';
import type { SchemaNode } from './node.js';

/**
 * The dynamic anchors met on the way to a schema. A `$dynamicRef` depends on them, so a schema is read once in each
 * scope.
 */
export class DynamicScope {
  /** The schemas read in this scope. */
  readonly nodes = new Map<JsonObject, SchemaNode>();
  private readonly inner = new Map<unknown, DynamicScope>();

  constructor(
    private readonly documents: Documents,
    private readonly anchors: ReadonlyMap<string, SchemaSite> = new Map(),
  ) {}

  get size(): number {
    return this.anchors.size;
  }

  /** The scope inside a site's resource. The outermost anchor of a name wins. */
  entering(site: SchemaSite): DynamicScope {
    const offered = this.documents.dynamicAnchors(site);
    if (offered.length === 0) return this;
    return memo(this.inner, offered, () => {
      const anchors = new Map([...offered, ...this.anchors]);
      return anchors.size > this.size ? new DynamicScope(this.documents, anchors) : this;
    });
  }

  /** Where a `$dynamicRef` or `$recursiveRef` leads. It is a plain `$ref` unless it names a dynamic anchor. */
  redirect(reference: string, target: SchemaSite): SchemaSite {
    const [, name] = splitReference(reference);
    return (dynamicAnchorOf(target) === name && this.anchors.get(name)) || target;
  }
}
