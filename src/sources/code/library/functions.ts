// The functions of the standard libraries, by their last two names.

import { listOf, positional, setItems } from '../evaluate/lists.js';
import { readIndex, writeIndex } from '../evaluate/members.js';
import { blurObject, copyObject, deepCopy, setField } from '../evaluate/objects.js';
import { negate, orElse, truthOf } from '../evaluate/operators.js';
import type { Evaluation } from '../evaluate/run.js';
import { concatenate, TOP } from '../evaluate/text.js';
import { derived, external, scalar, stringIn, unknown } from '../evaluate/unknown.js';
import type { CallArguments, CodeValue, UnknownValue } from '../evaluate/values.js';
import { importValue } from '../resolve/modules.js';
import type { Site } from '../syntax/source-file.js';
import { dedent } from '../syntax/strings.js';
import { type LibraryFunction, table } from './call.js';
import { COLLECTION_FUNCTIONS } from './collections.js';
import { FILE_FUNCTIONS, parentOf, parseData, readFile } from './files.js';
import { GO_FUNCTIONS } from './go.js';
import { copyList, joinList } from './list-operations.js';
import { updated } from './object-methods.js';
import { SETTING_FUNCTIONS } from './settings.js';
import { formatWith } from './text-methods.js';

const itself: LibraryFunction = (_, value) => value;

/** A conversion of a setting is still that setting. */
const convert =
  (to: (text: string) => string | number | boolean | undefined): LibraryFunction =>
  (_, value) => {
    if (value?.kind === 'unknown' && value.isSetting) return value;
    if (value?.kind !== 'scalar') return undefined;
    const result = to(String(value.value));
    return result === undefined ? undefined : { ...value, value: result, isLiteral: false };
  };

const toNumber = convert((text) => (/^-?\d+$/.test(text) ? Number(text) : undefined));
const toFlag = convert((text) => (/^(?:true|false)$/i.test(text) ? text.toLowerCase() === 'true' : undefined));

const truth: LibraryFunction = ({ at }, value) => {
  const known = value && truthOf(value, at);
  if (known !== undefined) return scalar(known, at);
  // What is either an object or nothing stays as it is, for a filter to drop the nothing.
  return value?.kind === 'unknown' && value.options ? value : value && negate(negate(value, at), at);
};

const toText: LibraryFunction = ({ at }, value) =>
  value && (value.kind === 'unknown' || value.kind === 'scalar' ? concatenate([value], at) : undefined);

const field: LibraryFunction = ({ run, at, named }, first) => {
  const factory = named.get('default_factory');
  const value = factory ? run.call(factory, positional(), at) : (named.get('default') ?? first);
  return value?.kind === 'unknown' && value.expression === 'ellipsis' ? undefined : value;
};

const replace: LibraryFunction = (call, source) =>
  source?.kind === 'object' ? updated(call, copyObject(call.run, source, call.at), 1) : undefined;

const address: LibraryFunction = ({ at }, path, base) => {
  const [relative, from] = [stringIn(path), stringIn(base)];
  if (from?.startsWith(TOP) && relative !== undefined) return scalar(`${parentOf(from)}/${relative}`, at);
  return base ? undefined : path;
};

/** `ParseDict(data, AgentCard())` and `Unmarshal(data, &card)`. */
const parseInto: LibraryFunction = ({ run, at }, source, target) => {
  const data = parseData(run, source, at);
  if (target?.kind === 'list' && data?.kind === 'list') setItems(run, target, data.content.value);
  else if (target?.kind !== 'object') return undefined;
  else if (data?.kind === 'object') {
    const names = new Map(
      target.class?.form.fields.map(({ name, jsonName }) => [(jsonName ?? name).toLowerCase(), name]),
    );
    for (const [key, { value }] of data.fields) setField(run, target, names.get(key.toLowerCase()) ?? key, value);
    target.original = data;
  } else if (at.file.language === 'go') return undefined;
  else blurObject(run, target, derived('parse', at, source ? [source] : []));
  return at.file.language === 'go' ? scalar(null, at) : target;
};

/** `Type::method` is called on its argument, unless the method is static; `object::method` is given it. */
const methodReference: LibraryFunction = ({ run, at }, owner, name, item) => {
  const method = stringIn(name);
  if (!owner || !method || !item) return undefined;
  const isOwnMethod =
    owner.kind === 'class' && !owner.form.methods.some((form) => form.name === method && form.isStatic);
  const isOutsideMethod =
    owner.kind === 'unknown' &&
    owner.external !== undefined &&
    owner.causes.length === 0 &&
    !/^(?:of|valueOf|nonNull)$/.test(method);
  return isOwnMethod || isOutsideMethod
    ? run.invoke(item, method, positional(), at)
    : run.invoke(owner, method, positional(item), at);
};

const partial: LibraryFunction = ({ at, values, named, more }, callee) =>
  callee && {
    ...derived('partial', at, [...values, ...named.values()]),
    partial: { callee, args: { values: values.slice(1), named, more } },
  };

/** Python's `re.sub`, which is JavaScript's `replace` while the replacement refers to no group. */
const substitute: LibraryFunction = ({ run, at, values, named }, pattern, replacement, text) => {
  const source = stringIn(pattern);
  const isPlain = values.length === 3 && named.size === 0 && /^[^\\$]*$/.test(stringIn(replacement) ?? '$');
  return source !== undefined && replacement && text && isPlain && /^[ -~]*$/.test(stringIn(text) ?? '\n')
    ? run.invoke(text, 'replace', positional(unknown(`/${source}/g`, at), replacement), at)
    : undefined;
};

const asMethod =
  (name: string): LibraryFunction =>
  ({ run, at, values }, self) =>
    self && run.invoke(self, name, positional(...values.slice(1)), at);

const FUNCTIONS = new Map([
  ...COLLECTION_FUNCTIONS,
  ...FILE_FUNCTIONS,
  ...SETTING_FUNCTIONS,
  ...GO_FUNCTIONS,
  ...table<LibraryFunction>([
    [
      'Object.freeze Object.seal Promise.resolve Task.FromResult ValueTask.FromResult Optional.of Optional.ofNullable Objects.requireNonNull Mono.just CompletableFuture.completedFuture Collections.unmodifiableList Collections.unmodifiableMap Collections.unmodifiableSet Collections.synchronizedList types.MappingProxyType URI.create pydantic.HttpUrl pydantic.AnyUrl AgentTransport Promise.all',
      itself,
    ],
    [
      'typescript.card',
      (_, value) => {
        if (value?.kind === 'object') value.uses.add('declared');
        return value;
      },
    ],
    ['functools.partial', partial],
    ['re.sub', substitute],
    ['typing.cast', (_, _type, value) => value],
    ['Optional.empty', ({ at }) => scalar(null, at)],
    [
      'getattr',
      ({ run, at }, object, name, fallback) => {
        const value = object && name && readIndex(run, object, name, at);
        return value && fallback ? orElse(run, value, () => fallback, at, true) : value;
      },
    ],
    [
      'setattr',
      ({ run, at }, object, name, value) => {
        if (object && name && value) writeIndex(run, object, name, value, at);
        return value;
      },
    ],
    [
      'copy.copy',
      ({ run, at }, value) =>
        value?.kind === 'object'
          ? copyObject(run, value, at)
          : value?.kind === 'list'
            ? copyList(run, value, at)
            : value,
    ],
    [
      'copy.deepcopy structuredClone dataclasses.asdict json_format.MessageToDict lodash.cloneDeep',
      ({ run, at }, value) => value && deepCopy(run, value, at),
    ],
    ['copy.replace dataclasses.replace', replace],
    ['json_format.ParseDict json_format.Parse json.Unmarshal yaml.Unmarshal', parseInto],
    ['pydantic.Field dataclasses.field', field],
    ['str String String.valueOf strconv.Itoa Integer.toString', toText],
    ['int Number parseInt Integer.parseInt int.Parse', toNumber],
    ['Boolean.parseBoolean Boolean.valueOf bool.Parse strconv.ParseBool', toFlag],
    ['strconv.Atoi', toNumber],
    ['bool Boolean Objects.nonNull', truth],
    [
      'Objects.requireNonNullElse cmp.Or',
      ({ run, at, values }) =>
        values.reduce<CodeValue | undefined>(
          (left, right) => (left ? orElse(run, left, () => right, at, at.file.language !== 'go') : right),
          undefined,
        ),
    ],
    ['string.IsNullOrEmpty string.IsNullOrWhiteSpace', ({ at }, value) => value && negate(value, at)],
    [
      'textwrap.dedent',
      ({ at }, text) =>
        stringIn(text) === undefined ? undefined : scalar(dedent(stringIn(text) ?? ''), text?.at ?? at),
    ],
    ['fmt.Sprintf String.format', (call, pattern) => formatWith(call, pattern, 'percent', call.values.slice(1))],
    [
      'string.Format String.Format MessageFormat.format',
      (call, pattern) => formatWith(call, pattern, 'braces', call.values.slice(1)),
    ],
    ['string.Concat', ({ at, values }) => concatenate(values, at)],
    [
      'String.join string.Join',
      (call, separator, list) =>
        separator &&
        list &&
        joinList(
          call,
          call.values.length > 2 || list.kind === 'scalar' ? listOf(call.run, call.values.slice(1), call.at) : list,
          separator,
        ),
    ],
    ['strings.Join', (call, list, separator) => list && separator && joinList(call, list, separator)],
    ['URL url.URL Uri', address],
    ['module.createRequire', ({ at }) => external('require', at)],
    [
      'require',
      ({ run, at }, path) =>
        stringIn(path)?.startsWith(TOP)
          ? parseData(run, readFile({ ...positional(), run, at }, path), at)
          : stringIn(path) === undefined
            ? undefined
            : importValue(run, stringIn(path) ?? '', undefined, at),
    ],
    ['java.reference', methodReference],
    [
      'java.constant',
      (_, made, name) =>
        made?.kind === 'object' && made.class?.form.methods.length ? Object.assign(made, { constant: name }) : name,
    ],
  ]),
  ...[
    'TrimSpace',
    'TrimRight',
    'TrimLeft',
    'Trim',
    'TrimPrefix',
    'TrimSuffix',
    'ToLower',
    'ToUpper',
    'ReplaceAll',
    'Replace',
    'Split',
    'HasPrefix',
    'HasSuffix',
    'Contains',
    'EqualFold',
  ].map((name): [string, LibraryFunction] => [`strings.${name}`, asMethod(name)]),
]);

/** Helpers that give a pointer to their argument. Every Go project has its own. */
const POINTER_HELPER =
  /^(?:(?:[tT]o|[bB]ool|[sS]tr(?:ing)?|[iI]nt\d*)?(?:[pP]tr|[pP]ointer)(?:To|Of|Bool|String)?|(?:ptr|pointer|proto|aws|lo|to)\.(?:To|Of|Bool|String))$/;

export function libraryFunction(callee: UnknownValue, { file: { language } }: Site): LibraryFunction | undefined {
  const names = (callee.external ?? '').replace(/\.v\d+\./, '.').split(/[./]/);
  const last = names.at(-1) ?? '';
  const pair = names.slice(-2).join('.');
  // A Java class is the same under any package, while a Python name that is imported is not the built-in one.
  const known = FUNCTIONS.get(pair) ?? (language === 'java' && /^[A-Z]/.test(last) ? FUNCTIONS.get(last) : undefined);
  return known ?? (language === 'go' && (POINTER_HELPER.test(last) || POINTER_HELPER.test(pair)) ? itself : undefined);
}

export const callLibrary = (
  run: Evaluation,
  callee: UnknownValue,
  args: CallArguments,
  at: Site,
): CodeValue | undefined => libraryFunction(callee, at)?.({ ...args, run, at }, ...args.values);
