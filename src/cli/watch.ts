import { safeJson } from '../core/report/log-safe.js';
import { HEADERS_VARIABLE, readCredentials } from '../features/watch/credentials.js';
import { readPins } from '../features/watch/lock-file.js';
import { LOCK_PATH } from '../features/watch/lock-path.js';
import { watchMarkdown } from '../features/watch/markdown.js';
import { tooLarge, updatePins } from '../features/watch/pins.js';
import { watchText } from '../features/watch/render.js';
import type { WatchReport } from '../features/watch/types.js';
import { isUnchecked, type Watched, watchPins } from '../features/watch/watch.js';
import { DEFAULT_TIMEOUT_SECONDS } from '../io/http/get.js';
import { enclosingRepository } from '../io/paths.js';
import { diffConfig } from '../sources/diff-config.js';
import { GuardError } from '../util/errors.js';
import { plural, quote } from '../util/quote.js';
import { defineCommand, EXIT } from './command.js';
import { CONFIG, TODAY, todayFrom } from './options.js';
import { PROGRAM, print, wantsColour, warn, withProgress } from './output.js';
import { timeoutFrom } from './timeout.js';

const RENDERERS = {
  text: (report: WatchReport) => watchText(report, { colour: wantsColour() }),
  json: safeJson,
  markdown: watchMarkdown,
};

/** Resolves to whether every new card was taken. It speaks on standard error, so the report stays as it is. */
async function update(root: string, cards: Watched['changed']): Promise<boolean> {
  const leftOut = cards.size > 0 ? await updatePins(root, cards) : [];
  for (const url of leftOut) warn(`${tooLarge(url)}, so its pin stays`);
  const count = cards.size - leftOut.length;
  warn(count > 0 ? `Updated ${plural(count, 'pin')}. Commit ${quote(LOCK_PATH)}` : 'No pin was updated');
  return leftOut.length === 0;
}

export default defineCommand({
  operands: [],
  about: [
    `Fetches the card of every agent in ${LOCK_PATH}, and says whether what has changed since its pin harms you. Credentials come from ${HEADERS_VARIABLE}, as for \`pin\`.`,
    'It exits 1 when an agent breaks what you call or leaves your range, or a sunset of what you call is near. It exits 2 when an agent cannot be checked, after it has reported the others.',
  ],
  options: {
    update: { help: 'Also take the new cards as the pins. The report and the exit status are the same' },
    timeout: { value: 'SECONDS', help: `The time to wait for each agent (default: ${DEFAULT_TIMEOUT_SECONDS})` },
    format: { choices: ['text', 'json', 'markdown'], help: 'How to print the report' },
    config: CONFIG,
    today: TODAY,
  },
  examples: ['', '--update', '--format json'],
  async run(values) {
    const cwd = process.cwd();
    const root = enclosingRepository(cwd) ?? cwd;
    const options = {
      today: todayFrom(values.today),
      timeoutSeconds: timeoutFrom(values.timeout),
      headersFor: readCredentials(process.env[HEADERS_VARIABLE]),
      config: (await diffConfig(values.config, cwd, root)).config,
    };
    const pins = readPins(root);
    if (!pins) throw new GuardError(`There is no ${quote(LOCK_PATH)}. Pin an agent with \`${PROGRAM} pin URL\``);
    const { report, changed } = await withProgress((progress) => {
      progress(`Fetching ${plural(pins.length, 'card')}`);
      return watchPins(pins, options);
    });
    print(RENDERERS[values.format](report));
    const isWhole = !values.update || (await update(root, changed));
    if (!isWhole || report.pins.some(isUnchecked)) return EXIT.couldNotCheck;
    return report.passed ? EXIT.passed : EXIT.failed;
  },
});
