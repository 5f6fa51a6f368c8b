// Evaluates a file: its top level, then each of its functions as if something unknown might call it.

import { lookUpInPackage } from '../resolve/modules.js';
import { noteGeneratedClass } from '../sdk/frameworks.js';
import { lastName } from '../syntax/build.js';
import { functionsIn } from '../syntax/effects.js';
import type { FunctionForm } from '../syntax/form.js';
import type { Site } from '../syntax/source-file.js';
import type { FileEvaluator } from './evaluator.js';
import { callFunction } from './functions.js';
import { standInFor, unknownArguments } from './instances.js';
import { findMethod, lineageOf, methodValue, staticCell, unknownBases } from './lineage.js';
import { perhaps } from './merge.js';
import { lastSegment, parameter, unknown } from './unknown.js';
import type { CallFrame, ClassValue, FunctionValue, LexicalScope, ObjectValue } from './values.js';

const MAX_ENTRIES = 20_000;
const ABOUT_CARDS =
  /card|skill|capabilities|Mastra|well-known|(?:to_?|serve_|Fast|Map)a2a|a2a_interface|a2a\w{0,20}(?:Server|App)|RequestHandler|web\/a2a/i;
/** A function of another file is run only because this file's call made it. */
const SERVES_CARD = /card|well-known/i;
const MAX_RELEVANT_NAMES = 200;

/** Tells the code that may make or change a card: it speaks of cards, or names something that does. */
function relevanceIn(run: FileEvaluator, scope: LexicalScope): (at: Site) => boolean {
  const names = new Set([...run.factories].map(lastSegment));
  for (const [name, { value }] of scope.names)
    if (value?.kind === 'object' && value.fields.has('skills')) names.add(name);
  for (const statement of run.root.body) {
    const isImport = statement.kind === 'declare' && statement.value.kind === 'import';
    if (isImport && ABOUT_CARDS.test(run.root.text.slice(statement.value.start, statement.value.end)))
      names.add(lastName(statement.target));
  }
  const isRelevant = ({ file, start, end }: Site) => {
    const text = file.text.slice(start, end);
    if (file !== run.root) return SERVES_CARD.test(text);
    return ABOUT_CARDS.test(text) || (text.match(/\w+/g) ?? []).some((word) => names.has(word));
  };
  for (const form of functionsIn(run.root.body)) {
    if (names.size < MAX_RELEVANT_NAMES && /skills|AgentCard/i.test(run.root.text.slice(form.start, form.end)))
      names.add(form.name);
  }
  names.delete('constructor');
  return isRelevant;
}

function enter(run: FileEvaluator, callee: FunctionValue, frame: CallFrame, object?: ObjectValue): void {
  run.renewBudget();
  run.frame = frame;
  const args = unknownArguments(run, callee.form, callee.scope);
  perhaps(run.heap, unknown('a call', callee.at), () => callFunction(run, callee, args, callee.at, object?.at));
}

/** A Go method gets an object of its type. */
function withReceiver(run: FileEvaluator, callee: FunctionValue): FunctionValue {
  const { receiverType } = callee.form;
  if (!receiverType) return callee;
  const type = lookUpInPackage(run, callee.scope, receiverType, callee.at);
  const self = type.kind === 'class' ? standInFor(run, type) : parameter(callee.at, 'this');
  return { ...callee, self };
}

function enterClass(run: FileEvaluator, owner: ClassValue, top: CallFrame, isRelevant: (at: Site) => boolean): void {
  noteGeneratedClass(run, owner);
  if (owner.form.bases.some((base) => run.factories.has(lastName(base))))
    run.demands.push(...unknownBases(run, owner).flatMap(({ causes }) => causes));
  for (const { name, isStatic } of owner.form.fields) {
    const cell = isStatic ? staticCell(run, owner, name) : undefined;
    if (cell) run.heap.read(cell);
  }
  if (owner.scope.file.language === 'go' || owner.form.isEnum) return;
  const self = standInFor(run, owner);
  for (const form of owner.form.methods.filter(({ name }) => name !== 'constructor' && name !== '<initializer>')) {
    const method = methodValue(owner, form, form.isStatic ? owner : self);
    const isDone = run.called.has(form) && (form.parameters.length === 0 || !makersOfCards(run).has(form));
    if (!isDone && isRelevant(method.at)) enter(run, method, top);
  }
}

/** The methods that were seen to make a card, run again for each object that has them. */
function enterFactoryMethods(run: FileEvaluator, object: ObjectValue): void {
  if (!object.class || object.frame.home !== run.root) return;
  const { form, scope } = object.class;
  if (scope.file.language === 'go' && !object.isStandIn) {
    for (const name of [...run.factories].filter((one) => one.startsWith(`${form.name}.`))) {
      const method = run.member(object, lastSegment(name), object.at);
      if (method.kind === 'function') enter(run, method, object.frame, object);
      else if (method.kind === 'unknown') run.demands.push(...method.causes);
    }
  }
  const lineage = lineageOf(run, object.class);
  const owners = object.isStandIn ? lineage.slice(1) : lineage;
  const names = owners
    .flatMap(({ form }) => form.methods.map(({ name }) => `${form.name}.${name}`))
    .filter((name) => run.factories.has(name));
  for (const name of names.filter((one) => !one.endsWith('.constructor'))) {
    const method = findMethod(lineage, name.slice(name.indexOf('.') + 1), object);
    if (method) enter(run, method, object.frame, object);
  }
}

/** A function that took part in making something with skills is also run alone, to see what hangs on its parameters. */
function makersOfCards(run: FileEvaluator): Set<FunctionForm> {
  const makers = new Set<FunctionForm>();
  for (const object of run.objects) {
    if (!object.fields.has('skills') && !object.type?.endsWith('Card')) continue;
    for (let frame: CallFrame | undefined = object.frame; frame; frame = frame.parent)
      if (frame.callee && frame.site) makers.add(frame.callee.form);
  }
  return makers;
}

export function evaluateRoot(run: FileEvaluator): void {
  const { root, frame: top } = run;
  const scope = run.moduleOf(root);
  for (const statement of root.body) {
    const isOwn = statement.kind === 'declare' && statement.value.kind !== 'import' && statement.target.kind === 'name';
    if (isOwn && statement.lazy) run.evaluate(statement.target, scope);
  }
  const isRelevant = relevanceIn(run, scope);
  const next = { closure: 0, class: 0, object: 0 };
  const waiting: [FunctionValue, CallFrame][] = [];
  const isCalledByName = ({ name }: FunctionForm) =>
    name !== '' && root.text.indexOf(`${name}(`) !== root.text.lastIndexOf(`${name}(`);
  const hasRun = (callee: FunctionValue) => run.called.has(callee.scope.parent ? callee : callee.form);
  const alone: [FunctionValue, CallFrame][] = [];
  for (let count = 0; count < MAX_ENTRIES; count++) {
    const closure = run.closures[next.closure];
    const owner = run.classes[next.class];
    if (closure) {
      next.closure += 1;
      const [callee, frame] = closure;
      if (frame.home !== root || !isRelevant(callee.at)) continue;
      if (!callee.scope.parent && callee.form.parameters.length > 0) alone.push(closure);
      // Callers go first, so that most helpers are run with their real arguments only.
      if (isCalledByName(callee.form)) waiting.push(closure);
      else if (!hasRun(callee)) enter(run, withReceiver(run, callee), frame);
    } else if (owner) {
      next.class += 1;
      if (owner.at.file === root && isRelevant(owner.at)) enterClass(run, owner, top, isRelevant);
    } else if (waiting.length > 0) {
      const [callee, frame] = waiting.pop() as [FunctionValue, CallFrame];
      if (!hasRun(callee)) enter(run, withReceiver(run, callee), frame);
    } else if (next.object < run.objects.length && run.factories.size > 0) {
      for (const object of run.objects.slice(next.object)) enterFactoryMethods(run, object);
      next.object = run.objects.length;
    } else if (alone.length > 0) {
      const makers = makersOfCards(run);
      for (const [callee, frame] of alone.splice(0))
        if (makers.has(callee.form)) enter(run, withReceiver(run, callee), frame);
    } else return;
  }
  run.isCutShort = true;
}
