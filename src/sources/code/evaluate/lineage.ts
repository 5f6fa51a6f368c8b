// Finding the members of a class, its bases included.
import { table } from '../library/call.js';
import type { FunctionForm } from '../syntax/form.js';
import type { Cell } from './heap.js';
import { positional } from './lists.js';
import type { Evaluation } from './run.js';
import { innerScope, lazyCell } from './scope.js';
import { effectsOnField, loosen } from './shared-state.js';
import { scalar } from './unknown.js';
import type { CallArguments, ClassValue, CodeValue, FunctionValue, UnknownValue } from './values.js';

const MAX_LINEAGE = 16;

function basesOf(run: Evaluation, owner: ClassValue): CodeValue[] {
  if (!owner.bases) {
    owner.bases = [];
    owner.bases = owner.form.bases.map((base) => run.evaluate(base, owner.scope));
  }
  return owner.bases;
}

/** A class, then its bases. */
export function lineageOf(run: Evaluation, owner: ClassValue): ClassValue[] {
  const lineage = new Set([owner]);
  for (const one of lineage) {
    for (const base of basesOf(run, one)) if (base.kind === 'class' && lineage.size < MAX_LINEAGE) lineage.add(base);
  }
  return [...lineage];
}

/** The bases that are from outside the repository, or not loaded. */
export const unknownBases = (run: Evaluation, owner: ClassValue): UnknownValue[] =>
  lineageOf(run, owner).flatMap((one) => basesOf(run, one).filter((base) => base.kind === 'unknown'));

export const methodValue = (owner: ClassValue, form: FunctionForm, self: CodeValue | undefined): FunctionValue => ({
  kind: 'function',
  form,
  scope: owner.scope,
  at: { file: owner.scope.file, start: form.start, end: form.end },
  self,
  owner,
});

function staticsOf(run: Evaluation, owner: ClassValue): Map<string, Cell<CodeValue | undefined>> {
  if (owner.statics) return owner.statics;
  const { file } = owner.scope;
  const statics = new Map<string, Cell<CodeValue | undefined>>();
  owner.statics = statics;
  const scope = innerScope(run, owner.scope, { owner, names: statics, born: owner.scope.born });
  for (const { name, value, isStatic, start, end } of owner.form.fields) {
    // In Python, a field's default can be read from the class too.
    if (!isStatic && !(file.language === 'python' && value)) continue;
    const make = () => {
      // A name that a Python class takes over from outside, as in `name = name`, is not its own yet.
      const initial = value
        ? run.evaluate(value, value.kind === 'name' && value.name === name ? owner.scope : scope)
        : scalar(null, { file, start, end });
      return loosen(run, initial, effectsOnField(owner, name, true));
    };
    statics.set(
      name,
      lazyCell(scope, () => run.atStartup(file, make)),
    );
  }
  for (const form of owner.form.methods.filter(({ name, isStatic }) => isStatic && name === '<initializer>')) {
    run.atStartup(file, () => run.call(methodValue(owner, form, owner), positional(), owner.at));
  }
  return statics;
}

export function staticCell(run: Evaluation, owner: ClassValue, name: string): Cell<CodeValue | undefined> | undefined {
  const holder = lineageOf(run, owner).find(({ form }) => form.fields.some((field) => field.name === name));
  return holder && staticsOf(run, holder).get(name);
}

function fits({ parameters }: FunctionForm, { values, named }: CallArguments): boolean {
  const count = values.length + named.size;
  const required = parameters.filter(({ fallback, rest }) => !fallback && !rest).length;
  return count >= required && (count <= parameters.length || parameters.some(({ rest }) => rest));
}

const PRIMITIVE_TYPES = table([
  ['string', 'string'],
  ['bool boolean', 'boolean'],
  ['int integer long double', 'number'],
]);

/** Among overloads of one length, those whose parameters are of the same kinds as the arguments. */
function suits({ parameters }: FunctionForm, { values }: CallArguments): boolean {
  return values.every((value, position) => {
    const { type, rest } = parameters[position] ?? {};
    if (type?.kind !== 'name' || value.kind === 'unknown') return !rest || value.kind !== 'list';
    const primitive = PRIMITIVE_TYPES.get(type.name.toLowerCase());
    if (primitive) return value.kind === 'scalar' && typeof (value.value ?? '') === primitive;
    return /List|Collection|Enumerable|Set$/.test(type.name) === (value.kind === 'list');
  });
}

export function findMethod(
  lineage: ClassValue[],
  name: string,
  self: CodeValue,
  args?: CallArguments,
): FunctionValue | undefined {
  for (const owner of lineage) {
    const { language } = owner.scope.file;
    const named = owner.form.methods.filter((method) => method.name === name);
    const overloads = args && (language === 'java' || language === 'csharp');
    const fitting = overloads ? named.filter((form) => fits(form, args)) : named;
    const form = (overloads && fitting.length > 1 && fitting.find((one) => suits(one, args))) || fitting.at(-1);
    if (form) return methodValue(owner, form, form.isStatic && self.kind === 'object' ? self.class : self);
  }
  return undefined;
}
