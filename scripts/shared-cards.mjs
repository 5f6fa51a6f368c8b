// Reads the real cards in ../shared for the corpus checks.
import { readdirSync, readFileSync } from 'node:fs';

const HISTORY = '../shared/cards/history';

/** Each card's versions, oldest first, as { name, text }. */
export const histories = () =>
  readdirSync(HISTORY).map((card) =>
    readdirSync(`${HISTORY}/${card}`)
      .sort()
      .map((file) => ({ name: `${card}/${file}`, text: readFileSync(`${HISTORY}/${card}/${file}`, 'utf8') })),
  );

/** Prints each fault and the count. `results` holds a fault's text, or nothing for a pass. */
export function conclude(results) {
  const faults = results.filter(Boolean);
  for (const fault of faults) console.log(`FAIL ${fault}`);
  console.log(`${results.length - faults.length} passed, ${faults.length} failed`);
  process.exitCode = faults.length > 0 || results.length === 0 ? 1 : 0;
}
