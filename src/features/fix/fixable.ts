// Which remedies are edits of source, and whether `fix` could write any at all.

import { remediesOf } from '../../core/edit/remedies-of.js';
import { countedVersion } from '../../core/edit/source/stated.js';
import type { Config } from '../../core/policy/config-types.js';
import type { CardReport, Remedy } from '../../core/report/types.js';
import type { CardTexts } from '../check/types.js';

export const versionFromOf = ({ cards, versionFrom }: CardTexts) => countedVersion(cards?.head, versionFrom);

export function isForSource(remedy: Remedy, texts: CardTexts): boolean {
  const { base, head } = texts.cards ?? {};
  if (remedy.kind === 'set-version' && versionFromOf(texts)) return true;
  return Boolean(head?.map ?? ((!head || remedy.kind === 'restore-skill') && base?.map));
}

export async function isFixable(card: CardReport, texts: CardTexts, config: Config): Promise<boolean> {
  const remedies = card.passed || texts.built ? [] : remediesOf(card, config);
  if (remedies.length === 0) return false;
  if (!remedies.every((remedy) => isForSource(remedy, texts))) return true;
  const { mendSource } = await import('../../core/edit/source/mend-source.js');
  return mendSource(remedies, { ...texts.cards, versionFrom: texts.versionFrom }).edits.size > 0;
}
