import { loadCard } from '../../core/card/load.js';
import { idOf } from '../../core/card/loaded.js';
import type { Card, Lifecycle } from '../../core/card/model.js';
import { Refusal } from '../../core/edit/edits.js';
import { remediesOf } from '../../core/edit/remedies-of.js';
import { hasTrait } from '../../core/policy/catalogue.js';
import { defaultSunset } from '../../core/policy/deprecation.js';
import { policyFor } from '../../core/policy/policy.js';
import type { CardReport, Problem, Step } from '../../core/report/types.js';
import { GuardError } from '../../util/errors.js';
import { quote } from '../../util/quote.js';
import type { Checked, WorkingTreeOptions } from '../check/index.js';
import { baselineFor } from './baseline.js';
import { Editor } from './editor.js';
import { findTargets, type Target } from './targets.js';

export interface Request extends WorkingTreeOptions {
  /** Absent for the whole agent. */
  skill?: string;
  /** The card's file. Without it, the card is discovered. */
  file?: string;
  sunset?: string;
  tags: boolean;
}

export interface Deprecation {
  editor: Editor;
  sunset: string;
  /** For each card, the doubts about its sunset, and what it needs besides in order to pass. */
  remarks: { card: CardReport; warnings: Problem[]; left: Step[] }[];
  /** Why the bump does not count from git's base. */
  fallback?: string;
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
  problems.filter(hasTrait('sunset')).filter((problem) => problem.skill === skill);

function refuseUndone({ outcomes }: Editor): void {
  for (const [path, { refused }] of outcomes) {
    const [reason] = refused.values();
    if (reason) throw new Refusal(reason.includes(quote(path)) ? reason : `Cannot edit ${quote(path)}. ${reason}`);
  }
}

function draftBumps(editor: Editor, { report, texts, config }: Checked, request: Request): Deprecation['remarks'] {
  return report.cards.map((card) => {
    const warnings = sunsetProblems(card, request);
    const error = warnings.find(({ severity }) => severity === 'error');
    if (error) throw new GuardError(`${error.message}. Give a later \`--sunset\``);
    const bump = remediesOf(card, config).filter(({ kind }) => kind === 'set-version');
    editor.apply(card, texts.get(idOf(card)) ?? {}, bump);
    return { card, warnings, left: card.toPass.filter(({ remedy }) => !remedy || !bump.includes(remedy)) };
  });
}

/** Drafts the markers and the bump. It saves nothing. */
export async function draftDeprecation(request: Request): Promise<Deprecation> {
  const { skill, file, tags } = request;
  request.progress?.('Looking for cards');
  const { root, targets } = await findTargets(skill, file, request);
  const editor = new Editor(root);
  const { before, check, fallback } = await baselineFor(targets, editor.drafts, request);

  // An agent's cards all get one day.
  const latest = (day: string, other: string): string => (other > day ? other : day);
  const sunset = request.sunset ?? targets.map((target) => sunsetFor(target, before, request)).reduce(latest);
  for (const target of targets) {
    const texts = { head: target.text, realPath: target.realPath };
    editor.apply(target, texts, [{ kind: 'deprecate', skill, sunset }], tags);
  }
  refuseUndone(editor);
  return { editor, sunset, remarks: draftBumps(editor, await check(), request), fallback };
}
