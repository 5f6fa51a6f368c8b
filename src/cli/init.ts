import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { describeRepository } from '../features/init/survey.js';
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

export default defineCommand({
  operands: [],
  about: [
    `Writes ${CHECK_WORKFLOW_PATH} in the repository's top folder. That is the whole set-up. An existing file is left as it is.`,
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
    print(`\n${await withProgress((progress) => describeRepository({ cwd, today, progress }))}\n`);
    print("\nNext: commit, open a pull request, and make the `agent-card` check required in the branch's rules.\n");
    return EXIT.passed;
  },
});
