import { loadCard } from '../../core/card/load.js';
import { idOf } from '../../core/card/loaded.js';
import { retirementOf } from '../../core/card/marked-parts.js';
import type { Card, Lifecycle } from '../../core/card/model.js';
import { Refusal } from '../../core/edit/edits.js';
import { remediesOf } from '../../core/edit/remedies-of.js';
import { hasTrait } from '../../core/policy/catalogue.js';
import { defaultSunset } from '../../core/policy/deprecation.js';
import { namesOf, policyFor } from '../../core/policy/policy.js';
import type { CardReport, Problem, Remedy, Step } from '../../core/report/types.js';
import { GuardError } from '../../util/errors.js';
import { quote } from '../../util/quote.js';
import type { Checked, WorkingTreeOptions } from '../check/index.js';
import { baselineFor, globsFor } from './baseline.js';
import { Editor, remedyKey } from './editor.js';
import { findTargets, type Target, unknownSkill } from './targets.js';

export interface Request extends WorkingTreeOptions {
  /** Absent for the whole agent. */
  skill?: string;
  /** The card's file, or `file#name`. Without it, the card is discovered. */
  file?: string;
  sunset?: string;
  tags: boolean;
  replacedBy?: string;
}

export interface Deprecation {
  editor: Editor;
  sunset: string;
  /** For each card, the doubts about its sunset, and what it needs besides in order to pass. */
  remarks: { card: CardReport; warnings: Problem[]; left: Step[] }[];
  /** Why the bump does not count from git's base. */
  fallback?: string;
}

function lifecycleIn(card: Card | undefined, { map }: Target, { skill }: Request): Lifecycle | undefined {
  if (skill !== undefined) return card?.skills.get(skill)?.lifecycle;
  return card && map ? retirementOf(card) : card?.lifecycle;
}

/** A day that was already given stays. Else the usual notice, but never less than the base promised. */
function sunsetFor(target: Target, { texts, config }: Checked, request: Request): string {
  const { path, card } = target;
  const { deprecated, sunset } = lifecycleIn(card, target, request) ?? {};
  if (sunset && (deprecated || sunset.value > request.today)) return sunset.value;
  const base = texts.get(idOf(target))?.base;
  const old = lifecycleIn(base === undefined ? undefined : loadCard(base, path), target, request);
  const usual = defaultSunset(request.today, policyFor(config, namesOf({ ...target, name: card.name })));
  return old?.deprecated && old.sunset && old.sunset.value > usual ? old.sunset.value : usual;
}

/** An agent in source is deprecated through its skills. */
const sunsetProblems = ({ problems, language }: CardReport, { skill }: Request): Problem[] =>
  problems.filter(hasTrait('sunset')).filter((problem) => problem.skill === skill || (language && skill === undefined));

function vetSuccessor(target: Target, { skill, replacedBy }: Request): void {
  if (replacedBy === undefined) return;
  if (replacedBy === skill) throw new GuardError(`Skill ${quote(skill)} cannot be its own successor`);
  if (!target.card.skills.has(replacedBy)) throw new GuardError(unknownSkill(replacedBy, [target]));
}

function refuseUndone({ outcomes }: Editor): void {
  for (const [path, { refused }] of outcomes) {
    const [reason] = refused.values();
    if (reason) throw new Refusal(reason.includes(quote(path)) ? reason : `Cannot edit ${quote(path)}. ${reason}`);
  }
}

async function draftBumps(editor: Editor, checked: Checked, request: Request): Promise<Deprecation['remarks']> {
  const { report, texts, config } = checked;
  const jobs = report.cards.map((card) => {
    const error = sunsetProblems(card, request).find(({ severity }) => severity === 'error');
    if (error) throw new GuardError(`${error.message}. Give a later \`--sunset\``);
    const remedies = remediesOf(card, config).filter(({ kind }) => kind === 'set-version');
    return { card, texts: texts.get(idOf(card)) ?? {}, remedies };
  });
  await editor.apply(jobs);
  return jobs.map(({ card, remedies }) => {
    const refused = editor.outcomes.get(idOf(card))?.refused;
    const done = remedies.filter((remedy) => !refused?.has(remedyKey(remedy)));
    const left = card.toPass.filter(({ remedy }) => !remedy || !done.includes(remedy));
    return { card, warnings: sunsetProblems(card, request), left };
  });
}

/** Drafts the markers and the bump. It saves nothing. */
export async function draftDeprecation(request: Request): Promise<Deprecation> {
  const { skill, file, tags, replacedBy, configFile } = request;
  request.progress?.('Looking for cards');
  const { root, targets } = await findTargets(skill, file, request);
  for (const target of targets) vetSuccessor(target, request);
  const editor = new Editor(root, { configFile, cards: globsFor(targets) });
  const { before, check, fallback } = await baselineFor(targets, editor, request);

  // An agent's cards all get one day.
  const latest = (day: string, other: string): string => (other > day ? other : day);
  const sunset = request.sunset ?? targets.map((target) => sunsetFor(target, before, request)).reduce(latest);
  const remedies: Remedy[] = [{ kind: 'deprecate', skill, sunset }];
  await editor.apply(
    targets.map((card) => {
      const texts = { head: card.text, realPath: card.realPath, cards: { head: card } };
      return { card, texts, remedies, tags, replacedBy };
    }),
  );
  refuseUndone(editor);
  return { editor, sunset, remarks: await draftBumps(editor, await check(), request), fallback };
}
