import { printable } from '../../text/quote.js';
import type { CardReport } from '../types.js';

/** Each waiver that the card could use, as one line of JSON to paste. */
export const waiverLines = ({ waivable }: CardReport): string[] =>
  waivable.map((waiver) => {
    const fields = Object.entries({ ...waiver, reason: 'SAY WHY THIS IS SAFE' }).filter(
      ([, text]) => text !== undefined,
    );
    return printable(`{ ${fields.map(([key, text]) => `"${key}": ${JSON.stringify(text)}`).join(', ')} }`);
  });
