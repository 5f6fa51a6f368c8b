// Compares addresses of which only some pieces are known.
import { hostKind } from '../card/address.js';
import type { UnreadPart } from '../card/source-map.js';
import { pathsFit, patternOf, patternsFit } from '../card/template.js';

/** `text` has a variable for each unread piece. `part` is absent when all of it is read. */
export interface PartialAddress {
  text: string;
  part?: UnreadPart;
}

/** Whether `whole` is `start` with a fixed ending, as `f"{base}/a2a"` is. */
const isBuiltOn = (whole: UnreadPart | undefined, start: UnreadPart): boolean =>
  whole?.fixed?.length === 2 && whole.fixed[0] === '' && whole.expression.includes(start.expression);

/** An address with no fixed part says something only of another that is built on it. */
const saysNothing = ({ part }: PartialAddress, other: PartialAddress): boolean =>
  part !== undefined && !part.fixed?.some(Boolean) && !isBuiltOn(other.part, part);

const isRead = (host: string): boolean => /^[\w.:[\]-]+$/.test(host);

/** False when their fixed parts show that two addresses differ in a way that clients would notice. */
export function mayBeSame(old: PartialAddress, next: PartialAddress): boolean {
  if (saysNothing(old, next) || saysNothing(next, old)) return true;
  const [before, after] = [patternOf(old.text.trim()), patternOf(next.text.trim())];
  const wasReachable = !isRead(before.host) || ['public', 'internal'].includes(hostKind(before.host));
  if (!wasReachable) return pathsFit(before, after);
  if (isRead(before.host) === isRead(after.host)) return patternsFit(before, after);
  // A host that comes from the deployment brings its scheme and port with it.
  return pathsFit(before, after) && patternsFit({ ...after, host: before.host }, after);
}
