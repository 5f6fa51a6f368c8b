// A base that cannot be read is never a new card: clients hold to the last revision that could be.

import { readBase } from '../../core/card/gate.js';
import { recognise } from '../../core/card/recognise.js';
import { short } from '../../io/git/commits.js';
import type { TreeCard } from '../../sources/discovery/card.js';
import type { ChangedCard } from '../../sources/discovery/compare.js';
import type { CardReader } from '../../sources/discovery/reader.js';
import { jsonIn } from '../../sources/schema-files.js';
import { GuardError } from '../../util/errors.js';
import { isObject } from '../../util/json.js';
import { quote } from '../../util/quote.js';
import { isReadable, type Past } from './earlier.js';

/** Finds most unreadable bases without reading any card again. The rest make the pipeline throw. */
export const seemsUnreadable = ({ base, hiddenBy }: ChangedCard, reader: CardReader): boolean =>
  hiddenBy !== undefined ||
  (base !== undefined &&
    (base.oversize !== undefined ||
      reader.glance(base.text).recognition.kind !== 'card' ||
      [base.text, ...Object.values(base.files)].some((text) => !reader.glance(text).isJson)));

/** A saved reply, such as `{"error": "Not Found"}`, stands where a deployed card could not be fetched. */
function refuseSavedReply({ path, text }: TreeCard): void {
  const [value, read] = [jsonIn(text), readBase(text, path)];
  if ('text' in read || !isObject(value) || Object.keys(value).length === 0) return;
  throw new GuardError(
    `The base ${quote(path)} ${read.fault}, and no earlier revision is one. If no client has had this card, delete the file in a change of its own, or set \`base-missing\` to \`new\``,
  );
}

/** Puts the last readable revision in place of a base that is not. Returns a note on what it did, if anything. */
export async function replaceBase(difference: ChangedCard, past: Past, mayBeNew: boolean): Promise<string | undefined> {
  const { base, card, head, hiddenBy } = difference;
  if (!hiddenBy && (!base || isReadable(base))) return undefined;
  const last = await past.lastReadable(base ?? card, hiddenBy);
  if (last) {
    difference.base = { ...last.card, path: (base ?? card).path };
    return `The base cannot be read, so the card is compared with its last revision that can, from before ${quote(short(last.until))}`;
  }
  // What can be read of it still counts.
  if (base && isReadable({ ...base, files: {} })) return undefined;
  if (!head) {
    difference.base = base && { ...base, text: '' };
    return 'No revision of this file was a card';
  }
  if (base && !mayBeNew && recognise(jsonIn(base.text)).kind !== 'card') refuseSavedReply(base);
  difference.base = undefined;
  return 'No revision of this card could be read before, so no client has had it and it is checked as new';
}
