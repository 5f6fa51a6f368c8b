// A card in settings is bound to an SDK's classes, so its keys may be spelt as any framework spells them.
import { FIELDS, type FieldShape } from '../code/sdk/fields.js';

const bare = (key: string): string => key.replace(/[-_]/g, '').toLowerCase();

/** `replaced-by` is a marker, whereas `x-sunset` is spelt so. */
const withoutHyphens = (key: string): string =>
  key.startsWith('x-') ? key : key.replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase());

/** A key in A2A's spelling, and the shape of its value. Names that are the author's own stay as they are. */
export function fieldOf(holder: FieldShape, key: string): [name: string, shape: FieldShape] {
  if (typeof holder === 'object') return [key, 'map' in holder ? holder.map : 'free'];
  if (!Object.hasOwn(FIELDS, holder)) return [key, 'free'];
  const fields = [...FIELDS[holder as keyof typeof FIELDS]];
  const wanted = bare(key);
  const isKeyedByName = holder === 'requirement';
  return fields.find(([name]) => bare(name) === wanted) ?? [isKeyedByName ? key : withoutHyphens(key), 'free'];
}

export const itemOf = (holder: FieldShape): FieldShape =>
  typeof holder === 'object' && 'list' in holder ? holder.list : 'free';
