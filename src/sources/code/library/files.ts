// Paths, and the files that code reads by them.
import { posix } from 'node:path';
import { makeObject, spreadInto } from '../evaluate/objects.js';
import type { Evaluation } from '../evaluate/run.js';
import { topScope } from '../evaluate/scope.js';
import { concatenate, TOP } from '../evaluate/text.js';
import { derived, scalar, stringIn } from '../evaluate/unknown.js';
import type { CodeValue, Need, ScalarValue } from '../evaluate/values.js';
import { closest, folderOf, foldersAbove, isNeed, joinPath } from '../resolve/loader.js';
import { lowerJson } from '../syntax/data.js';
import type { Site, SourceFile } from '../syntax/source-file.js';
import { type LibraryCall, type LibraryFunction, table } from './call.js';

const READABLE = /(?:\.(?:json|ya?ml|toml|txt|md)|(?:^|\/)VERSION)$/;

const CARD_FILE = /(?:card|agent|a2a)[^/]*\.(?:json|ya?ml)$/i;

export const parentOf = (path: string): string => posix.dirname(path);

/** A relative path is looked for from the file's folder upwards, since the working directory is not known. */
function locate(run: Evaluation, written: string, from: string): string | undefined {
  const { files } = run.loader.workspace;
  if (written.startsWith(TOP)) return [joinPath('.', written.slice(1))].find((path) => files.has(path));
  const relative = posix.normalize(written.replace(/^classpath:\/?|^\//, ''));
  const above = foldersAbove(from).flatMap((folder) => [
    joinPath(folder, relative),
    joinPath(folder, 'src/main/resources', relative),
  ]);
  return (
    above.find((path) => files.has(path)) ??
    (relative.includes('/') ? closest(files.endingWith(relative), from) : undefined)
  );
}

/** A file that may be a whole card is loaded, whatever becomes of its content. */
export function demandIfCard(run: Evaluation, path: string, need: Need): void {
  if (CARD_FILE.test(path)) run.demands.push(need);
}

export function readFile({ run, at }: LibraryCall, path: CodeValue | undefined): CodeValue | undefined {
  if (path?.kind === 'scalar' && path.contentOf) return path;
  const written = stringIn(path);
  const found = written !== undefined && READABLE.test(written) ? locate(run, written, at.file.path) : undefined;
  const file = found === undefined ? undefined : run.loader.file(found);
  if (!file || !found || !path) return undefined;
  // A card that is served as it is saved is never parsed.
  if (!isNeed(file) && CARD_FILE.test(found)) contentOfData(run, file, at);
  if (!isNeed(file))
    return file.skipped
      ? undefined
      : { ...scalar(file.text.replace(/^\uFEFF/, ''), { file, start: 0, end: 0 }), contentOf: file };
  demandIfCard(run, found, file);
  return { ...derived('read', at, [path]), causes: [file] };
}

export const contentOfData = (run: Evaluation, file: SourceFile, at: Site): CodeValue =>
  file.data ? run.evaluate(file.data, topScope(run, file)) : derived('read', at, []);

/** JSON that is written in a string has no places of its own. */
function placeAt(value: CodeValue, at: Site): CodeValue {
  value.at = at;
  if (value.kind === 'scalar') value.isLiteral = false;
  if (value.kind === 'object') for (const { value: field } of value.fields.values()) if (field) placeAt(field, at);
  if (value.kind === 'list') {
    delete value.written;
    for (const item of value.content.value) placeAt(item.value, at);
  }
  return value;
}

export function parseData(run: Evaluation, text: CodeValue | undefined, at: Site): CodeValue | undefined {
  if (text?.kind === 'object') return text;
  if (text?.kind !== 'scalar' || typeof text.value !== 'string') return undefined;
  if (text.contentOf) return contentOfData(run, text.contentOf, at);
  const data = lowerJson(text.value);
  run.heap.steps += text.value.length / 20;
  return data.kind === 'broken' ? undefined : placeAt(run.evaluate(data, topScope(run, text.at.file)), text.at);
}

const joinPaths: LibraryFunction = ({ values, at }) => {
  const from = Math.max(
    0,
    values.findLastIndex((value) => stringIn(value)?.startsWith(TOP)),
  );
  const parts = values.slice(from).flatMap((value, position) => (position > 0 ? [scalar('/', at), value] : [value]));
  const joined = values.every((value) => value.kind === 'scalar') ? concatenate(parts, at) : undefined;
  const text = stringIn(joined);
  return text === undefined || joined?.kind !== 'scalar'
    ? undefined
    : { ...joined, value: text.startsWith(TOP) ? posix.normalize(text) : text };
};

const samePath: LibraryFunction = (_, path) => (path?.kind === 'scalar' ? path : undefined);

const open: LibraryFunction = (call, path, mode) =>
  /^[wax]/.test(stringIn(mode ?? call.named.get('mode')) ?? '') ? undefined : readFile(call, path);

/** Java's `readValue(source, Type.class)`, and C#'s `Deserialize<Type>(source)`. */
export const readAs: LibraryFunction = (call, source, type) => {
  const { run, at } = call;
  const data = parseData(run, readFile(call, source) ?? source, at);
  const name = type?.kind === 'class' ? type.form.name : type?.kind === 'unknown' ? type.expression : '';
  if (!source || !/Card$|Skill$/.test(name)) return data;
  const typed = makeObject(run, at, { type: name, original: data?.kind === 'object' ? data : undefined });
  spreadInto(run, typed, data ?? derived('parse', at, [readFile(call, source) ?? source]));
  return typed;
};

export const FILE_FUNCTIONS = table<LibraryFunction>([
  [
    'path.join path.resolve filepath.Join Path.Combine Path.Join Paths.get Path.of pathlib.Path pathlib.PurePath',
    joinPaths,
  ],
  [
    'path.abspath path.realpath path.normpath path.normalize url.fileURLToPath os.fspath io.File File ClassPathResource io.ClassPathResource',
    samePath,
  ],
  [
    'path.dirname filepath.Dir',
    ({ at }, path) => (stringIn(path) === undefined ? undefined : scalar(parentOf(stringIn(path) ?? ''), at)),
  ],
  ['process.cwd os.getcwd Path.cwd Directory.GetCurrentDirectory', ({ at }) => scalar('.', at)],
  ['open io.open aiofiles.open', open],
  [
    'fs.readFileSync fs.readFile promises.readFile Bun.file Deno.readTextFile os.ReadFile os.Open ioutil.ReadFile Files.readString Files.readAllBytes File.ReadAllText File.ReadAllTextAsync File.OpenRead responses.FileResponse flask.send_file Results.File',
    readFile,
  ],
  [
    'go.embed',
    (call, path) => readFile(call, scalar(`${TOP}/${folderOf(call.at.file.path)}/${stringIn(path)}`, call.at)),
  ],
  [
    'json.load json.loads orjson.loads JSON.parse yaml.safe_load yaml.load yaml.parse YAML.parse js-yaml.load tomllib.load tomllib.loads tomli.load toml.load toml.loads JsonNode.Parse',
    ({ run, at }, text) => parseData(run, text, at),
  ],
  ['readValue', readAs],
]);

export function callPathMethod(call: LibraryCall, self: ScalarValue, name: string): CodeValue | undefined {
  const { values, at, run } = call;
  const [first] = values;
  if (/^(?:resolve|joinpath)$/.test(name)) return joinPaths({ ...call, values: [self, ...values] });
  if (/^(?:absolute|expanduser|as_posix|tofile|topath)$/.test(name)) return self;
  if (name === 'with_name' && first)
    return joinPaths({ ...call, values: [scalar(parentOf(String(self.value)), at), first] });
  if (name === 'open') return open(call, self, first);
  if (name === 'json') return parseData(run, self, at);
  return /^(?:read|read_text|read_bytes|text|getinputstream|readallbytes|getcontentasstring)$/.test(name)
    ? readFile(call, self)
    : undefined;
}
