import { idOf } from '../core/card/loaded.js';
import { DEFAULT_CONFIG_PATH } from '../core/policy/config-path.js';
import { describeWaiver } from '../core/policy/waivers.js';
import { withFix } from '../core/report/findings.js';
import { runVerdict } from '../core/report/verdict.js';
import { draftFix } from '../features/fix/fix.js';
import { defineCommand, EXIT } from './command.js';
import { changedHeading, changesOf, DRY_RUN, printSummary, type SummarySection, stepsLeft } from './edit-summary.js';
import { BASE, CARDS, CONFIG, TITLE, TODAY, todayFrom } from './options.js';
import { withProgress } from './output.js';
import { FORMAT, printReport } from './print-report.js';

export default defineCommand({
  operands: [],
  about: [
    "Makes the edits that `check` asks for: it sets each card's version to the one needed, completes deprecation markers, and puts back as deprecated a skill or a card that was removed too early. In code and YAML it edits a literal version or list of tags. It also clears spent waivers from the config.",
    "Then it checks again, and lists what is left for you to do. It exits with 0 only if the check passes. In a format other than text, it prints that check's report, with the edits as notes.",
  ],
  options: { 'dry-run': DRY_RUN, base: BASE, title: TITLE, cards: CARDS, format: FORMAT, config: CONFIG, today: TODAY },
  examples: ['', '--base origin/main --dry-run'],
  async run({ 'dry-run': dryRun, base, title, cards, format, config: configFile, today }) {
    const options = { cwd: process.cwd(), today: todayFrom(today), base, title, cards, configFile };
    const { editor, report, cleared, configRefusal } = await withProgress(async (progress) => {
      const fix = await draftFix({ ...options, progress });
      if (!dryRun) await fix.editor.drafts.save();
      return fix;
    });
    const changes: SummarySection[] = [
      ...changesOf(editor, dryRun),
      [
        changedHeading([DEFAULT_CONFIG_PATH], dryRun),
        cleared.map((waiver) => `spent waiver for ${describeWaiver(waiver)} cleared`),
      ],
    ];
    if (format !== 'text') {
      const edits = changes.flatMap(([heading, items]) => items.map((item) => `${heading} ${item}`));
      const refusals = [
        configRefusal ?? [],
        ...Array.from(editor.outcomes.values(), ({ refused }) => [...refused.values()]),
      ];
      return printReport({ ...report, notes: [...report.notes, ...edits, ...new Set(refusals.flat())] }, format);
    }
    const left: SummarySection[] = [
      ...report.cards.map((card) => stepsLeft(card, card.toPass, editor.outcomes.get(idOf(card)))),
      ['Spent waivers are not cleared:', configRefusal ? [configRefusal] : []],
      ['Also:', report.problems.map(withFix)],
    ];
    const idle = report.passed && changes.every(([, items]) => items.length === 0);
    const lead = idle ? 'Nothing to fix. ' : dryRun ? 'Nothing is written. After `fix`: ' : '';
    await printSummary(editor, [...changes, ...left], { passed: report.passed, text: lead + runVerdict(report) });
    return report.passed ? EXIT.passed : EXIT.failed;
  },
});
