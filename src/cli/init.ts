import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { enclosingRepository } from '../io/paths.js';
import { GuardError, messageOf } from '../util/errors.js';
import { quote } from '../util/quote.js';
import { defineCommand, EXIT } from './command.js';
import { PROGRAM, print } from './output.js';

const WORKFLOW_PATH = '.github/workflows/agent-card-guard.yml';

const WORKFLOW = `name: Agent card
# Add no paths filter: it would leave a required check pending.
on:
  pull_request: { types: [opened, synchronize, reopened, edited] } # edited: a new base or title
  merge_group:
permissions: { contents: read, pull-requests: write }
jobs:
  agent-card:
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/agent-card-guard@v1
`;

export default defineCommand({
  operands: [],
  about: [
    `Writes ${WORKFLOW_PATH} in the repository's top folder. That is the whole set-up. An existing file is left as it is.`,
  ],
  options: {},
  examples: [''],
  run() {
    const cwd = process.cwd();
    const file = join(enclosingRepository(cwd) ?? cwd, WORKFLOW_PATH);
    const shown = quote(relative(cwd, file));
    try {
      if (lstatSync(file, { throwIfNoEntry: false })) {
        print(`${shown} already exists, and is left as it is.\n`);
        return EXIT.passed;
      }
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, WORKFLOW, { flag: 'wx' });
    } catch (error) {
      throw new GuardError(`Could not write ${shown}: ${messageOf(error)}`);
    }
    print(`Wrote ${shown}. Next:
  1. In its last line, replace OWNER with the account that hosts ${PROGRAM}.
  2. Run \`${PROGRAM} validate\` to see which cards are found.
  3. Commit the workflow and open a pull request.
  4. Make the \`agent-card\` check required in the branch's rules.
`);
    return EXIT.passed;
  },
});
