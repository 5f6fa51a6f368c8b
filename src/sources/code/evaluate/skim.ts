// A card is often made by a `main` that starts the whole program. The rest of that program is followed only if the card needs it.
import { isNeed } from '../resolve/loader.js';
import { lastName } from '../syntax/build.js';
import { effectsIn, outerEffects } from '../syntax/effects.js';
import type { FunctionForm } from '../syntax/form.js';
import { type Site, siteKey } from '../syntax/source-file.js';
import { unknownCall } from './escape.js';
import type { Evaluation } from './run.js';
import { external, lastSegment } from './unknown.js';
import type { CallArguments, CodeValue, FunctionValue } from './values.js';

/** A function of fewer characters costs less to follow than to come back to. */
const SHORT_FUNCTION = 200;
const ABOUT_CARDS = /card|skill/i;

const asides = new WeakMap<FunctionForm, boolean>();

/** It is long, does not speak of cards, and changes nothing but its own variables. */
function isAside({ form, at: { file } }: FunctionValue): boolean {
  const known = asides.get(form);
  if (known !== undefined) return known;
  const parameters = new Set(form.parameters.map(({ target }) => lastName(target)));
  const found =
    form.end - form.start > SHORT_FUNCTION &&
    form.name !== 'constructor' &&
    !ABOUT_CARDS.test(file.text.slice(form.start, form.end)) &&
    outerEffects(form, file.language === 'python').length === 0 &&
    !effectsIn(form.body ?? []).some(
      ({ path, kind }) => parameters.has(path[0] ?? '') && (kind === 'fill' || path.length > 1),
    );
  asides.set(form, found);
  return found;
}

/** The result of a call that is put off. If a card depends on it, the file is evaluated again with the call followed. */
export function putOff(run: Evaluation, callee: FunctionValue, args: CallArguments, at: Site): CodeValue | undefined {
  if (!run.isSkimming() || !isAside(callee)) return undefined;
  const { form } = callee;
  const text = callee.at.file.text.slice(form.start, form.end);
  if ([...run.factories].some((name) => text.includes(lastSegment(name)))) return undefined;
  // What a card is made of is worked out in full.
  if (ABOUT_CARDS.test(run.frame.callee?.form.name ?? '')) return undefined;
  const need = run.loader.find(`call ${siteKey(callee.at)}`, async () => undefined);
  return isNeed(need) ? unknownCall(run, external(form.name, at, [need]), args, at) : undefined;
}
