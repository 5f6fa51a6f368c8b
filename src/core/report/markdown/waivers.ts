import { printable } from '../../../util/quote.js';
import { DEFAULT_CONFIG_PATH } from '../../policy/config-path.js';
import { REASON_PLACEHOLDER } from '../../policy/waivers.js';
import type { CardReport } from '../types.js';
import { entries, fold } from './blocks.js';
import type { Section } from './outline.js';
import { code, defuse } from './text.js';

function waiverLine(waiver: CardReport['waivable'][number]): string {
  const fields = Object.entries({ ...waiver, reason: REASON_PLACEHOLDER })
    .filter(([, text]) => text !== undefined)
    .map(([key, text]) => `"${key}": ${JSON.stringify(text)}`);
  return `    ${defuse(printable(`{ ${fields.join(', ')} }`))}`;
}

/** The config that would let a failing card through, ready to paste. */
export const waiverOffer = ({ passed, waivable }: CardReport, configPath = DEFAULT_CONFIG_PATH): Section =>
  fold('Safe as it is? Waive it', {
    open: `Add this to ${code(configPath)} and give the reason. Each waiver covers one finding.\n\n\`\`\`json\n{\n  "waivers": [\n`,
    children: entries('aside', passed ? [] : waivable.map(waiverLine)),
    between: ',\n',
    close: '\n  ]\n}\n```',
  });
