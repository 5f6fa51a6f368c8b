import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { surveyCards } from '../features/init/survey.js';
import { CHECK_WORKFLOW, CHECK_WORKFLOW_PATH } from '../features/init/workflow.js';
import { WATCH_WORKFLOW, WATCH_WORKFLOW_PATH } from '../features/watch/workflow.js';
import { enclosingRepository } from '../io/paths.js';
import { GuardError, messageOf } from '../util/errors.js';
import { quote } from '../util/quote.js';
import { defineCommand, EXIT } from './command.js';
import { TODAY, todayFrom } from './options.js';
import { print, withProgress } from './output.js';

/** Says what it did. */
function writeNew(path: string, text: string, cwd: string): string {
  const file = join(enclosingRepository(cwd) ?? cwd, path);
  const shown = quote(relative(cwd, file));
  try {
    if (lstatSync(file, { throwIfNoEntry: false })) return `${shown} already exists, and is left as it is.\n`;
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { flag: 'wx' });
  } catch (error) {
    throw new GuardError(`Could not write ${shown}: ${messageOf(error)}`);
  }
  return `Wrote ${shown}.\n`;
}

/** The workflow is written by now, so a fault is told and not thrown. */
function reasonFor(lead: string, error: unknown): string {
  if (error instanceof GuardError) return `${lead}. ${error.message}`;
  throw error;
}

export default defineCommand({
  operands: [],
  about: [
    `Writes ${CHECK_WORKFLOW_PATH} in the repository's top folder. An existing file is left as it is.`,
    'It then says which cards will be guarded, which agents cannot be read and what to do for those, and what their history would have been blocked for.',
  ],
  options: {
    watch: { help: `Also write ${WATCH_WORKFLOW_PATH}, the daily run that tells of sunsets and of pinned agents` },
    today: TODAY,
  },
  examples: ['', '--watch'],
  async run(values) {
    const [cwd, today] = [process.cwd(), todayFrom(values.today)];
    print(writeNew(CHECK_WORKFLOW_PATH, CHECK_WORKFLOW, cwd));
    if (values.watch) print(writeNew(WATCH_WORKFLOW_PATH, WATCH_WORKFLOW, cwd));

    const { text, hasCards } = await withProgress((progress) => {
      progress('Looking for cards');
      return surveyCards(cwd);
    }).catch((error: unknown) => ({ text: reasonFor('The cards could not be listed', error), hasCards: false }));
    print(`\n${text}\n`);
    if (!hasCards || !enclosingRepository(cwd)) return EXIT.passed;

    // A large repository's history can take a minute, so all that the set-up needs comes before it.
    print('\nReplaying the history. That writes nothing, so you may stop it with Ctrl-C.\n');
    const { describeHistory } = await import('../features/init/history.js');
    const history = await withProgress((progress) => describeHistory(cwd, today, progress)).catch((error: unknown) =>
      reasonFor('History was not replayed', error),
    );
    print(`${history}\n`);
    return EXIT.passed;
  },
});
