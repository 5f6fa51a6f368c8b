import { resolve } from 'node:path';
import { loadCard } from '../card/load.js';
import type { Card, Lifecycle } from '../card/model.js';
import { Refusal } from '../edit/edits.js';
import { GuardError } from '../errors.js';
import { defaultSunset } from '../policy/deprecation.js';
import { policyFor } from '../policy/policy.js';
import type { Checked } from '../repo/index.js';
import type { CardReport, Problem } from '../report/types.js';
import { quote } from '../text/quote.js';
import { defineCommand, EXIT, UsageError } from './command.js';
import { baselineFor } from './editing/baseline.js';
import { Editor } from './editing/editor.js';
import { remediesOf } from './editing/remedies-of.js';
import { changesOf, DRY_RUN, printSummary, type Section, stepsLeft } from './editing/summary.js';
import { findTargets, type Target } from './editing/targets.js';
import { BASE, CONFIG, dayOption, TODAY, todayFrom } from './options.js';

interface Request {
  /** Absent for the whole agent. */
  skill?: string;
  today: string;
}

const lifecycleIn = (card: Card | undefined, { skill }: Request): Lifecycle | undefined =>
  (skill === undefined ? card : card?.skills.get(skill))?.lifecycle;

/** A day that was already given stays. Else the usual notice, but never less than the base promised. */
function sunsetFor({ path, card }: Target, { texts, config }: Checked, request: Request): string {
  const { deprecated, sunset } = lifecycleIn(card, request) ?? {};
  if (sunset && (deprecated || sunset.value > request.today)) return sunset.value;
  const base = texts.get(path)?.base;
  const old = lifecycleIn(base === undefined ? undefined : loadCard(base, path), request);
  const usual = defaultSunset(request.today, policyFor(config, path));
  return old?.deprecated && old.sunset && old.sunset.value > usual ? old.sunset.value : usual;
}

const sunsetProblems = ({ problems }: CardReport, { skill }: Request): Problem[] =>
  problems.filter((problem) => problem.rule.startsWith('sunset-') && problem.skill === skill);

function refuseUndone({ outcomes }: Editor): void {
  for (const [path, { refused }] of outcomes) {
    for (const reason of refused.values()) throw new Refusal(`Cannot edit ${quote(path)}. ${reason}`);
  }
}

/** Drafts each card's bump, and returns what the user has to know besides. */
function draftBumps(editor: Editor, { report, texts, config }: Checked, request: Request): Section[] {
  return report.cards.flatMap((card): Section[] => {
    const problems = sunsetProblems(card, request);
    const error = problems.find(({ severity }) => severity === 'error');
    if (error) throw new GuardError(`${error.message}. Give a later \`--sunset\``);
    const bump = remediesOf(card, config).filter(({ kind }) => kind === 'set-version');
    editor.apply(card, texts.get(card.path) ?? {}, bump);
    const left = card.toPass.filter(({ remedy }) => !remedy || !bump.includes(remedy));
    return [['Warning:', problems.map(({ message }) => message)], stepsLeft(card, left, undefined)];
  });
}

export default defineCommand({
  operands: ['[SKILL]'],
  about: [
    'Marks the skill with this id, or with --agent the whole card, as deprecated, and raises the version as far as the branch needs. Once that is merged and the sunset has come, it may be removed.',
    'The markers are spelt as the card already spells them. The official JavaScript SDK drops skill fields that it does not know, so use --tags for a card that passes through it.',
  ],
  options: {
    agent: { help: 'Deprecate the whole card in place of a skill' },
    sunset: { value: 'YYYY-MM-DD', help: 'The first day on which it may be removed (default: 90 days from today)' },
    card: { value: 'FILE', help: 'The card to edit (default: the discovered one that has the skill)' },
    tags: { help: 'Write the markers as the tags "deprecated" and "sunset:DAY"' },
    'dry-run': DRY_RUN,
    base: BASE,
    config: CONFIG,
    today: TODAY,
  },
  examples: ['export-ledger', 'export-ledger --sunset 2030-06-30 --tags', '--agent --card agents/billing/agent.json'],
  async run(values, [skill]) {
    if (values.agent === (skill !== undefined)) {
      throw new UsageError(values.agent ? 'Give a skill or `--agent`, not both' : "Give a skill's id, or `--agent`");
    }
    const today = todayFrom(values.today);
    const given = values.sunset === undefined ? undefined : dayOption('sunset', values.sunset);
    if (given !== undefined && given <= today) {
      throw new UsageError(
        `The sunset ${given} is ${given < today ? 'in the past' : 'today'}; it must be after ${today}`,
      );
    }
    const request = { skill, today };
    const options = {
      cwd: process.cwd(),
      configFile: values.config && resolve(values.config),
      base: values.base,
      today,
    };
    const { root, targets } = await findTargets(skill, values.card, options);
    const editor = new Editor(root);
    const { before, check, fallback } = await baselineFor(targets, editor.drafts, options);

    // An agent's cards all get one day.
    const sunset =
      given ??
      targets
        .map((target) => sunsetFor(target, before, request))
        .sort()
        .at(-1) ??
      today;
    for (const target of targets) {
      editor.apply(
        target,
        { head: target.text, realPath: target.realPath },
        [{ kind: 'deprecate', skill, sunset }],
        values.tags,
      );
    }
    refuseUndone(editor);
    const remarks = draftBumps(editor, await check(), request);
    const idle = editor.drafts.pending.size === 0;
    if (!values['dry-run']) await editor.drafts.save();

    const sections: Section[] = [
      ...changesOf(editor, values['dry-run']),
      ['The bump counts from the card as it was, since no base was found:', fallback && !idle ? [fallback] : []],
      ...remarks,
    ];
    const what = skill === undefined ? 'The card' : `Skill ${quote(skill)}`;
    const text = `Nothing to change. ${what} is already deprecated, with its sunset on ${sunset}`;
    await printSummary(editor, sections, idle ? { passed: true, text } : undefined);
    return EXIT.passed;
  },
});
