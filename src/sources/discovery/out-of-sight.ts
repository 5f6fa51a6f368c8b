// A card that leaves the code is not deleted while the code goes on serving one.
import type { UnreadPart } from '../../core/card/source-map.js';
import { NO_EXPRESSION } from '../../core/unread/parts.js';
import { type Tree, textAt } from '../../io/trees/tree.js';
import { isInCode, pathsOf, type TreeCard } from './card.js';
import type { ChangedCode } from './changed-code.js';
import { homeOf } from './names.js';
import type { CardPair } from './pairing.js';

/** A card is assigned, or passed as an argument. */
const USES_CARD =
  /^(?!\s*(?:import\b|from\b|#|\/\/)).{0,200}?(?:\b(?:agent_?)?card\s*(?::?=|:\s*\w)|[(,]\s*(?:agent_?)?card\s*[,)])/im;

/** A card of which nothing can be read but the name that it had. */
function unreadCard({ path, realPath, id, name, map }: TreeCard, text: string, line: number): TreeCard {
  const at = { file: path, line, column: 1 };
  const unread: UnreadPart[] = [{ path: [], expression: NO_EXPRESSION, at }];
  const whole = map && { ...map, start: at, origins: new Map(), unread, texts: new Map([[path, text]]) };
  return { path, realPath, id, name, text: JSON.stringify({ name }), files: {}, map: whole };
}

/** Gives a head that is wholly unread to each card that seems deleted, where its agent is still there. */
export async function keepOutOfSight(pairs: CardPair[], head: Tree, { before, after }: ChangedCode): Promise<void> {
  const held = pathsOf(pairs.flatMap((pair) => pair.head ?? []));
  const known = pathsOf(before.unguarded);
  for (const pair of pairs) {
    const { base } = pair;
    if (!base || pair.head || !isInCode(base) || held.has(base.path)) continue;
    const agents = after.unguarded.filter(({ path }) => !known.has(path) && homeOf(path) === homeOf(base.path));
    const agent = agents.find(({ path }) => path === base.path) ?? agents[0];
    const path = agent?.path ?? base.path;
    const text = (await textAt(head, path)) ?? '';
    const use = USES_CARD.exec(text);
    const line = agent?.line ?? (use && text.slice(0, use.index).split('\n').length);
    if (line) pair.head = unreadCard({ ...base, path, realPath: path }, text, line);
  }
}
