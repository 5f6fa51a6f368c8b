// What imports, and names that a file does not declare, evaluate to.

import { fieldOf } from '../evaluate/objects.js';
import type { Evaluation } from '../evaluate/run.js';
import { CYCLE, declareName } from '../evaluate/scope.js';
import { TOP } from '../evaluate/text.js';
import { causesOf, external, scalar, syntaxFault } from '../evaluate/unknown.js';
import type { CodeValue, LexicalScope, ModuleValue, Need, UnknownValue } from '../evaluate/values.js';
import { contentOfData, demandIfCard } from '../library/files.js';
import { constantNamed } from '../sdk/constants.js';
import { sdkTypeOf } from '../sdk/types.js';
import type { CodeEffect } from '../syntax/effects.js';
import type { Site, SourceFile } from '../syntax/source-file.js';
import { findCSharpType, findJavaNeighbour, findJavaType, isWellKnownDotNetType } from './classes.js';
import { findGoDeclaration, findGoWriter, GO_PREDECLARED, isWellKnownGoPackage } from './go.js';
import { folderOf, isNeed, joinPath } from './loader.js';
import { findPythonModule, pythonFileOf } from './python.js';
import { findNamedScript, findScript, isWellKnownPackage } from './typescript.js';

type Found = SourceFile | Need | undefined;

const outside = (name: string, at: Site, found?: Found): CodeValue =>
  (!found && constantNamed(name, at)) || external(name, at, isNeed(found) ? [found] : []);

/** Neither in the repository nor waiting to be loaded. */
const isMissing = (value: CodeValue): boolean =>
  value.kind === 'unknown' && value.external !== undefined && value.causes.length === 0;

function topLevel(run: Evaluation, file: SourceFile, name: string): CodeValue | undefined {
  const cell = run.moduleOf(file).names.get(name);
  const value = cell && run.heap.read(cell);
  return value?.kind === 'unknown' && value.expression === CYCLE ? undefined : value;
}

/** A name that a loaded file should have had. A syntax error there may be why it is missing. */
function lacking(file: SourceFile, name: string, at: Site): CodeValue {
  const [fault] = file.faults;
  return external(name, at, fault ? syntaxFault({ file, start: fault.start, end: fault.end }).causes : []);
}

const following = new Set<string>();

function throughImportAll(run: Evaluation, scope: LexicalScope, name: string, at: Site): CodeValue | undefined {
  const key = `${scope.file.path}:${name}`;
  if (following.has(key) || following.size > 16 || run.isSpent()) return undefined;
  following.add(key);
  try {
    const from = { file: scope.file, start: 0, end: 0 };
    const values = (scope.importAll ?? []).map((module) => importValue(run, module, name, from));
    const pending = values.filter(
      (value) => value.kind === 'unknown' && value.external !== undefined && !isMissing(value),
    );
    const found = values.find((value) => !isMissing(value) && !pending.includes(value));
    // Of the modules outside the repository, only the SDK and Java's collections are known to give a name.
    const isKnown = (full = '') =>
      (/a2a/i.test(full) && /^[A-Z]/.test(name)) || /\.(?:List|Arrays|Collections)\./.test(full);
    if (found || pending.length === 0)
      return found ?? values.find((value) => value.kind === 'unknown' && isKnown(value.external));
    return external(name, at, causesOf(pending));
  } finally {
    following.delete(key);
  }
}

function pythonModule(run: Evaluation, stem: string, name: string, at: Site): ModuleValue {
  const { files } = run.loader.workspace;
  const lookup = (member: string, site: Site): CodeValue => {
    const path = pythonFileOf(files, stem);
    const file = path === undefined ? undefined : run.loader.file(path);
    if (isNeed(file)) return outside(`${name}.${member}`, site, file);
    const own = file && topLevel(run, file, member);
    if (own) return own;
    const inner = joinPath(stem, member);
    if (pythonFileOf(files, inner) || files.under(inner).length > 0) return pythonModule(run, inner, member, site);
    return (
      (file && (throughImportAll(run, run.moduleOf(file), member, site) ?? lacking(file, `${name}.${member}`, site))) ||
      outside(`${name}.${member}`, site)
    );
  };
  const assign = (member: string, value: CodeValue) => {
    const path = pythonFileOf(files, stem);
    const file = path === undefined ? undefined : run.loader.file(path);
    if (file && !isNeed(file)) declareName(run, run.moduleOf(file), member, value);
  };
  return { kind: 'module', name: name.replace(/.*\./, ''), at, lookup, assign };
}

function scriptExport(run: Evaluation, file: SourceFile, name: string, at: Site): CodeValue {
  const module = topLevel(run, file, 'module');
  const exports = module?.kind === 'object' ? fieldOf(module, 'exports') : undefined;
  const found =
    topLevel(run, file, `export:${name}`) ??
    (exports?.kind === 'object' ? fieldOf(exports, name) : undefined) ??
    (name === 'default' ? exports : topLevel(run, file, name)) ??
    throughImportAll(run, run.moduleOf(file), name, at);
  return found ?? lacking(file, name, at);
}

function importScript(run: Evaluation, module: string, name: string | undefined, at: Site): CodeValue {
  const { workspace } = run.loader;
  const from = at.file.path;
  const path = module.startsWith('.') ? findScript(workspace.files, joinPath(folderOf(from), module)) : undefined;
  const isNamed = !module.startsWith('.') && !isWellKnownPackage(module);
  const file = path
    ? run.loader.file(path)
    : isNamed
      ? run.loader.find(`${folderOf(from)}:${module}`, () => findNamedScript(workspace, from, module))
      : undefined;
  if (isNeed(file) && path) demandIfCard(run, path, file);
  if (!file || isNeed(file))
    return outside(
      `${module.replace(/^node:|\/promises$/g, '')}${name && name !== 'default' ? `.${name}` : ''}`,
      at,
      file,
    );
  if (file.data) {
    const data = contentOfData(run, file, at);
    return name && name !== 'default' ? run.member(data, name, at) : data;
  }
  if (name !== undefined) return scriptExport(run, file, name, at);
  const isCommonJs = /\bmodule\.exports\s*=/.test(file.text);
  return isCommonJs
    ? scriptExport(run, file, 'default', at)
    : { kind: 'module', name: 'module', at, lookup: (member, site) => scriptExport(run, file, member, site) };
}

function declaredIn(run: Evaluation, file: Found, name: string, fullName: string, at: Site): CodeValue {
  if (!file || isNeed(file)) return outside(fullName, at, file);
  return topLevel(run, file, name) ?? lacking(file, fullName, at);
}

function goMember(run: Evaluation, from: string, path: string | undefined, name: string, at: Site): CodeValue {
  const isOutside = path === undefined ? GO_PREDECLARED.test(name) : isWellKnownGoPackage(path);
  const find = () => findGoDeclaration(run.loader.workspace, from, path, name);
  const file = isOutside ? undefined : run.loader.find(`${folderOf(from)}:${path ?? ''}:${name}`, find);
  return declaredIn(run, file, name, path === undefined ? name : `${path}.${name}`, at);
}

function importJava(run: Evaluation, module: string, name: string, at: Site): CodeValue {
  const { files } = run.loader.workspace;
  const path = findJavaType(files, at.file.path, `${module}.${name}`);
  if (path) return declaredIn(run, run.loader.file(path), name, `${module}.${name}`, at);
  const [, inPackage, owner] = /^(.*)\.([A-Z]\w*)$/.exec(module) ?? [];
  if (!inPackage || !owner) return outside(`${module}.${name}`, at);
  return staticMember(run, importJava(run, inPackage, owner, at), name, at);
}

/** Missing, unless the class is known to have it. */
function staticMember(run: Evaluation, owner: CodeValue, name: string, at: Site): CodeValue {
  const lacks =
    owner.kind === 'class' && ![...owner.form.fields, ...owner.form.methods].some((member) => member.name === name);
  return lacks ? outside(name, at) : run.member(owner, name, at);
}

function csharpType(run: Evaluation, name: string, at: Site): CodeValue {
  const { path, text } = at.file;
  const isSdk = sdkTypeOf(name) && /\busing A2A\b/.test(text);
  const isOutside = isSdk || !/^[A-Z]/.test(name) || isWellKnownDotNetType(name);
  const find = () => findCSharpType(run.loader.workspace, path, name);
  return declaredIn(run, isOutside ? undefined : run.loader.find(`${folderOf(path)}:${name}`, find), name, name, at);
}

/** With no `name`, the module itself. */
export function importValue(run: Evaluation, module: string, name: string | undefined, at: Site): CodeValue {
  const { path, language } = at.file;
  if (language === 'python') {
    const stem = findPythonModule(run.loader.workspace.files, path, module);
    if (stem === undefined) return outside(name ? `${module}.${name}` : module, at);
    const found = pythonModule(run, stem, module, at);
    return name ? found.lookup(name, at) : found;
  }
  if (language === 'go') {
    const lookup = (member: string, site: Site) => goMember(run, path, module, member, site);
    return name ? lookup(name, at) : { kind: 'module', name: module.replace(/.*\//, ''), at, lookup };
  }
  if (language === 'java') return importJava(run, module, name ?? '', at);
  if (language !== 'csharp') return importScript(run, module, name, at);
  return module
    ? staticMember(run, csharpType(run, module.replace(/.*\./, ''), at), name ?? '', at)
    : csharpType(run, name ?? '', at);
}

/** A Go name from any file of the package that `scope` is in. */
export function lookUpInPackage(run: Evaluation, { file }: LexicalScope, name: string, at: Site): CodeValue {
  return topLevel(run, file, name) ?? goMember(run, file.path, undefined, name, at);
}

function ownPath({ path }: SourceFile, name: string, at: Site): CodeValue | undefined {
  if (name === '__file__' || name === '__filename') return scalar(`${TOP}/${path}`, at);
  return name === '__dirname' ? scalar(`${TOP}/${folderOf(path)}`, at) : undefined;
}

export function lookUpOutside(run: Evaluation, top: LexicalScope, name: string, at: Site): CodeValue {
  const { file } = top;
  if (file.language === 'java' && /^[A-Z]/.test(name)) {
    const path = findJavaNeighbour(run.loader.workspace.files, file, name);
    if (path) return declaredIn(run, run.loader.file(path), name, name, at);
  }
  const found =
    ownPath(file, name, at) ?? (file.language?.endsWith('script') ? undefined : throughImportAll(run, top, name, at));
  if (found) return found;
  if (file.language === 'go') return goMember(run, file.path, undefined, name, at);
  return file.language === 'csharp' ? csharpType(run, name, at) : external(name, at);
}

/** `My.App.Names`, where the names before the last are a C# namespace. */
export function typeInNamespace(run: Evaluation, owner: UnknownValue, name: string, at: Site): CodeValue | undefined {
  const [first = ''] = (owner.external ?? '').split('.');
  if (
    at.file.language !== 'csharp' ||
    owner.causes.length > 0 ||
    !/^[A-Z]/.test(first) ||
    isWellKnownDotNetType(first) ||
    sdkTypeOf(first)
  )
    return undefined;
  const type = csharpType(run, name, at);
  return type.kind === 'unknown' ? { ...type, external: `${owner.external}.${name}` } : type;
}

/** Any file of a Go package may change the package's variables. */
export function effectsInPackage(run: Evaluation, file: SourceFile, name: string, value: CodeValue): CodeEffect[] {
  if (file.language !== 'go' || (value.kind !== 'list' && value.kind !== 'object')) return [];
  const other = run.loader.find(`${file.path}:=${name}`, () => findGoWriter(run.loader.workspace, file.path, name));
  if (isNeed(other)) value.causes.push(other);
  return other && !isNeed(other) ? other.effects().filter(({ path }) => path[0] === name) : [];
}
