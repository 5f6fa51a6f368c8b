import { resolve } from 'node:path';
import { idOf } from '../core/card/loaded.js';
import { draftDeprecation } from '../features/fix/deprecate.js';
import { quote } from '../util/quote.js';
import { defineCommand, EXIT, UsageError } from './command.js';
import { changesOf, DRY_RUN, printSummary, type SummarySection, stepsLeft } from './edit-summary.js';
import { BASE, CONFIG, dayOption, TODAY, todayFrom } from './options.js';
import { withProgress } from './output.js';

function sunsetFrom(text: string | undefined, today: string): string | undefined {
  const day = text === undefined ? undefined : dayOption('sunset', text);
  if (day === undefined || day > today) return day;
  throw new UsageError(`The sunset ${day} is ${day < today ? 'in the past' : 'today'}; it must be after ${today}`);
}

export default defineCommand({
  operands: ['[SKILL]'],
  about: [
    'Marks the skill with this id, or with --agent the whole card, as deprecated, and raises the version as far as the branch needs. Once that is merged and the sunset has come, it may be removed.',
    'The markers are spelt as the card already spells them. The official JavaScript SDK drops skill fields that it does not know, so use --tags for a skill that passes through it. A card in code or YAML always gets the tags, and with --agent on every skill.',
  ],
  options: {
    agent: { help: 'Deprecate the whole card in place of a skill' },
    sunset: { value: 'YYYY-MM-DD', help: 'The first day on which it may be removed (default: 90 days from today)' },
    'replaced-by': { value: 'ID', help: 'The skill of the same card that takes over' },
    card: { value: 'FILE', help: 'The card to edit, as FILE or FILE#NAME (default: the one that has the skill)' },
    tags: { help: 'Write the markers as the tags "deprecated" and "sunset:DAY"' },
    'dry-run': DRY_RUN,
    base: BASE,
    config: CONFIG,
    today: TODAY,
  },
  examples: [
    'export-ledger',
    'refund --replaced-by refund-v2 --sunset 2030-06-30 --tags',
    '--agent --card agents/billing/agent.json',
  ],
  async run(values, [skill]) {
    if (values.agent === (skill !== undefined)) {
      throw new UsageError(values.agent ? 'Give a skill or `--agent`, not both' : "Give a skill's id, or `--agent`");
    }
    const replacedBy = values['replaced-by'];
    if (values.agent && replacedBy !== undefined) throw new UsageError('`--replaced-by` is for a skill, not `--agent`');
    const today = todayFrom(values.today);
    const request = {
      skill,
      file: values.card,
      sunset: sunsetFrom(values.sunset, today),
      tags: values.tags,
      replacedBy,
      cwd: process.cwd(),
      configFile: values.config && resolve(values.config),
      base: values.base,
      today,
    };
    const { editor, sunset, remarks, fallback } = await withProgress((progress) =>
      draftDeprecation({ ...request, progress }),
    );
    const idle = editor.drafts.pending.size === 0;
    if (!values['dry-run']) await editor.drafts.save();

    const sections: SummarySection[] = [
      ...changesOf(editor, values['dry-run']),
      ['The bump counts from the card as it was, since no base was found:', fallback && !idle ? [fallback] : []],
      ...remarks.flatMap(({ card, warnings, left }): SummarySection[] => [
        ['Warning:', warnings.map(({ message }) => message)],
        stepsLeft(card, left, editor.outcomes.get(idOf(card))),
      ]),
    ];
    const what = skill === undefined ? 'The card' : `Skill ${quote(skill)}`;
    const text = `Nothing to change. ${what} is already deprecated, with its sunset on ${sunset}`;
    await printSummary(editor, sections, idle ? { passed: true, text } : undefined);
    return EXIT.passed;
  },
});
