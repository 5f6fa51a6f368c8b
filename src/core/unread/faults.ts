// Tells the faults of what was read from those that only an unread value brings about.
import { type Path, toPointer } from '../../util/json.js';
import type { Revision } from '../card/load.js';
import { subjectOf } from '../card/subject.js';
import { rules as access } from '../card/validate/access.js';
import { rules as skills } from '../card/validate/skills.js';
import { rules as structure } from '../card/validate/structure.js';
import { rules as damage } from '../changes/faults.js';
import { type ProblemRule, ruleHas } from '../rules/define.js';
import type { FoundProblem } from '../rules/findings.js';
import { namelessParts } from './lists.js';
import { guardedAt, isSdkDefault, isSkill, ownPath } from './parts.js';
import { unreadIn } from './revisions.js';
import { rootSpot, type Spot, spotIn } from './spot.js';

const ABSENCES = new Set<ProblemRule>([structure['missing-field'], structure['missing-recommended-field']]);

/** The rules that rest on a part of the card other than the one that they point at. */
const RESTS_ON = new Map<ProblemRule, (path: Path) => boolean>([
  [access['no-authentication'], (path) => guardedAt(path) === 'authentication'],
  [damage['schemes-not-required'], (path) => guardedAt(path) === 'authentication'],
  [access['undeclared-scheme'], (path) => path[0] === 'securitySchemes' && path.length <= 2],
  [skills['unknown-successor'], (path) => guardedAt(path) === 'skills'],
]);

const MARKER_KEY = /^tags$|deprecated|sunset/;
const holderOf = (path: Path): string => toPointer(isSkill(path) ? path.slice(0, 2) : []);

/** The spots from the card down to a place. */
function trail(root: Spot, path: Path): Spot[] {
  let spot = root;
  return [root, ...path.map((key) => (spot = spotIn(spot, key)))];
}

/** Makes the test of whether a problem would be there whatever the revision's unread values are. */
export function isCertainIn(revision: Revision): (problem: FoundProblem) => boolean {
  const [all, document] = [unreadIn(revision), revision.card?.document];
  if (all.length === 0 || !document) return () => true;
  const unreadNames = new Set(all.map(({ path }) => subjectOf(document, path)));
  const parts = all.filter((part) => !isSdkDefault(part));
  const root = rootSpot(document, parts);
  const markerParts = parts.filter(({ path }) => MARKER_KEY.test(ownPath(path)[0] ?? 'tags'));
  const openMarkers = new Set(markerParts.map(({ path }) => holderOf(path)));
  const undecided = new Set(
    [...RESTS_ON].flatMap(([rule, rests]) => (parts.some(({ path }) => path.length === 0 || rests(path)) ? rule : [])),
  );

  return ({ rule, subject, at }) => {
    const spots = trail(root, at);
    const { parts: here, below, value } = spots.at(-1) ?? root;
    const inNameless = spots.some((spot) => /^\d+$/.test(String(spot.path.at(-1))) && namelessParts(spot).length > 0);
    if (inNameless || undecided.has(rule)) return false;
    if (ABSENCES.has(rule)) return !unreadNames.has(subject) && here.length === 0;
    if (ruleHas(rule, 'needs-all-markers')) return !openMarkers.has(holderOf(at));
    if (rule === skills['vague-description']) return here.length === 0 && !below.has('description');
    return (at.length === 0 && value !== undefined) || here.length + below.size === 0;
  };
}
