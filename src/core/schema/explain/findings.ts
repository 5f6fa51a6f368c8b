import { valueAt } from '../../../util/json.js';
import { quote, quoteJson } from '../../../util/quote.js';
import { conjuncts } from '../logic/terms.js';
import { placeOf } from '../read/documents.js';
import { WORDING } from '../read/shorthand.js';
import { DISPUTED, NO_SCHEMA, TOO_LARGE } from '../solve/outcome.js';
import type { Direction, SchemaFinding } from '../types.js';
import type { DeclarationChange } from './declarations.js';
import type { Gap } from './gaps.js';
import type { Location } from './location.js';
import type { SchemaOutline } from './outline.js';
import { isSameTest } from './phrases.js';
import { describeGap, sentence, subjectOf, type Telling } from './sentences.js';

type Where = Pick<SchemaFinding, 'place' | 'side'>;

const keywordOf = (keyword: string, { conditions }: Location): string =>
  conditions.length > 0 ? `${keyword}(${conditions.map(({ key }) => key)})` : keyword;

function placeOfGap({ kind, node, part, location }: Gap): SchemaFinding['place'] {
  const { site, keywords } = node;
  if (!(part.keyword in keywords)) return placeOf(site);
  const step = location.steps.at(-1);
  if (kind !== 'missing' || !step || !('name' in step)) return placeOf(site, part.keyword);
  const index = (keywords.required as string[]).indexOf(step.name);
  // Under `dependentRequired` the site is the list itself.
  return Array.isArray(valueAt(site.parent?.value, site.keys))
    ? placeOf(site, index)
    : placeOf(site, 'required', index);
}

/** Where to show a loosened keyword: at its successor in the new schema, or else at itself in the old. */
function whereWidened(gap: Gap, next: SchemaOutline): Where {
  if (gap.kind !== 'missing') {
    const held = new Set(conjuncts(gap.given));
    const { keyword, term } = gap.part;
    const rivals = next
      .along(gap.location.steps)
      .nodes.flatMap((node) =>
        node.parts
          .filter((part) => part.term !== term && (part.keyword === keyword || isSameTest(term, part.term)))
          .map((part) => ({ node, part })),
      );
    const rival = rivals.find(({ part }) => held.has(part.term)) ?? rivals[0];
    if (rival) return { place: placeOfGap({ ...gap, ...rival }) };
    const [nearest] = next.along(gap.location.steps).roots;
    if (nearest) return { place: placeOf(nearest.site) };
  }
  return { place: placeOfGap(gap), side: 'old' };
}

/** Words a gap as a `compatible` finding. The caller changes the kind once an example proves a break. */
export function gapFinding(gap: Gap, telling: Telling, next: SchemaOutline): SchemaFinding {
  const { location, part } = gap;
  return {
    kind: 'compatible',
    property: location.property,
    keyword: keywordOf(part.keyword, location),
    message: sentence(describeGap(gap, telling), location),
    ...(telling.narrowed ? { place: placeOfGap(gap) } : whereWidened(gap, next)),
  };
}

const CAUSES = new Map([
  [undefined, 'within the limit on steps'],
  [TOO_LARGE, 'because an example would be too large'],
  ['$ref', 'because a `$ref` is remote or leads nowhere'],
  [NO_SCHEMA, 'because it is not written as JSON Schema'],
  [DISPUTED, 'because validators disagree on the example'],
]);

export function undecided(finding: SchemaFinding, keyword: string | undefined): SchemaFinding {
  const cause = CAUSES.get(keyword) ?? `because of ${quote(String(keyword))}`;
  return {
    ...finding,
    kind: 'unknown',
    message: `${finding.message}; whether that breaks a client could not be decided ${cause}`,
  };
}

export function differenceFinding(difference: DeclarationChange, direction: Direction): SchemaFinding {
  const { location, node } = difference;
  const { property } = location;
  const subject = subjectOf(property, direction);
  if (difference.kind !== 'annotation') {
    const common = { property, keyword: keywordOf('properties', location), place: placeOf(node.site) };
    if (difference.kind === 'added')
      return { ...common, kind: 'compatible', message: sentence({ says: `${subject} was added` }, location) };
    const message = sentence({ says: `${subject} was removed` }, location);
    return { ...common, kind: 'breaking', message, side: 'old' };
  }
  const { keyword, before, after } = difference;
  const where: Where = { place: placeOf(node.site, keyword), ...(after === undefined && { side: 'old' }) };
  const common = { property, keyword: keywordOf(keyword, location), ...where };
  if (keyword !== 'default') {
    const verb = before === undefined ? 'was added' : after === undefined ? 'was removed' : 'changed';
    const what = keyword === WORDING ? keyword : quote(keyword);
    return {
      ...common,
      kind: 'annotation',
      message: sentence({ says: `the ${what} of ${subject} ${verb}` }, location),
    };
  }
  const says =
    after === undefined ? `${subject} no longer has a default` : `${subject} now defaults to ${quoteJson(after, 60)}`;
  return {
    ...common,
    kind: 'default',
    message: sentence({ says, was: before === undefined ? undefined : quoteJson(before, 60) }, location),
  };
}

/** Drops what is said twice, and numbers the findings that would otherwise share a property and a keyword. */
export function distinct(findings: readonly SchemaFinding[]): SchemaFinding[] {
  const counts = new Map<string, number>();
  const messages = new Set<string>();
  return findings.flatMap((finding) => {
    const identity = JSON.stringify([finding.property, finding.keyword]);
    if (messages.size === messages.add(identity + finding.message).size) return [];
    const count = (counts.get(identity) ?? 0) + 1;
    counts.set(identity, count);
    return count > 1 ? { ...finding, keyword: `${finding.keyword}#${count}` } : finding;
  });
}
