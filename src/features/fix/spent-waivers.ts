import { applyEdits } from '../../core/edit/edits.js';
import { waiverRemovals } from '../../core/edit/waivers.js';
import { configForChange, parseConfig, waiverKey } from '../../core/policy/config.js';
import { DEFAULT_CONFIG_PATH } from '../../core/policy/config-path.js';
import { waiversFor } from '../../core/policy/policy.js';
import { waiverNames } from '../../core/policy/waivers.js';
import type { CardReport, Waiver } from '../../core/report/types.js';
import { validateCards } from '../check/index.js';
import type { Drafts } from './drafts.js';

/** A waiver for a card that we cannot see, such as a built one, may still be needed. */
function secretIsGone(waiver: Waiver, cards: CardReport[]): boolean {
  const named = cards.filter((card) => waiversFor([waiver], waiverNames(card)).length > 0);
  const mayHold = ({ dialect, problems }: CardReport): boolean =>
    !dialect || problems.some(({ rule, subject }) => rule === waiver.rule && subject === waiver.subject);
  return named.length > 0 && !named.some(mayHold);
}

/** Drafts the config without the waivers that the base has too, and returns those. */
export async function clearSpentWaivers(drafts: Drafts, baseConfig: string, today: string): Promise<Waiver[]> {
  const path = drafts.realPath(DEFAULT_CONFIG_PATH);
  const text = drafts.read(path);
  if (text === undefined) return [];
  const { waivers = [] } = parseConfig(text, DEFAULT_CONFIG_PATH);
  const applied = configForChange(DEFAULT_CONFIG_PATH, baseConfig, text).config.waivers ?? [];
  const cards = applied.some(({ merged }) => merged)
    ? (await validateCards({ cwd: drafts.root, today })).report.cards
    : [];
  const alive = new Set(applied.filter((waiver) => !(waiver.merged && secretIsGone(waiver, cards))).map(waiverKey));
  const spent = new Set(waivers.flatMap((waiver, index) => (alive.has(waiverKey(waiver)) ? [] : index)));
  if (spent.size > 0) drafts.pending.set(path, { text: applyEdits(text, waiverRemovals(text, spent)) });
  return waivers.filter((_, index) => spent.has(index));
}
