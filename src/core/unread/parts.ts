// What the unread parts of a card are, and how a report names them.
import type { Path } from '../../util/json.js';
import { redact } from '../card/secrets.js';
import type { UnreadPart } from '../card/source-map.js';

/** The expression of a field that the source leaves to its SDK. */
export const SDK_DEFAULT = 'SDK default';

/** The expression of a card that is no longer written anywhere in the source. */
export const NO_EXPRESSION = '';

export const isSdkDefault = ({ expression }: UnreadPart): boolean => expression === SDK_DEFAULT;

export const GUARDED = ['skills', 'capabilities', 'modes', 'authentication', 'schemas'] as const;

/** What clients bind to, so that it must not slip out of sight. */
export type Guarded = (typeof GUARDED)[number];

const MODES = /^(?:defaultI|i)nputModes$|^(?:defaultO|o)utputModes$/;
const AUTHENTICATION = /^(?:security|securityRequirements|securitySchemes|authentication|auth)$/;
const SCHEMA = /^(?:(?:in|out)put(?:Schema|_schema)?|parameters|schema)$/;
const WORDING = /^(?:description|title|examples?|bearerFormat)$/;

export const isSkill = ([list, index]: Path): boolean =>
  list === 'skills' || (list === 'capabilities' && /^\d+$/.test(String(index)));

/** A path from the card or the skill that holds it. */
export const ownPath = (path: Path): string[] => (isSkill(path) ? path.slice(2) : path).map(String);

export function guardedAt(path: Path): Guarded | undefined {
  const own = ownPath(path);
  const [key = '', inner] = own;
  const isWording = WORDING.test(own.at(-1) ?? '') && own.at(-2) !== 'properties';
  if (MODES.test(key)) return 'modes';
  if (AUTHENTICATION.test(key)) return isWording || own.at(-2) === 'scopes' ? undefined : 'authentication';
  if (isSkill(path)) {
    if (key === '' || key === 'id') return 'skills';
    return SCHEMA.test(key) && !isWording ? 'schemas' : undefined;
  }
  if (/^supports\w*ExtendedCard$/.test(key)) return 'capabilities';
  const inExtension = inner === 'extensions' && own.length > 3 && own[3] !== 'uri' && own[3] !== 'required';
  return key === 'capabilities' && !inExtension ? 'capabilities' : undefined;
}

const LONGEST_EXPRESSION = 2000;
const STRING = /(["'`])((?:\\.|(?!\1)[^\\])*)(?:\1|$)/gs;
const VARIABLE_NAME = /^[A-Z]{1,20}(?:_[A-Z]{1,20}){0,6}$/;

/** An expression without the text of its strings, since any of them may be a credential. */
export const maskedExpression = ({ expression }: UnreadPart): string =>
  redact(
    expression
      .slice(0, LONGEST_EXPRESSION)
      .replace(STRING, (whole, _, text: string) => (text === '' || VARIABLE_NAME.test(text) ? whole : '"…"')),
  );
