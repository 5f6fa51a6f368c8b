// Settings with defaults, and the versions that manifests hold.
import { fieldOf } from '../evaluate/objects.js';
import type { Evaluation } from '../evaluate/run.js';
import { concatenate } from '../evaluate/text.js';
import { derived, scalar, setting, stringIn, withDefault } from '../evaluate/unknown.js';
import type { ClassValue, CodeValue, LexicalScope, UnknownValue } from '../evaluate/values.js';
import { isNeed, nearestFile } from '../resolve/loader.js';
import type { CodeMarker } from '../syntax/form.js';
import type { Site } from '../syntax/source-file.js';
import { type LibraryFunction, table } from './call.js';
import { contentOfData } from './files.js';

const MAX_MANIFESTS = 200;

function within(value: CodeValue | undefined, path: string[]): CodeValue | undefined {
  return path.reduce((inner, key) => (inner?.kind === 'object' ? fieldOf(inner, key) : undefined), value);
}

/** The first of these paths that a data file has. While the file is not loaded, an unknown value that needs it. */
function fromManifest(
  run: Evaluation,
  path: string | undefined,
  paths: string[][],
  pending: UnknownValue,
): CodeValue | undefined {
  const file = path === undefined ? undefined : run.loader.file(path);
  if (isNeed(file)) return { ...pending, causes: [file], isSetting: false };
  const data = file && contentOfData(run, file, pending.at);
  return paths.map((keys) => within(data, keys)).find(Boolean);
}

const CONFIGURATION_FILES = {
  java: ['properties', 'yml', 'yaml'].map((ending) => `src/main/resources/application.${ending}`),
  csharp: ['appsettings.json'],
};

/** `${NAME:default}` in a Spring or Quarkus setting. */
function expand(run: Evaluation, text: string, at: Site, depth: number): CodeValue {
  const parts = text.split(/\$\{((?:[^{}]|\{[^{}]*\})*)\}/).map((part, position) => {
    if (position % 2 === 0) return scalar(part, at);
    const [, key = '', fallback] = /^([^:]*)(?::(.*))?$/s.exec(part) ?? [];
    return configured(run, scalar(key, at), fallback === undefined ? undefined : scalar(fallback, at), at, depth + 1);
  });
  return concatenate(parts, at);
}

/** A setting that the application's configuration file may give. */
export function configured(
  run: Evaluation,
  key: CodeValue,
  fallback: CodeValue | undefined,
  at: Site,
  depth = 0,
): CodeValue {
  const lookup = setting(key, at);
  const name = stringIn(key);
  const { language, path } = at.file;
  const names = language === 'java' || language === 'csharp' ? CONFIGURATION_FILES[language] : [];
  if (name === undefined || depth > 3 || run.isSpent()) return lookup;
  const files = names.map((one) => nearestFile(run.loader.workspace.files, path, one));
  const found = files.map((file) => fromManifest(run, file, [[name], name.split(/[.:]/)], lookup)).find(Boolean);
  if (found?.kind === 'unknown') return found;
  const value = found ?? fallback;
  const text = stringIn(value);
  if (!value || text === undefined) return withDefault(lookup, value);
  if (text.includes('#{')) return lookup;
  const expanded = text.includes('${') ? expand(run, text.slice(0, 1000), at, depth) : value;
  return withDefault(
    lookup,
    expanded.kind === 'scalar'
      ? { ...expanded, at: value.at, isLiteral: expanded === value && expanded.isLiteral === true }
      : expanded,
  );
}

export const kebabCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** What the application's configuration gives to a field of a `@ConfigurationProperties` class. */
export function boundProperty(
  run: Evaluation,
  { form, scope }: ClassValue,
  field: string,
  at: Site,
): CodeValue | undefined {
  const written = form.markers.find(({ name }) => name === 'ConfigurationProperties')?.args[0];
  const prefix = written && stringIn(run.evaluate(written.value, scope));
  if (prefix === undefined) return undefined;
  return [kebabCase(field), field]
    .map((key) => configured(run, scalar(`${prefix}.${key}`, at), undefined, at))
    .find((value) => value.kind !== 'unknown' || !value.isSetting);
}

/** What an annotation injects. */
export function markedSetting(
  run: Evaluation,
  markers: CodeMarker[] | undefined,
  scope: LexicalScope,
  at: Site,
): CodeValue | undefined {
  for (const { name, args } of markers ?? []) {
    const argument = (key?: string) => {
      const found = args.find((one) => (one.name ?? 'value') === (key ?? 'value'));
      return found && run.evaluate(found.value, scope);
    };
    if (name === 'ConfigProperty')
      return configured(run, argument('name') ?? scalar('', at), argument('defaultValue'), at);
    if (name === 'DefaultValue' || name === 'WithDefault')
      return withDefault(setting(scalar(stringIn(argument()) ?? '', at), at), argument());
    const text = name === 'Value' ? stringIn(argument()) : undefined;
    if (text !== undefined)
      return text.includes('#{') ? setting(scalar(text, at), at) : expand(run, text.slice(0, 1000), at, 0);
  }
  return undefined;
}

export function npmVersion(run: Evaluation, at: Site): CodeValue | undefined {
  return fromManifest(
    run,
    nearestFile(run.loader.workspace.files, at.file.path, 'package.json'),
    [['version']],
    derived('version', at, []),
  );
}

const normalName = (name: string): string => name.toLowerCase().replace(/[-_.]+/g, '-');

/** The version of an installed package, if that package is one of the repository's. */
const installedVersion: LibraryFunction = ({ run, at }, distribution) => {
  const { workspace } = run.loader;
  const name = stringIn(distribution);
  const isOwn = distribution?.kind === 'unknown' && /^__(?:package|name)__/.test(distribution.expression);
  if (name === undefined && !isOwn) return undefined;
  const nearest = nearestFile(workspace.files, at.file.path, 'pyproject.toml');
  const isNamed = (text: string) =>
    [...text.matchAll(/^name\s*=\s*["']([^"']+)/gm)]
      .slice(0, 1)
      .some(([, found = '']) => normalName(found) === normalName(name ?? ''));
  const find = async () =>
    isOwn
      ? nearest
      : workspace.firstWith(
          [...(nearest ? [nearest] : []), ...workspace.files.endingWith('pyproject.toml').slice(0, MAX_MANIFESTS)],
          isNamed,
        );
  const file = run.loader.find(`${nearest}:${name}`, find);
  const pending = derived('version', at, distribution ? [distribution] : []);
  if (isNeed(file)) return { ...pending, causes: [file] };
  return fromManifest(
    run,
    file?.path,
    [
      ['project', 'version'],
      ['tool', 'poetry', 'version'],
    ],
    pending,
  );
};

const environment: LibraryFunction = ({ at, named }, name, fallback) =>
  name && withDefault(setting(name, at), fallback ?? named.get('default'));

export const SETTING_FUNCTIONS = table<LibraryFunction>([
  [
    'os.getenv environ.get environ.setdefault decouple.config os.Getenv os.LookupEnv env.get Environment.GetEnvironmentVariable System.getProperty',
    environment,
  ],
  [
    'System.getenv',
    (call, name) => (name ? environment(call, name) : { ...derived('env', call.at, []), expression: 'env' }),
  ],
  ['flag.String flag.Bool flag.Int pflag.String pflag.Bool pflag.Int', environment],
  ['metadata.version importlib_metadata.version', installedVersion],
]);
