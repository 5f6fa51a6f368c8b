// Variables and fields that outlive a call can be changed by code that the evaluation never follows.

import { lastName } from '../syntax/build.js';
import { type CodeEffect, outerEffects } from '../syntax/effects.js';
import type { FunctionForm } from '../syntax/form.js';
import type { Site } from '../syntax/source-file.js';
import { openList, setItems } from './lists.js';
import { makeList } from './merge.js';
import { fieldOf, openObject, setField } from './objects.js';
import type { Evaluation } from './run.js';
import { derived, isNothing, unknown, withDefault } from './unknown.js';
import type { ClassValue, CodeValue, LexicalScope, ObjectValue } from './values.js';

export const isSettingsClass = ({ form }: ClassValue): boolean =>
  /(?:Settings|Config|Configuration|Options|Properties)$/.test(form.name) ||
  form.bases.some((base) => lastName(base) === 'BaseSettings') ||
  form.markers.some(({ name }) => /^Config(?:urationProperties|Mapping)$/.test(name));

export const finishesConstruction = ({ name, markers }: FunctionForm): boolean =>
  name === '__post_init__' ||
  name === 'model_post_init' ||
  markers?.some((marker) => marker.name === 'PostConstruct') === true;

/** A constructor, or a helper that is called once in the file, by a constructor. */
function isPartOfConstruction(method: FunctionForm, { form, scope: { file } }: ClassValue): boolean {
  if (method.name === 'constructor' || finishesConstruction(method)) return true;
  const call = `${method.name}(`;
  const isPrivate =
    /^[_#]/.test(method.name) || /^[^(]*\bprivate\b/.test(file.text.slice(method.start, method.start + 80));
  const callsIt = ({ name, start, end }: FunctionForm) =>
    name === 'constructor' && file.text.slice(start, end).includes(call);
  return isPrivate && form.methods.some(callsIt) && file.text.split(call).length === 3;
}

const elsewhere = (at: Site) => unknown('changed elsewhere', at);

function open(run: Evaluation, value: CodeValue): void {
  if (value.kind === 'list') openList(run, value, elsewhere(value.at));
  else if (value.kind === 'object' && value.type === undefined) openObject(run, value, elsewhere(value.at));
}

/** What a value may be after these effects. */
export function loosen(run: Evaluation, value: CodeValue, kinds: CodeEffect['kind'][]): CodeValue {
  if (kinds.includes('fill')) open(run, value);
  if (!kinds.includes('assign') || value.kind === 'function' || value.kind === 'class') return value;
  if (isNothing(value)) return { ...elsewhere(value.at), isUnset: true };
  if (value.kind === 'unknown') return value;
  if (value.kind !== 'list') return derived('changed elsewhere', value.at, [value]);
  const list = makeList(run.heap, [], value.at);
  const maybe = elsewhere(value.at);
  setItems(run, list, [...value.content.value.map((item) => ({ ...item, maybe })), { value: maybe, many: true }]);
  return list;
}

/** How the methods of a class may change one of its fields. */
export function effectsOnField(owner: ClassValue, name: string, isStatic: boolean): CodeEffect['kind'][] {
  const { language } = owner.scope.file;
  const takesBareNames = language === 'java' || language === 'csharp';
  return owner.form.methods
    .filter((method) => method.name !== '<initializer>')
    .flatMap((method) =>
      outerEffects(method, language === 'python')
        .filter(({ path }) =>
          path.length === 1
            ? takesBareNames && path[0] === name
            : path.length === 2 && path[1] === name && (path[0] === method.receiver || path[0] === owner.form.name),
        )
        .filter(() => isStatic || !isPartOfConstruction(method, owner))
        .map(({ kind }) => kind),
    );
}

/** For an object on which any method may have been called. */
export function loosenFields(run: Evaluation, object: ObjectValue, lineage: ClassValue[]): void {
  for (const [name, { value }] of object.fields) {
    const kinds = lineage.flatMap((owner) => effectsOnField(owner, name, false));
    if (!value || kinds.length === 0) continue;
    const isDefault = value.kind === 'scalar' && lineage.some(isSettingsClass);
    setField(
      run,
      object,
      name,
      isDefault ? withDefault(unknown(`this.${name}`, value.at), value) : loosen(run, value, kinds),
    );
  }
}

/** What a top-level variable may be by the time that a function reads it. */
export function loosenVariable(
  run: Evaluation,
  scope: LexicalScope,
  name: string,
  value: CodeValue,
  fromOtherFiles: CodeEffect[] = [],
): CodeValue {
  if (value.kind === 'function' || value.kind === 'class' || value.kind === 'module') return value;
  const effects = [...scope.file.effects().filter(({ path }) => path[0] === name), ...fromOtherFiles];
  // The functions of the file under evaluation are all run, which shows what they do to members.
  const isForeign = scope.file !== run.root;
  for (const { path, kind } of isForeign ? effects : fromOtherFiles) {
    const owner = path
      .slice(1, -1)
      .reduce(
        (inner: CodeValue | undefined, key) => (inner?.kind === 'object' ? fieldOf(inner, key) : undefined),
        value,
      );
    const key = path.at(-1);
    if (path.length === 1 || owner?.kind !== 'object' || key === undefined) continue;
    setField(run, owner, key, loosen(run, fieldOf(owner, key) ?? elsewhere(owner.at), [kind]));
  }
  // An empty collection that other modules can see is there to be filled.
  const isEmpty =
    value.kind === 'list' ? value.content.value.length === 0 : value.kind === 'object' && value.fields.size === 0;
  if (isForeign && isEmpty && name !== 'module' && name !== 'exports') open(run, value);
  if (isForeign && value.kind === 'object' && value.class && !/Card$|Skill$|Capabilities$/.test(value.type ?? ''))
    loosenFields(run, value, [value.class]);
  return loosen(
    run,
    value,
    effects.filter(({ path }) => path.length === 1).map(({ kind }) => kind),
  );
}
