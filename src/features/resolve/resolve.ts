// The registry query: which of many cards a client should bind to.
import { readDocument } from '../../core/card/document.js';
import { loadCard } from '../../core/card/load.js';
import type { LoadedCard } from '../../core/card/loaded.js';
import { retirementOf } from '../../core/card/marked-parts.js';
import type { Card, Lifecycle } from '../../core/card/model.js';
import { asText } from '../../core/card/read/fields.js';
import { redact } from '../../core/card/secrets.js';
import type { JsonObject } from '../../util/json.js';
import { nearest } from '../../util/nearest.js';
import { quote, quoteList } from '../../util/quote.js';
import { byVersion, filterFor, readVersion, type Version } from './versions.js';

export interface CardQuery {
  /** The agent's `name`, exactly. */
  name: string;
  /** An npm range, or one version in any scheme. With none, every version but a prerelease. */
  range?: string;
  /** The id of a skill that the card must have, and not have deprecated. */
  skill?: string;
}

/** A card as the index knows it. Only those that a query reaches are read in full. */
export interface Listed {
  name?: string;
  version?: string;
  text: string;
  /** It is written in code or YAML, where `deprecate --agent` marks every skill in place of the card. */
  inSource?: boolean;
}

interface Miss<Entry> {
  entry: Entry;
  version?: string;
  /** A sentence: "Version `2.0.0` has no skill `refund`". */
  reason: string;
}

export type Choice<Entry> = { entry: Entry; card: Card } | { message: string; nearest: Miss<Entry>[] };

const MOST_MISSES = 3;

export function listCard({ text, path, map }: LoadedCard): Listed | { fault: string } {
  const read = map ? { document: JSON.parse(text) as JsonObject } : readDocument(text, path);
  if ('fault' in read) return read;
  const { name = null, version = null } = read.document;
  return { name: asText(name, []), version: asText(version, []), text, inSource: map !== undefined };
}

const deprecation = ({ sunset, replacedBy }: Lifecycle): string =>
  (sunset ? `, with its sunset on ${sunset.value}` : '') + (replacedBy ? `, for ${quote(replacedBy.value)}` : '');

/** Why a client should not bind to the card, as the rest of a sentence. */
function objectionTo({ inSource }: Listed, card: Card, wanted: string | undefined): string | undefined {
  const { skills } = card;
  const lifecycle = inSource && wanted === undefined ? retirementOf(card) : card.lifecycle;
  if (lifecycle.deprecated) return `is deprecated${deprecation(lifecycle)}`;
  if (wanted === undefined) return undefined;
  const skill = skills.get(wanted);
  if (skill)
    return skill.lifecycle.deprecated ? `has ${quote(wanted)} deprecated${deprecation(skill.lifecycle)}` : undefined;
  const meant = nearest(wanted, skills.keys());
  return `has no skill ${quote(wanted)}${meant === undefined ? '' : ` (the nearest is ${quote(meant)})`}`;
}

function unknownName(entries: readonly Listed[], wanted: string): string {
  const texts = new Map(entries.flatMap(({ name, text }) => (name ? [[name, text]] : [])));
  const names = [...texts.keys()];
  const start = `No card is named ${quote(wanted)}`;
  if (names.length === 0) return `${start}: no agent card with a name was found`;
  const shown = (name: string): string => redact(name, texts.get(name) ?? '');
  const meant = nearest(wanted, names) ?? names.find((name) => name.toLowerCase().includes(wanted.toLowerCase()));
  if (meant !== undefined) return `${start}. Did you mean ${quote(shown(meant))}?`;
  return `${start}. The names are ${quoteList(names.reverse().map(shown), 8)}`;
}

/** Of several entries with one name and version, the last speaks for that version. */
export function choose<Entry extends Listed>(entries: readonly Entry[], query: CardQuery): Choice<Entry> {
  const { name, range = '', skill } = query;
  const latest = new Map<string, Version & { entry: Entry }>();
  for (const entry of entries) {
    if (entry.name !== name) continue;
    const version = readVersion(entry.version ?? '');
    latest.set(version.key, { ...version, entry });
  }
  if (latest.size === 0) return { message: unknownName(entries, name), nearest: [] };

  const versions = [...latest.values()].sort((a, b) => byVersion(b, a));
  const { objection, floor } = filterFor(range.trim(), versions);
  const cardOf = ({ text }: Entry): Card => loadCard(text, name) as Card;
  const inRange = versions.filter((version) => !objection(version));
  const offering: typeof versions = [];
  for (const version of inRange) {
    const card = cardOf(version.entry);
    if (!objectionTo(version.entry, card, skill)) return { entry: version.entry, card };
    if (skill !== undefined && card.skills.has(skill)) offering.push(version);
  }

  // Nearest are the best in range, the last to offer the skill, and the range's neighbours on either side.
  const outside = versions.filter(objection);
  const isAbove = (version: Version): boolean => byVersion(version, inRange[0] ?? floor ?? version) >= 0;
  const neighbours = [outside.findLast(isAbove), outside.find((version) => !isAbove(version))];
  const near = [...new Set([inRange[0], offering[0], ...neighbours])].filter((version) => version !== undefined);
  const misses = near.slice(0, MOST_MISSES).map((version) => {
    const card = cardOf(version.entry);
    const title = card.version ? `Version ${quote(card.version.value)}` : 'The card with no version';
    const why = [objection(version), objectionTo(version.entry, card, skill)].filter(Boolean).join(', and ');
    return { entry: version.entry, version: card.version?.value, reason: `${title} ${why}` };
  });
  const asked = `${range ? ` in ${quote(range)}` : ''}${skill === undefined ? '' : ` with skill ${quote(skill)}`}`;
  return { message: `No usable version of ${quote(name)}${asked}`, nearest: misses };
}
