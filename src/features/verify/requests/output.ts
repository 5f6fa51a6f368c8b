// Holds a reply to the skill's output modes and schema.
import type { Card, Modes, Skill } from '../../../core/card/model.js';
import { mediaType } from '../../../core/card/read/modes.js';
import { covers } from '../../../core/changes/modes.js';
import { fitOf } from '../../../core/schema/index.js';
import { jsonIn } from '../../../sources/schema-files.js';
import { quote, quoteList } from '../../../util/quote.js';
import type { ReplyPart } from './reply.js';

const JSON_MODE = /json|^data$|\/\*$/;
const TEXT_MODE = /^text\b|^\*|xml|yaml|markdown/;

/**
 * Whether a part is in one of the modes. One that states no type is judged by its kind, as before 1.0 only a file could
 * state one. Undefined for a file that does not.
 */
function isIn({ value: modes }: Modes, { mediaType: stated, text, data }: ReplyPart): boolean | undefined {
  const offers = (kind: RegExp): boolean => [...modes.keys()].some((mode) => kind.test(mode));
  if (stated) {
    const type = mediaType(stated);
    const bare = new Set([...modes.keys()].map((mode) => mode.replace(/;.*/, '')));
    // `file` and `data` are what early cards call those kinds of part.
    return covers(bare, type) || (text === undefined && modes.has(data === undefined ? 'file' : 'data'));
  }
  if (data !== undefined) return offers(JSON_MODE);
  if (text !== undefined) return offers(TEXT_MODE) || (offers(JSON_MODE) && jsonIn(text) !== undefined);
  return undefined;
}

/** `wrong` and `doubt` are the rest of a sentence about the reply. With neither, it is as declared. */
export function judgeOutput(parts: ReplyPart[], skill: Skill, card: Card): { wrong?: string; doubt?: string } {
  const modes = skill.modes.output ?? card.modes.output;
  const inModes = modes ? parts.map((part) => isIn(modes, part)) : [];
  const stray = parts[inModes.indexOf(false)];
  if (modes && stray) {
    const kind = stray.mediaType ? quote(stray.mediaType) : stray.data === undefined ? 'text' : 'data';
    return { wrong: `has ${kind}, where the card lists only ${quoteList([...modes.value.keys()])}` };
  }
  const schema = skill.schemas.output?.value;
  const data = parts.flatMap((part) => (part.data === undefined ? [] : [part.data]));
  if (schema !== undefined && data.length === 0) return { wrong: 'has no data for the output schema to hold for' };
  const fits = schema === undefined ? [] : data.map((value) => fitOf(schema, value, card.schemaContext, 'output'));
  const misfit = fits.find((fit) => typeof fit === 'string');
  if (misfit) return { wrong: `does not fit the output schema: ${misfit}` };
  if (fits.includes(undefined)) return { doubt: 'could not be held to the output schema' };
  return inModes.includes(undefined) ? { doubt: 'has a file of no stated type' } : {};
}
