// Making objects of the classes that the repository defines.
import { boundProperty, markedSetting } from '../library/settings.js';
import { sdkTypeOf } from '../sdk/types.js';
import { lastName, textOf } from '../syntax/build.js';
import type { CodeMarker, CodeStatement, Expression, FieldForm, FunctionForm } from '../syntax/form.js';
import type { Site } from '../syntax/source-file.js';
import { findMethod, lineageOf, methodValue, unknownBases } from './lineage.js';
import { positional } from './lists.js';
import { fieldOf, makeObject, openObject, setField } from './objects.js';
import type { Evaluation } from './run.js';
import { innerScope } from './scope.js';
import { finishesConstruction, isSettingsClass, loosenFields } from './shared-state.js';
import { isNothing, lastSegment, memberOfUnknown, parameter, scalar, setting, withDefault } from './unknown.js';
import type { CallArguments, ClassValue, CodeValue, LexicalScope, ObjectValue } from './values.js';

/** Base classes first. */
export const instanceFields = (lineage: ClassValue[]): [FieldForm, ClassValue][] =>
  lineage
    .toReversed()
    .flatMap((owner) =>
      owner.form.fields.filter(({ isStatic }) => !isStatic).map((field): [FieldForm, ClassValue] => [field, owner]),
    );

/** The default that a command-line option of Click gives to a parameter. */
function optionDefault({ markers = [] }: FunctionForm, name: string): Expression | undefined {
  const names = ({ args }: CodeMarker) =>
    args.some(({ value }) => textOf(value)?.replace(/^-+/, '').replaceAll('-', '_') === name);
  return markers.find((marker) => marker.name === 'option' && names(marker))?.args.find((arg) => arg.name === 'default')
    ?.value;
}

/** The arguments of a call that is not in sight. A parameter with a plain default is a setting. */
export function unknownArguments(run: Evaluation, form: FunctionForm, scope: LexicalScope): CallArguments {
  const values = form.parameters.flatMap(({ target, type, markers, rest, fallback }) => {
    const at = { file: scope.file, start: target.start, end: target.end };
    if (rest) return [];
    const given = { ...parameter(at), ...(type && { type: () => run.evaluate(type, scope) }) };
    const written = optionDefault(form, lastName(target)) ?? fallback;
    const initial =
      written && (written.kind === 'literal' || written.kind === 'name') ? run.evaluate(written, scope) : undefined;
    const isSetting = initial?.kind === 'scalar' && !isNothing(initial) && initial.value !== '';
    return markedSetting(run, markers, scope, at) ?? (isSetting ? withDefault(given, initial) : given);
  });
  return { ...positional(...values), more: parameter({ file: scope.file, start: form.start, end: form.start }) };
}

/** What a dataclass, a record or a struct does with its arguments. */
export function assignArguments(
  run: Evaluation,
  object: ObjectValue,
  lineage: ClassValue[],
  args: CallArguments,
): void {
  const all = [...new Map(instanceFields(lineage).map(([field]) => [field.name, field])).values()];
  const ordered = args.values.length === all.length ? all : all.filter(({ isSettable }) => isSettable);
  if (args.more) openObject(run, object, args.more);
  for (const [position, value] of args.values.entries())
    setField(run, object, ordered[position]?.name ?? 'root', value);
  const plain = (name: string) => name.replaceAll('_', '').toLowerCase();
  for (const [name, value] of args.named) {
    const field =
      all.find((one) => one.name === name) ??
      all.find((one) => one.jsonName === name || plain(one.name) === plain(name));
    setField(run, object, field?.name ?? name, value);
  }
}

function initialValue(
  run: Evaluation,
  object: ObjectValue,
  field: FieldForm,
  owner: ClassValue,
  readsEnvironment: boolean,
): CodeValue | undefined {
  const at = { file: owner.scope.file, start: field.start, end: field.end };
  const scope = innerScope(run, owner.scope, {
    owner,
    self: object,
    names: new Map([['this', { value: object, born: 0 }]]),
  });
  const { type } = field;
  const typed = type && { type: () => run.evaluate(type, scope) };
  const marked =
    markedSetting(run, field.markers, scope, at) ?? (object.isStandIn && boundProperty(run, owner, field.name, at));
  if (marked) return marked;
  if (object.rest.value?.kind === 'unknown' && field.isSettable)
    return memberOfUnknown(object.rest.value, field.name, at);
  const value = field.value && run.evaluate(field.value, scope);
  if (readsEnvironment) return withDefault(setting(scalar(field.name.toUpperCase(), at), at), value);
  const isInjected = field.markers?.some(({ name }) => /^(?:Inject|Autowired|Resource)$/.test(name));
  if (!isInjected && !(object.isStandIn && (field.isSettable || !value))) return value;
  const given = { ...parameter(at, `this.${field.name}`), ...typed };
  // C#'s options are bound to appsettings.json by code that is not in sight.
  return value && isSettingsClass(owner) && at.file.language !== 'csharp' ? withDefault(given, value) : given;
}

function initialize(run: Evaluation, object: ObjectValue, lineage: ClassValue[], readsEnvironment: boolean): void {
  const given = new Set(object.fields.keys());
  for (const [field, owner] of instanceFields(lineage)) {
    const value = given.has(field.name) ? undefined : initialValue(run, object, field, owner, readsEnvironment);
    if (value) setField(run, object, field.name, value);
  }
  for (const owner of lineage.toReversed()) {
    for (const form of owner.form.methods.filter(({ name, isStatic }) => name === '<initializer>' && !isStatic)) {
      run.call(methodValue(owner, form, object), positional(), object.at);
    }
  }
}

/** With no arguments, it makes a stand-in. */
export function instantiate(
  run: Evaluation,
  owner: ClassValue,
  args: CallArguments | undefined,
  at: Site,
): ObjectValue {
  const lineage = lineageOf(run, owner);
  const bases = unknownBases(run, owner);
  const sdkBase = bases.find((base) => sdkTypeOf(base.external ?? ''));
  const object = makeObject(run, at, {
    class: owner,
    type: sdkBase ? lastSegment(sdkBase.external ?? '') : owner.form.name,
    external: sdkBase?.external,
    original: args?.spread,
    isStandIn: !args,
    causes: bases.flatMap((base) => base.causes),
  });
  if (!args) owner.standIn = object;
  // Only in Java and C# does a class not inherit its constructors.
  const inherits = owner.scope.file.language !== 'java' && owner.scope.file.language !== 'csharp';
  const made = findMethod(inherits ? lineage : [owner], 'constructor', object, args);
  if (!made && args) assignArguments(run, object, lineage, args);
  initialize(
    run,
    object,
    lineage,
    lineage.some(({ form }) => form.bases.some((base) => lastName(base) === 'BaseSettings')),
  );
  const callsBase = (first: CodeStatement | undefined) =>
    first?.kind === 'evaluate' && lastName(first.value) === 'constructor';
  if (!inherits && !callsBase(made?.form.body?.[0])) {
    const implicit = findMethod(lineage.slice(1), 'constructor', object, positional());
    if (implicit) run.call(implicit, positional(), at);
  }
  if (made) run.call(made, args ?? unknownArguments(run, made.form, owner.scope), at);
  for (const one of lineage) {
    for (const form of one.form.methods.filter(finishesConstruction))
      run.call(methodValue(one, form, object), positional(), at);
  }
  if (!args) loosenFields(run, object, lineage);
  return object;
}

/** An object of a class, made and used by code that is not in sight. */
export function standInFor(run: Evaluation, owner: ClassValue): ObjectValue {
  return owner.standIn ?? run.atStartup(owner.scope.file, () => instantiate(run, owner, undefined, owner.at));
}

/** Lombok's `@Builder`, which keeps only the defaults that are marked for it. */
export function generatedBuilder(run: Evaluation, owner: ClassValue, at: Site): ObjectValue {
  const builder = makeObject(run, at, { class: owner, type: owner.form.name, isBuilder: true });
  for (const [field] of instanceFields([owner])) {
    const isKept = field.markers?.some(({ name }) => name === 'Default') && !fieldOf(builder, field.name);
    if (isKept) setField(run, builder, field.name, initialValue(run, builder, field, owner, false));
  }
  return builder;
}
