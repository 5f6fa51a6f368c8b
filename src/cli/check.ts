import { idOf } from '../core/card/loaded.js';
import { checkWorkingTree } from '../features/check/index.js';
import { messageForLog } from '../util/errors.js';
import { defineCommand } from './command.js';
import { ALLOW_NO_CARDS, BASE, CARDS, CONFIG, TITLE, TODAY, todayFrom } from './options.js';
import { PROGRAM, print, warn, withProgress } from './output.js';
import { FORMAT, printReport } from './print-report.js';

export default defineCommand({
  operands: [],
  about: [
    'Compares the cards in the working tree, committed or not, with those at its merge base with --base. The verdict is the one that the Action gives.',
    "Policy is read from the base's config, and waivers and consumers from the working tree's.",
  ],
  options: {
    base: BASE,
    title: TITLE,
    cards: CARDS,
    'card-command': {
      value: 'COMMAND',
      help: 'A shell command that prints the card; it runs here and in a temporary copy of the base',
    },
    'base-file': { value: 'FILE', help: "The base's card, built earlier, or the URL of the deployed one" },
    'head-file': { value: 'FILE', help: "The working tree's card, built earlier" },
    'base-missing': {
      value: 'MODE',
      choices: ['error', 'new'],
      help: 'What a card is when its base cannot be built or is no card',
    },
    'allow-no-cards': ALLOW_NO_CARDS,
    format: FORMAT,
    config: CONFIG,
    today: TODAY,
  },
  examples: ['', '--base origin/main --format sarif', "--card-command 'npm ci >&2 && node print-card.js'"],
  async run(values) {
    const options = {
      cwd: process.cwd(),
      today: todayFrom(values.today),
      base: values.base,
      title: values.title,
      cards: values.cards.length > 0 ? values.cards : undefined,
      allowNoCards: values['allow-no-cards'],
      configFile: values.config,
      built: {
        command: values['card-command'],
        baseFile: values['base-file'],
        headFile: values['head-file'],
        baseMissing: values['base-missing'],
      },
    };
    const {
      report,
      texts,
      config,
      excused = [],
    } = await withProgress((progress) => checkWorkingTree({ ...options, progress }));
    for (const failure of excused) warn(messageForLog(failure));
    const status = await printReport(report, values.format);
    if (values.format !== 'text' || report.passed) return status;
    const { isFixable } = await import('../features/fix/fixable.js');
    const fixable = await Promise.all(report.cards.map((card) => isFixable(card, texts.get(idOf(card)) ?? {}, config)));
    if (fixable.includes(true)) {
      const how = (values.base ?? values.config ?? values.cards?.[0]) ? ', with the same options,' : '';
      print(`\nRun \`${PROGRAM} fix\`${how} to have the mechanical edits made for you.\n`);
    }
    return status;
  },
});
