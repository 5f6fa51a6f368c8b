// What a snapshot keeps though the agent does not serve it: a framework may have no way to set a version or a marker.
import type { Card, Lifecycle, Marker } from '../../../core/card/model.js';
import { match } from '../../../core/changes/matching.js';
import { compareVersions } from '../../../core/policy/version-arithmetic.js';
import { isStamped } from '../../../core/unread/version.js';
import { isObject, type JsonObject, type Path, valueAt } from '../../../util/json.js';
import { quote } from '../../../util/quote.js';
import { tailOf } from '../targets.js';
import { rereadCard, setAt } from './form.js';

export interface KeptValue {
  subject: string;
  /** "the version `2.0.0`". */
  what: string;
  at: Path;
}

interface Markable {
  subject: string;
  name: string;
  lifecycle: Lifecycle;
  path: Path;
}

function markablesOf(card: Card): Markable[] {
  const part = (noun: string, id: string, { lifecycle, path }: Pick<Markable, 'lifecycle' | 'path'>): Markable => ({
    subject: `${noun} ${id}`,
    name: `the ${noun} ${quote(id)}`,
    lifecycle,
    path,
  });
  return [
    { subject: 'card', name: 'the agent', lifecycle: card.lifecycle, path: [] },
    ...Array.from(card.skills, ([id, skill]) => part('skill', id, skill)),
    ...Array.from(card.extensions, ([uri, extension]) => part('extension', uri, extension)),
    ...card.authentication.schemes.map((scheme) => part('scheme', scheme.label, scheme)),
    ...card.endpoints
      // An endpoint's path leads to its URL. The markers beside a top-level one are the agent's.
      .filter(({ path }) => path.length > 1)
      .map((each) =>
        part('interface', `${each.binding} ${each.protocol?.value ?? ''} ${tailOf(each)}`, {
          ...each,
          path: each.path.slice(0, -1),
        }),
      ),
  ];
}

/** Of each kind of marker, the snapshot's count only where the agent serves none. */
const unservedMarkers = (old: Lifecycle, next: Lifecycle): Marker[] => [
  ...(next.deprecated ? [] : old.deprecatedMarkers.filter(({ on }) => on)),
  ...(next.sunsetMarkers.length > 0 ? [] : old.sunsetMarkers),
  ...(next.replacedBy ? [] : old.replacedByMarkers),
];

function copyMarker({ form, path }: Marker, from: JsonObject, owner: Path, to: JsonObject): void {
  const key = String(path[owner.length]);
  const value = valueAt(from, form === 'tag' ? path : [...owner, key]) ?? null;
  to[key] = form === 'tag' ? [to[key] ?? [], value].flat() : value;
}

/** The fresh snapshot with what it keeps from the earlier one. */
export function withKept(fresh: Card, earlier: Card): { card: Card; kept: KeptValue[] } {
  const document = structuredClone(fresh.document);
  const kept: KeptValue[] = [];
  const [was, now] = [earlier.version, fresh.version];
  // A version that the build stamps is served with its value.
  if (was && isStamped(was.value)) setAt(document, ['version'], was.value);
  else if (was && (!now?.value || compareVersions(was.value, now.value) > 0)) {
    setAt(document, ['version'], was.value);
    kept.push({ subject: 'version', what: `the version ${quote(was.value)}`, at: ['version'] });
  }
  for (const { old, next } of match(markablesOf(earlier), markablesOf(fresh), ({ subject }) => subject).shared) {
    const [markers, owner] = [unservedMarkers(old.lifecycle, next.lifecycle), valueAt(document, next.path)];
    if (markers.length === 0 || !isObject(owner)) continue;
    for (const marker of markers) copyMarker(marker, earlier.document, old.path, owner);
    kept.push({ subject: next.subject, what: `the deprecation markers of ${next.name}`, at: next.path });
  }
  return { card: rereadCard(document, fresh), kept };
}
