import { quote } from '../../../util/quote.js';
import { conjuncts, demands, NEVER, ofType, type Term } from '../logic/terms.js';
import { ANY, FRACTION, NUMBER } from '../logic/types.js';
import { NO_SCHEMA } from '../solve/outcome.js';
import type { Solver } from '../solve/solver.js';
import type { Gap } from './gaps.js';
import type { Condition, Location } from './location.js';
import { demandWords, formerWords, isSameTest, presenceWords, typeWords, valueWords } from './phrases.js';

/** A sentence in two pieces, so that a condition can stand between them. */
export interface Statement {
  says: string;
  was?: string;
  /** A condition that `says` already states, so that it is not added again. */
  covers?: Condition;
}

/** `narrowed`: the gap holds old values that the new schema refuses. Otherwise, new ones that the old refused. */
export interface Telling {
  narrowed: boolean;
  noun: string;
  solver: Solver;
}

export const subjectOf = (property: string, noun: string): string =>
  property === '*' ? 'any other property' : property ? quote(property) : `the ${noun}`;

export function sentence({ says, was, covers }: Statement, location: Location): string {
  const conditions = location.conditions.filter((condition) => condition !== covers);
  const when = conditions.length > 0 ? ` when ${conditions.map(({ words }) => words).join(' and ')}` : '';
  return `${says}${when}${was ? `, was ${was}` : ''}`;
}

/** The values of a finite `given` that a test refuses. */
function refusedValues({ given }: Gap, test: Term, solver: Solver): string | undefined {
  const list = conjuncts(given).find((term) => term.kind === 'enum');
  const values = [...(list?.values.values() ?? [])];
  const refused = values.filter((value) => solver.holds(test, value) === false && solver.holds(given, value) !== false);
  return refused.length > 0 ? valueWords(refused) : undefined;
}

function forbidden({ location, node }: Gap, { narrowed, noun }: Telling): Statement {
  const step = location.steps.at(-1);
  const cut = (suffix: RegExp): string => subjectOf(location.property.replace(suffix, ''), noun);
  const may = narrowed ? 'can no longer' : 'may now';
  if (step && 'keys' in step) {
    const what = node.site.keys[0] === 'patternProperties' ? 'a property' : 'undeclared properties';
    return { says: `${cut(/\.?\*$/)} ${may} have ${what}` };
  }
  if (step && 'from' in step)
    return { says: `${cut(/\[\]$/)} ${may} have ${step.from ? `more than ${step.from} ` : ''}items` };
  const subject = subjectOf(location.property, noun);
  if (!narrowed && noun === 'output' && step && 'name' in step && node.site.keys[0] !== 'properties')
    return { says: `${subject} may now appear in an object that was closed to other properties` };
  return { says: `${subject} is ${narrowed ? 'no longer' : 'now'} allowed` };
}

function typeChange(subject: string, gap: Gap, types: number, { narrowed, solver }: Telling): Statement {
  const had = solver.profiles.typesOf(gap.given);
  const lost = had & ~types;
  if (!narrowed) {
    if (had === ANY) return { says: `${subject} no longer has to be ${typeWords(types)}` };
    if (lost === FRACTION) return { says: `${subject} may now be any number`, was: 'an integer' };
    return had & types
      ? { says: `${subject} may now be ${typeWords(lost)}` }
      : { says: `${subject} is now ${typeWords(had)}`, was: typeWords(types) };
  }
  if (had !== ANY && had & types && (lost & NUMBER) !== FRACTION)
    return { says: `${subject} can no longer be ${typeWords(lost)}` };
  return { says: `${subject} must now be ${typeWords(types)}`, was: had === ANY ? undefined : typeWords(had) };
}

function testChange(subject: string, gap: Gap, telling: Telling): Statement {
  const { narrowed, solver } = telling;
  const { term, keyword } = gap.part;
  if (term === NEVER) return forbidden(gap, telling);
  if (term.kind === 'type') return typeChange(subject, gap, term.types, telling);
  if (term.kind === 'opaque' && term.keyword === NO_SCHEMA) return { says: `${subject} changed` };
  const demand = demandWords(term);
  const peers = demands(gap.given).filter((other) => other !== term && isSameTest(term, other));
  const [peer] = peers;
  if (peer && peers.length === 1) {
    const [before, after] = narrowed ? [peer, term] : [term, peer];
    return {
      says: `${subject} ${after.kind === 'pattern' ? `must now match ${quote(after.source)}` : `is now ${demandWords(after)}`}`,
      was: formerWords(before, after),
    };
  }
  const values = refusedValues(gap, term, solver);
  if (values) return { says: `${subject} ${narrowed ? 'can no longer' : 'may now'} be ${values}` };
  if (term.kind === 'enum' && !narrowed) return { says: `${subject} is no longer limited to ${demand}` };
  const rule = ruleWords(gap, telling);
  if (rule) return { says: `${subject} ${rule}` };
  const effect = narrowed ? 'now refuses values that were valid' : 'no longer rules out some values';
  return { says: `the ${quote(keyword)} of ${subject} ${gap.outcome.is === 'found' ? effect : 'changed'}` };
}

/** A test that is new, or is gone, in words that can follow its subject. */
function ruleWords({ part: { term, keyword }, node, given }: Gap, { narrowed, solver }: Telling): string | undefined {
  const [must, mustNot] = narrowed ? ['must now', 'can no longer'] : ['no longer has to', 'may now'];
  if (keyword === 'format') return `${must} be in the format ${quote(String(node.keywords.format))}`;
  if (term.kind === 'pattern') return `${must} match ${quote(term.source)}`;
  if (term.kind === 'not') {
    if (term.term.kind === 'required')
      return `${mustNot} have ${presenceWords(term.term)}${term.term.names.length > 1 ? ' together' : ''}`;
    const refused = demandWords(term.term);
    return refused && `${mustNot} be ${refused}`;
  }
  if (keyword === 'propertyNames' && term.kind === 'each' && term.keys.kind === 'not') {
    const name = demandWords(term.keys.term);
    return name && `${must} have property names that are each ${name}`;
  }
  const demand = demandWords(term);
  if (demand) return `${must} be ${demand}`;
  if (term.kind !== 'or' && term.kind !== 'one') return undefined;
  // "Must now have `a` or `b`" is true only if some value fails the union for lack of those properties.
  const { terms, profiles } = solver;
  const lacking = term.terms.map((member) => terms.not(terms.required([...profiles.of(member).required])));
  const present = solver.decide(terms.and([given, ...lacking])).is === 'found' && presenceWords(term);
  return present ? `${must} have ${present}` : undefined;
}

export function describeGap(gap: Gap, telling: Telling): Statement {
  const { narrowed, noun, solver } = telling;
  const subject = subjectOf(gap.location.property, noun);
  switch (gap.kind) {
    case 'missing':
      return { says: `${subject} is ${narrowed ? 'now' : 'no longer'} required` };
    case 'form': {
      const covers = gap.location.conditions.at(-1);
      const { tags } = solver.profiles.of(gap.given);
      if (covers?.tag && tags.size > 0)
        return { says: covers.tag.join(narrowed ? ' can no longer be ' : ' may now be '), covers };
      const types = solver.profiles.typesOf(gap.given);
      const isKept = types & solver.profiles.typesOf(gap.part.term);
      const what = refusedValues(gap, gap.part.term, solver) ?? (isKept ? undefined : demandWords(ofType(types)));
      if (!what) return testChange(subject, gap, telling);
      return { says: `${subject} ${narrowed ? 'can no longer' : 'may now'} be ${what}` };
    }
    case 'overlap':
      return {
        says: `${subject} is ${narrowed ? 'now' : 'no longer'} refused for matching two alternatives of its ${quote('oneOf')}`,
      };
    case 'whole':
      return { says: `${subject} ${narrowed ? 'allows fewer' : 'allows more'} values` };
    default:
      return testChange(subject, gap, telling);
  }
}
