// Rewrites two documents so that they differ only where both were read. The usual comparison then does the rest.
import { isObject, type Json, type JsonObject, type Path } from '../../util/json.js';
import type { UnreadPart } from '../card/source-map.js';
import type { Pair } from '../changes/matching.js';
import { alignEndpoints, isEndpointUrl } from './endpoints.js';
import { mayBeSame } from './fixed-parts.js';
import { type Aligned, alignLists } from './lists.js';
import { guardedAt, isSdkDefault, isSkill, ownPath } from './parts.js';
import { BlindSpots, changedParts, hasUnread, rootSpot, type Spot, spotIn } from './spot.js';

type Side = keyof Pair<unknown>;

const REQUIREMENTS = ['security', 'securityRequirements'];

/** The card's fields that apply to a skill which lacks its own. */
const INHERITED = new Map([
  ['inputModes', ['defaultInputModes']],
  ['outputModes', ['defaultOutputModes']],
  ...REQUIREMENTS.map((key) => [key, REQUIREMENTS] as const),
]);

/** Where another version of A2A keeps what a field of the card says. */
const KEPT_ELSEWHERE = new Map([
  ...['url', 'preferredTransport', 'protocolVersion', 'additionalInterfaces'].map(
    (key) => [key, 'supportedInterfaces'] as const,
  ),
  ['security', 'securityRequirements'],
  ['securityRequirements', 'security'],
  ['supportsAuthenticatedExtendedCard', 'capabilities'],
]);

/** Whether clients rely on there being nothing at a place: no credentials, the default modes, any input. */
function absenceIsPromise(path: Path): boolean {
  const [key = '', ...inner] = ownPath(path);
  const guarded = guardedAt(path);
  if (guarded === 'schemas') return !key.startsWith('output');
  return inner.length === 0 && (guarded === 'modes' || (guarded === 'authentication' && key !== 'securitySchemes'));
}

class Harmoniser {
  constructor(
    private readonly roots: Pair<Spot>,
    private readonly blind: BlindSpots,
  ) {}

  readonly align = (spots: Pair<Spot>): Aligned => {
    const { old, next } = spots;
    const values = [old.value, next.value].filter((value) => value !== undefined);
    if (!hasUnread(old) && !hasUnread(next) && !this.mayInheritUnread(next.path))
      return { old: old.value, next: next.value };
    if (values.length > 0 && values.every(Array.isArray)) return alignLists(spots, this.align, this.blind);
    return values.length > 0 && values.every(isObject) ? this.alignObjects(spots) : this.alignValues(spots);
  };

  private mayInheritUnread(path: Path): boolean {
    const fields = isSkill(path) && path.length <= 2 ? [...INHERITED.values()].flat() : [];
    return fields.some((field) => Object.values(this.roots).some((root) => spotIn(root, field).parts.length > 0));
  }

  private alignValues({ old, next }: Pair<Spot>): Aligned {
    const [[was], [now]] = [old.parts, next.parts];
    const guarded = guardedAt(next.path);
    if (was || guarded) this.blind.note(changedParts(old.parts, next.parts));
    if (!was && guarded && (old.value !== undefined || absenceIsPromise(next.path)))
      this.blind.hide(next.parts, old.path);
    const moved =
      typeof old.value === 'string' &&
      typeof next.value === 'string' &&
      !mayBeSame({ text: old.value, part: was }, { text: next.value, part: now });
    if (moved || !(was || now)) return { old: old.value, next: next.value };
    const value = now ? old.value : next.value;
    return { old: value, next: value };
  }

  private alignObjects(spots: Pair<Spot>): Aligned {
    const { old, next } = spots;
    const changed = changedParts(old.parts, next.parts);
    const guarded = guardedAt(next.path);
    const [isNew, isGone] = [old, next].map(({ value, parts }) => value === undefined && parts.length === 0);
    const wasRead = old.value !== undefined && old.parts.length === 0;
    const losesAuthentication = guarded === 'authentication' && wasRead && Object.keys(next.value ?? {}).length === 0;
    if (losesAuthentication || (isNew && absenceIsPromise(next.path))) this.blind.hide(next.parts, old.path);
    if (guarded || next.path.length === 0 || changed.old.length > 0) this.blind.note(changed);
    const comesOrGoes = (isNew && next.parts.length === 0) || (isGone && old.parts.length === 0);
    if (comesOrGoes && guarded !== 'capabilities') return { old: old.value, next: next.value };

    const keys = new Set([old, next].flatMap(({ value, below }) => [...Object.keys(value ?? {}), ...below.keys()]));
    const entries = [...keys].map((key) => {
      const inner = (side: Side): Spot => {
        const spot = spotIn(spots[side], key);
        if (spot.value !== undefined || hasUnread(spot)) return spot;
        return { ...spot, parts: [...changed[side], ...this.standingFor(spot.path, side)] };
      };
      return [key, this.align({ old: inner('old'), next: inner('next') })] as const;
    });
    const rebuilt = (side: Side): JsonObject =>
      Object.fromEntries(entries.flatMap(([key, { [side]: value }]) => (value === undefined ? [] : [[key, value]])));
    return { old: rebuilt('old'), next: rebuilt('next') };
  }

  /** The unread parts elsewhere in the card that decide what an absent field means. */
  private standingFor(path: Path, side: Side): UnreadPart[] {
    const key = String(path.at(-1));
    const partsAt = (field: string, of: Side): UnreadPart[] => spotIn(this.roots[of], field).parts;
    if (isSkill(path) && path.length === 3) return INHERITED.get(key)?.flatMap((field) => partsAt(field, side)) ?? [];
    const field = path.length === 1 && KEPT_ELSEWHERE.get(key);
    return field ? changedParts(partsAt(field, 'old'), partsAt(field, 'next'))[side] : [];
  }
}

/** An SDK's default is what absence means anyway, but for these, which change with the SDK's release. */
const counts = (part: UnreadPart): boolean =>
  !isSdkDefault(part) || /^(?:protocolV|v)ersion$/.test(String(part.path.at(-1)));

export function harmonise(
  documents: Pair<JsonObject>,
  unread: Pair<readonly UnreadPart[]>,
): Pair<JsonObject> & { blind: BlindSpots } {
  const blind = new BlindSpots();
  const copies = structuredClone(documents);
  const parts = { old: unread.old.filter(counts), next: unread.next.filter(counts) };
  alignEndpoints(copies, parts, blind);
  const rootOf = (side: Side): Spot =>
    rootSpot(
      copies[side],
      parts[side].filter(({ path }) => !isEndpointUrl(path)),
    );
  const roots = { old: rootOf('old'), next: rootOf('next') };
  const { old, next } = new Harmoniser(roots, blind).align(roots) as Pair<Json> as Pair<JsonObject>;
  return { old, next, blind };
}
