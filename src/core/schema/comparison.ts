import type { Json } from '../../util/json.js';
import { finishes, type Reserve } from './budget.js';
import { type DeclarationChange, findDifferences, gainedByClosedObjects } from './explain/declarations.js';
import { plausible } from './explain/example.js';
import { differenceFinding, distinct, gapFinding, undecided } from './explain/findings.js';
import { type Gap, GapFinder, withoutEchoes } from './explain/gaps.js';
import { SchemaOutline } from './explain/outline.js';
import { withoutNewProperties } from './explain/unsent.js';
import type { Conventions } from './read/conventions.js';
import type { Documents } from './read/documents.js';
import { SchemaReader } from './read/reader.js';
import { secondOpinion } from './second-opinion.js';
import { DISPUTED } from './solve/outcome.js';
import { Solver } from './solve/solver.js';
import type { CompareOptions, SchemaFinding } from './types.js';

interface Side {
  reader: SchemaReader;
  outline: SchemaOutline;
  ajvAccepts: (value: Json) => boolean | undefined;
}

/** How many other values are tried when ajv disputes an example. */
const RETRIES = 3;
/** The keywords of breaks that already name a new property, which is then not listed as added too. */
const SAYS_ADDED = /^(required|additionalProperties|unevaluatedProperties)/;
const SMALL_EXAMPLE = 1000;

/** The entry for a property or for one that holds it: `lines[].sku` finds the entry of `lines`. */
function ownerIn<T>(owners: ReadonlyMap<string, T>, property: string): T | undefined {
  if (owners.size === 0) return undefined;
  const ends = [...property.matchAll(/[.[]|$/g)].map(({ index }) => index);
  return ends.map((end) => owners.get(property.slice(0, end))).find(Boolean);
}

/** An old and a new schema, read into one solver so that what they share is one term. */
export class SchemaPair {
  private readonly solver: Solver;
  private readonly old: Side;
  private readonly next: Side;
  private readonly conventions: Conventions = {};

  constructor(
    old: Documents,
    next: Documents,
    private readonly options: CompareOptions,
    reserve?: Reserve,
  ) {
    this.solver = new Solver(reserve);
    [this.old, this.next] = [this.read(old), this.read(next)];
    if (options.strict) return;
    const keepsSafeBounds = this.old.reader.hasVastBound || this.next.reader.hasVastBound;
    const writtenTags = options.direction === 'output' ? this.old.reader.tags : new Set<string>();
    if (!keepsSafeBounds && writtenTags.size === 0) return;
    this.conventions = { keepsSafeBounds, writtenTags };
    [this.old, this.next] = [this.read(old), this.read(next)];
  }

  private read(documents: Documents, conventions = this.conventions): Side {
    const { solver } = this;
    const reader = new SchemaReader(documents, solver, this.options.strict ? undefined : conventions);
    return { reader, outline: new SchemaOutline([reader.root], solver), ajvAccepts: secondOpinion(reader, solver) };
  }

  /** The findings that break a client, and those that could not be decided. */
  breaks(): SchemaFinding[] {
    const findings = this.options.strict ? [] : this.differences().filter(({ kind }) => kind === 'breaking');
    const removed = new Map(findings.map((finding) => [finding.property, finding]));
    const narrowed = this.options.direction === 'input';
    const gaps: Gap[] = [];
    const [accepting, refusing] = narrowed ? [this.old, this.next] : [this.next, this.oldOutput()];
    this.isComplete &&= finishes(() => this.findGaps(accepting, refusing, gaps));
    // Wording a gap takes steps too, and the search may have used them all.
    this.solver.budget.renew();
    for (const gap of withoutEchoes(gaps)) {
      const finding = this.judge(gap, accepting, refusing);
      const removal = ownerIn(removed, finding.property);
      if (!removal) findings.push(finding);
      // The example for a removed output property must be a reply that lacks it.
      else if (narrowed || gap.kind === 'missing') removal.example ??= finding.example;
    }
    return distinct(findings);
  }

  /** False once a walk has stopped at a limit, so that a break may have gone unseen. */
  isComplete = true;
  private declarationChanges: DeclarationChange[] | undefined;

  /** The old output, with its closed objects opened to the properties that the new one adds to them. */
  private oldOutput(): Side {
    if (this.options.strict) return this.old;
    const gained = gainedByClosedObjects(this.declarations());
    return gained.size === 0 ? this.old : this.read(this.old.reader.documents, { ...this.conventions, gained });
  }

  private differences(): SchemaFinding[] {
    return this.declarations().map((difference) => differenceFinding(difference, this.options.direction));
  }

  private declarations(): DeclarationChange[] {
    if (this.declarationChanges) return this.declarationChanges;
    const differences: DeclarationChange[] = [];
    this.isComplete &&= finishes(() =>
      findDifferences(this.old.reader.root, this.next.reader.root, this.solver, differences),
    );
    this.solver.budget.renew();
    this.declarationChanges = differences;
    return differences;
  }

  /** The findings that break nobody, less those that repeat one of `breaks`. */
  harmless(breaks: readonly SchemaFinding[]): SchemaFinding[] {
    const { direction } = this.options;
    const broken = new Set(breaks.map(({ property, keyword }) => `${keyword} ${property}`));
    const properties = new Set(
      breaks.filter(({ keyword }) => SAYS_ADDED.test(keyword)).map(({ property }) => property),
    );
    const differences = this.differences();
    const declared = differences.filter(({ kind }) => kind === 'breaking' || kind === 'compatible');
    const owners = new Map(declared.map((finding) => [finding.property, finding]));
    const telling = { narrowed: direction === 'output', noun: direction, solver: this.solver };
    const gaps: Gap[] = [];
    const [accepting, refusing] = telling.narrowed ? [this.old, this.next] : [this.next, this.old];
    finishes(() => this.findGaps(accepting, refusing, gaps));
    this.solver.budget.renew();
    const doubted = new Set(breaks.filter(({ kind }) => kind === 'unknown').map(({ property }) => property));
    const changes = withoutEchoes(gaps)
      .filter(({ outcome, location }) => outcome.is === 'found' || !doubted.has(location.property))
      .flatMap((gap) => this.solver.budget.attempt(() => gapFinding(gap, telling, this.next.outline)) ?? [])
      .filter(({ property, keyword }) => !broken.has(`${keyword} ${property}`) && !ownerIn(owners, property));
    const rest = differences.filter(
      ({ kind, property }) => kind !== 'breaking' && !(kind === 'compatible' && properties.has(property)),
    );
    return distinct([...changes, ...rest]);
  }

  private findGaps(accepting: Side, refusing: Side, gaps: Gap[]): void {
    const { solver, options } = this;
    const [from, to] = [accepting.reader.root, refusing.reader.root];
    if (from.term === to.term) return;
    const excuses = accepting === this.old && options.direction === 'input' && !options.strict;
    const whole = excuses ? solver.terms.and([from.term, withoutNewProperties(from, to, solver)]) : from.term;
    new GapFinder(whole, solver, gaps).run(to);
  }

  private judge(gap: Gap, accepting: Side, refusing: Side): SchemaFinding {
    const { solver } = this;
    const telling = { narrowed: accepting === this.old, noun: this.options.direction, solver };
    const word = (told: Gap): SchemaFinding => gapFinding(told, telling, this.next.outline);
    const finding = solver.budget.attempt(() => word(gap)) ?? word({ ...gap, kind: 'whole' });
    // ajv is not told of formats or of a discriminator's tag, so it would accept what only they refuse.
    const isBeyondAjv = gap.part.keyword === 'format' || (gap.kind === 'missing' && !gap.node.keywords.required);
    const separates = (value: Json): boolean =>
      solver.holds(accepting.reader.root.term, value) === true &&
      solver.holds(refusing.reader.root.term, value) === false &&
      accepting.ajvAccepts(value) !== false &&
      (isBeyondAjv || refusing.ajvAccepts(value) !== true);

    const disputed: Json[] = [];
    let { outcome } = gap;
    while (outcome.is === 'found') {
      const candidates = new Set([plausible(outcome.value, gap, accepting.outline, solver), outcome.value]);
      const checked = solver.budget.attempt(() => ({ example: [...candidates].find(separates) }));
      if (!checked) return undecided(finding, undefined);
      const { example } = checked;
      if (example !== undefined) {
        const { reserve } = solver.budget;
        const size = solver.sizeOf(example);
        // The break is proved all the same, and a report of many huge examples would not fit in memory.
        if (size > SMALL_EXAMPLE && size > reserve.exampleCharacters) return { ...finding, kind: 'breaking' };
        reserve.exampleCharacters -= size;
        return { ...finding, kind: 'breaking', example };
      }
      if (disputed.push(outcome.value) > RETRIES) break;
      const { terms } = solver;
      outcome = solver.budget.attempt(() => solver.decide(terms.and([gap.goal, terms.not(terms.among(disputed))]))) ?? {
        is: 'unknown',
      };
    }
    return undecided(finding, outcome.is === 'unknown' && disputed.length === 0 ? outcome.keyword : DISPUTED);
  }
}
