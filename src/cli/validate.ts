import { validateCards } from '../features/check/index.js';
import { sourceOf } from '../sources/source.js';
import { loadArguments } from './card-arguments.js';
import { defineCommand } from './command.js';
import { ALLOW_NO_CARDS, CONFIG, TODAY, todayFrom } from './options.js';
import { withProgress } from './output.js';
import { FORMAT, printReport } from './print-report.js';

export default defineCommand({
  operands: ['[FILE...]'],
  about: [
    'Validates cards. With no base to compare, every error counts, old or new.',
    'Each FILE is a file (JSON, YAML or source code), REF:path, a URL, or - for standard input. With none, it validates all the cards that it finds in the repository.',
  ],
  options: { 'allow-no-cards': ALLOW_NO_CARDS, format: FORMAT, config: CONFIG, today: TODAY },
  examples: ['', '.well-known/agent-card.json --format json'],
  async run({ format, config, today, 'allow-no-cards': allowNoCards }, sources) {
    const isFile = (argument: string): boolean => sourceOf(argument, process.cwd()).kind === 'file';
    const options = {
      cwd: process.cwd(),
      today: todayFrom(today),
      configFile: config,
      files: sources.filter(isFile),
      loaded: (await loadArguments(sources.filter((source) => !isFile(source)))).flat(),
      allowNoCards,
    };
    const { report } = await withProgress((progress) => {
      progress('Validating cards');
      return validateCards(options);
    });
    return printReport({ ...report, baseless: true }, format);
  },
});
