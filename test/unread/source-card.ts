// Cards as a reader of source gives them, written as values with marks for what is unread.
import { checkCard } from '../../src/core/check.js';
import { toPointer } from '../../src/util/json.js';
import { cards, json, TODAY } from '../support/cards.js';

class Unread {
  constructor(
    readonly expression,
    readonly fixed,
  ) {}
}

/** As a value it is unread. As an entry of a list, or under the key `...`, it leaves its holder open. */
export const unread = (expression, fixed = undefined) => new Unread(expression, fixed);

/** An address whose unread pieces are in braces. */
export const address = (text) => unread(text, text.split(/\{\w+\}/));

/** Each value is on a line of its own. Skills are in `skills.py`. */
export function inSource(card, { path = 'main.py', language = 'python', version = '"3.1.4"', lead = 'version=' } = {}) {
  const [origins, parts] = [new Map(), []];
  const walk = (value, at) => {
    const position = {
      file: at[0] === 'skills' && at.length > 1 ? 'skills.py' : path,
      line: origins.size + 1,
      column: 1,
    };
    origins.set(toPointer(at), position);
    const open = (entry) => entry instanceof Unread && parts.push({ ...entry, path: at, at: position });
    if (open(value)) return undefined;
    if (Array.isArray(value)) return value.filter((entry) => !open(entry)).map((entry, i) => walk(entry, [...at, i]));
    if (typeof value !== 'object' || value === null) return value;
    const entries = Object.entries(value).filter(([key, entry]) => !(key === '...' && open(entry)));
    return Object.fromEntries(entries.map(([key, entry]) => [key, walk(entry, [...at, key])]));
  };
  const text = json(walk(card, []));
  const literal = { start: lead.length, end: lead.length + version.length };
  origins.set('/version', { ...origins.get('/version'), literal });
  const texts = new Map([[path, lead + version]]);
  const map = { language, start: origins.get(''), origins, unread: parts, texts };
  return { path, id: `${path}#${card.name}`, text, map };
}

export function edited(make, ...edits) {
  const card = make();
  for (const edit of edits) edit?.(card);
  return card;
}

/** Checks a card in source against an edited copy. `both` edits the two sides before `base` and `head` edit one each. */
export const checkSource = ({ make = cards.v03, both, base, head, written, ...input }) =>
  checkCard({
    base: inSource(edited(make, both, base), written),
    head: inSource(edited(make, both, head), written),
    today: TODAY,
    ...input,
  });
