import { DEFAULT_CONFIG_PATH } from '../policy/config-path.js';
import { describeWaiver } from '../policy/waivers.js';
import { type CheckedTree, checkWorkingTree, type WorkingTreeOptions } from '../repo/index.js';
import type { Report, Waiver } from '../report/types.js';
import { runVerdict } from '../report/verdict.js';
import { defineCommand, EXIT } from './command.js';
import { Editor } from './editing/editor.js';
import { remediesOf } from './editing/remedies-of.js';
import { changedHeading, changesOf, DRY_RUN, printSummary, type Section, stepsLeft } from './editing/summary.js';
import { BASE, CARDS, CONFIG, TITLE, TODAY, todayFrom } from './options.js';
import { withProgress } from './output.js';

/** One edit can uncover the need for another: a skill that is now deprecated has its sunset judged. */
const MOST_ROUNDS = 3;

function draftRemedies(editor: Editor, { report, texts, config }: CheckedTree): boolean {
  const edited = report.cards.filter((card) =>
    editor.apply(card, texts.get(card.path) ?? {}, remediesOf(card, config)),
  );
  return edited.length > 0;
}

async function fixTree(
  options: WorkingTreeOptions,
  dryRun: boolean,
): Promise<{ editor: Editor; report: Report; cleared: Waiver[] }> {
  let checked = await checkWorkingTree(options);
  const editor = new Editor(checked.root);
  const { drafts } = editor;
  const cleared = checked.baseConfig?.includes('waivers')
    ? await (await import('./editing/spent-waivers.js')).clearSpentWaivers(drafts, checked.baseConfig, options.today)
    : [];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    options.progress?.('Editing cards');
    const edited = draftRemedies(editor, checked);
    if (!dryRun) await drafts.save();
    if (!edited) break;
    checked = await checkWorkingTree({ ...options, drafts: drafts.pending });
  }
  return { editor, report: checked.report, cleared };
}

export default defineCommand({
  operands: [],
  about: [
    "Makes the edits that `check` asks for: it sets each card's version to the one needed, completes deprecation markers, and puts back as deprecated a skill or a card that was removed too early. It also clears spent waivers from the config.",
    'Then it checks again, and lists what is left for you to do. It exits with 0 only if the check passes.',
  ],
  options: { 'dry-run': DRY_RUN, base: BASE, title: TITLE, cards: CARDS, config: CONFIG, today: TODAY },
  examples: ['', '--base origin/main --dry-run'],
  async run({ 'dry-run': dryRun, base, title, cards, config: configFile, today }) {
    const options = { cwd: process.cwd(), today: todayFrom(today), base, title, cards, configFile };
    const { editor, report, cleared } = await withProgress((progress) => fixTree({ ...options, progress }, dryRun));
    const changes: Section[] = [
      ...changesOf(editor, dryRun),
      [
        changedHeading([DEFAULT_CONFIG_PATH], dryRun),
        cleared.map((waiver) => `spent waiver for ${describeWaiver(waiver)} cleared`),
      ],
    ];
    const left: Section[] = [
      ...report.cards.map((card) => stepsLeft(card, card.toPass, editor.outcomes.get(card.path))),
      ['Also:', report.problems.map(({ message, fix }) => (fix ? `${message}. ${fix}` : message))],
    ];
    const idle = report.passed && changes.every(([, items]) => items.length === 0);
    const lead = idle ? 'Nothing to fix. ' : dryRun ? 'Nothing is written. After `fix`: ' : '';
    await printSummary(editor, [...changes, ...left], { passed: report.passed, text: lead + runVerdict(report) });
    return report.passed ? EXIT.passed : EXIT.failed;
  },
});
