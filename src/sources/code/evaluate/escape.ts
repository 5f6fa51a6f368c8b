// A call of something unknown: what it gives, and what it may do to what it is handed.

import { noteUses } from '../sdk/servers.js';
import { outerEffects } from '../syntax/effects.js';
import type { Site } from '../syntax/source-file.js';
import { openList } from './lists.js';
import { findBinding } from './names.js';
import { blurObject, fieldOf, setField } from './objects.js';
import type { Evaluation } from './run.js';
import { loosen } from './shared-state.js';
import { describe, lastSegment, stringIn, unknown } from './unknown.js';
import type { CallArguments, CodeValue, FunctionValue, UnknownValue } from './values.js';

/** Calls that by their names only look at their arguments, or keep them. */
const ONLY_READS =
  /^_*(?:print|pp|log|debug|info|warn|error|exception|trace|fatal|critical|echo|dump|write|send|json|end$|encode|marshal|stringify|serializ|valid|check|assert|verify|require|ensure|serve|run|start|listen|mount|use$|publish|announce|advertis|post|put|save|store|cache|emit|sign|render|display|show|format|get|is|has|len|count|to|new|create|make|build|map|resolve|ok$|set_?result|fromresult|append$|push$|add$|set$|addsingleton|add_?(?:api_?)?route|handle|table|dir$)/i;
const FILLS_CARD =
  /skill|plugin|enrich|fill|populate|extend|augment|mutate|modify|patch|customi[sz]e|decorate|apply|attach|inject|configure|update|tweak|adjust|overrid|merge/i;

/** An expression that went deeper would change with code that has little to do with the card. */
const MAX_SHOWN_CALLS = 4;

const KNOWN_AGENT_MEMBERS = ['id', 'name', 'description'];

function mayFill(name: string, at: Site): boolean {
  const isConstructor = /^[A-Z]/.test(name) && at.file.language !== 'go' && at.file.language !== 'csharp';
  return !isConstructor && !ONLY_READS.test(name.replace(/^[FS]print/, 'print'));
}

/** A callback may be run at any time, and change the variables around it. */
function loosenCaptured(run: Evaluation, { form, scope }: FunctionValue): void {
  if (form.name !== '') return;
  for (const { path, kind } of outerEffects(form, scope.file.language === 'python')) {
    const binding = path.length === 1 ? findBinding(run, scope, path[0] ?? '') : undefined;
    const cell = binding && 'cell' in binding && !binding.cell.lazy ? binding.cell : undefined;
    if (cell?.value) run.heap.write(cell, loosen(run, cell.value, [kind]));
  }
}

function handOver(
  run: Evaluation,
  value: CodeValue,
  name: string,
  args: CallArguments,
  callee: UnknownValue,
  result: UnknownValue,
): void {
  if (value.kind === 'function') loosenCaptured(run, value);
  if (value.kind !== 'list' && value.kind !== 'object') return;
  for (const cause of callee.causes)
    if (cause.kind === 'need' && !value.causes.includes(cause)) value.causes.push(cause);
  // .NET's configuration may set any property of what it is bound to.
  if (name === 'Bind' && result.at.file.language === 'csharp' && value.kind === 'object')
    blurObject(run, value, result);
  if (!mayFill(name, result.at)) return;
  const by = {
    ...unknown(`filled by ${name}`, result.at),
    causes: callee.causes.filter(({ kind }) => kind !== 'parameter'),
  };
  if (value.kind === 'list') {
    if (!value.isTuple && (args.isDiscarded || value.content.value.length === 0 || FILLS_CARD.test(name)))
      openList(run, value, by);
  } else if (args.isDiscarded && FILLS_CARD.test(name)) {
    const key = ['skills', 'Skills'].find((one) => fieldOf(value, one));
    const skills = key && fieldOf(value, key);
    if (skills && skills.kind === 'list') openList(run, skills, by);
    else if (!key && value.type?.endsWith('Card')) setField(run, value, 'skills', by);
    else if (!key && !value.class && value.type !== 'AgentSkill' && !fieldOf(value, 'id')) blurObject(run, value, by);
  }
}

export function unknownCall(run: Evaluation, callee: UnknownValue, args: CallArguments, at: Site): UnknownValue {
  const name = callee.memberOf?.key ?? lastSegment(callee.external ?? callee.expression);
  const named = [...args.named].sort(([a], [b]) => (a < b ? -1 : 1));
  const given = [...args.values, ...args.named.values()];
  const outlined = (value: CodeValue) =>
    value.kind === 'unknown' && (value.calls ?? 0) >= MAX_SHOWN_CALLS ? '…' : describe(value);
  const shown = [...args.values.map(outlined), ...named.map(([key, value]) => `${key}=${outlined(value)}`)];
  const depths = [callee.memberOf?.owner, ...given].map((value) => (value?.kind === 'unknown' && value.calls) || 0);
  const called = (depths[0] ?? 0) >= MAX_SHOWN_CALLS ? `….${name}` : callee.expression;
  const result = {
    ...unknown(`${called}(${shown.join(', ')})`, at, [callee, ...given, args.more]),
    calls: 1 + Math.max(...depths.slice(0, 50)),
  };
  if (/card/i.test(name) || run.factories.has(name)) run.demands.push(...callee.causes);
  if (/card/i.test(callee.external ?? '') && args.isDiscarded) run.demands.push(...callee.causes);
  if (!noteUses(run, callee, name, args)) for (const value of given) handOver(run, value, name, args, callee, result);
  const key =
    name === 'get' ? stringIn(args.values[0]) : given.length === 0 ? name.replace(/^get(?=[A-Z])/, '') : undefined;
  if (key && callee.memberOf) return { ...result, memberOf: { owner: callee.memberOf.owner, key } };
  if (callee.external === undefined || !/Agent$|Tool$/.test(name)) return result;
  // The agents and tools of the frameworks keep the id, name and description that they are given.
  const [options] = args.values;
  const members = KNOWN_AGENT_MEMBERS.flatMap((key): [string, CodeValue][] => {
    const value = args.named.get(key) ?? (options?.kind === 'object' ? fieldOf(options, key) : undefined);
    return value ? [[key, value]] : [];
  });
  return { ...result, members: new Map(members) };
}
