import { append, memo } from '../../../util/collections.js';
import { ALWAYS, NEVER, type ValueStep } from '../logic/terms.js';
import type { Part, SchemaNode, Subschema } from '../read/node.js';
import type { Solver } from '../solve/solver.js';

interface Index {
  named: Map<string, SchemaNode[]>;
  others: Subschema[];
}

export interface Reach {
  /** Whether to include the schemas under `not`, `if` and `contains`. */
  asides?: boolean;
  /** Unions whose branches are left out. */
  skipped?: ReadonlySet<Part>;
}

/** The schemas that may apply at one place in a value, as they are written. */
export class SchemaOutline {
  readonly nodes: readonly SchemaNode[];
  private index: Index | undefined;
  private children: Map<string, SchemaOutline> | undefined;

  constructor(
    readonly roots: readonly SchemaNode[],
    private readonly solver: Solver,
    private readonly reach: Reach = {},
  ) {
    const nodes = new Set(roots);
    for (const { parts } of nodes) {
      for (const part of parts) {
        if (part.keyword !== 'properties') for (const { node, step } of this.linksOf(part)) if (!step) nodes.add(node);
        if (part.branches && !reach.skipped?.has(part)) for (const branch of part.branches) nodes.add(branch);
      }
    }
    solver.budget.spend(nodes.size);
    this.nodes = [...nodes];
  }

  private linksOf({ links = [], asides }: Part): readonly Subschema[] {
    return asides && this.reach.asides ? [...links, ...asides] : links;
  }

  private indexed(): Index {
    if (this.index) return this.index;
    const index: Index = { named: new Map(), others: [] };
    for (const part of this.nodes.flatMap(({ parts }) => parts)) {
      for (const link of this.linksOf(part)) {
        if (link.step && 'name' in link.step) append(index.named, link.step.name, link.node);
        else if (link.step) index.others.push(link);
      }
    }
    this.solver.budget.spend(index.named.size);
    this.index = index;
    return index;
  }

  /** The names under `properties`, whatever their schema. */
  names(): string[] {
    return [...this.indexed().named.keys()];
  }

  declarations(name: string): readonly SchemaNode[] {
    return this.indexed().named.get(name) ?? [];
  }

  /** A property whose schema is `false` is forbidden, not declared. */
  declares(name: string): boolean {
    return this.declarations(name).some(({ term }) => term !== NEVER);
  }

  /** The steps to items and to properties with no fixed name. */
  otherSteps(): ValueStep[] {
    return this.indexed().others.flatMap(({ node, step }) => (node.term === NEVER ? [] : (step as ValueStep)));
  }

  /** Whether `additionalProperties` or its kin gives the name a schema that says something. */
  covers(name: string): boolean {
    return this.undeclared({ name }).some(({ term }) => term !== ALWAYS && term !== NEVER);
  }

  private undeclared(wanted: ValueStep): SchemaNode[] {
    const meets = (step: ValueStep): boolean => {
      if ('keys' in step)
        return 'keys' in wanted || ('name' in wanted && this.solver.holds(step.keys, wanted.name) !== false);
      if ('from' in step) return 'from' in wanted || ('index' in wanted && wanted.index >= step.from);
      if (!('index' in step)) return false;
      return 'index' in wanted ? wanted.index === step.index : 'from' in wanted && step.index >= wanted.from;
    };
    const { others } = this.indexed();
    this.solver.budget.spend(others.length >> 3);
    return others.flatMap(({ node, step }) => (meets(step as ValueStep) ? node : []));
  }

  /** The schemas that may apply a step inside. */
  nodesAt(step: ValueStep): SchemaNode[] {
    return [...('name' in step ? this.declarations(step.name) : []), ...this.undeclared(step)];
  }

  at(step: ValueStep): SchemaOutline {
    this.children ??= new Map();
    const make = (): SchemaOutline => new SchemaOutline(this.nodesAt(step), this.solver, { asides: this.reach.asides });
    return memo(this.children, 'keys' in step ? '*' : JSON.stringify(step), make);
  }

  along(steps: readonly ValueStep[]): SchemaOutline {
    return steps.reduce((outline: SchemaOutline, step) => outline.at(step), this);
  }

  annotation(keyword: string): SchemaNode['annotations'][number][1][] {
    return this.nodes.flatMap(({ annotations }) =>
      annotations.filter(([key]) => key === keyword).map(([, value]) => value),
    );
  }
}
