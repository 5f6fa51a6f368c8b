// Members of built-in values that are read, not called.
import { listOf } from '../evaluate/lists.js';
import type { Evaluation } from '../evaluate/run.js';
import { computed, scalar } from '../evaluate/unknown.js';
import type { CodeValue, FunctionValue, ScalarValue } from '../evaluate/values.js';
import type { Site } from '../syntax/source-file.js';
import { parentOf } from './files.js';
import { lengthOf } from './list-operations.js';
import { keysOf, valuesOf } from './object-methods.js';

function ofText(run: Evaluation, self: ScalarValue, text: string, name: string, at: Site): CodeValue | undefined {
  if (/^(?:value|Value|Label|href|pathname|AbsoluteUri)$/.test(name)) return self;
  if (/^length$/i.test(name)) return computed(text.length, at, 'length', [self]);
  if (name === 'parent') return scalar(parentOf(text), at);
  if (name !== 'parents') return undefined;
  const folders = text.split('/').slice(0, -1);
  return listOf(
    run,
    folders.map((_, up) => scalar(folders.slice(0, folders.length - up).join('/'), at)),
    at,
  );
}

function ofFunction({ form, at }: FunctionValue, name: string): CodeValue | undefined {
  // A bare `@tool` names the tool after its function.
  const isTool = form.markers?.some((marker) => marker.name === 'tool' && marker.args.length === 0);
  if (name === '__name__' || (name === 'name' && (isTool || at.file.language?.endsWith('script'))))
    return scalar(form.name, at);
  return name === '__doc__' && !form.documentation?.includes('\n') ? scalar(form.documentation ?? null, at) : undefined;
}

export function memberOfBuiltin(run: Evaluation, self: CodeValue, name: string, at: Site): CodeValue | undefined {
  const call = { run, at, values: [], named: new Map() };
  if (self.kind === 'scalar')
    return typeof self.value === 'string' ? ofText(run, self, self.value, name, at) : undefined;
  if (self.kind === 'function') return ofFunction(self, name);
  if (self.kind === 'object' && at.file.language === 'csharp')
    return name === 'Keys' ? keysOf(call, self) : name === 'Values' ? valuesOf(call, self) : undefined;
  if (self.kind !== 'list') return undefined;
  if (/^(?:length|Length|Count|size)$/.test(name)) return lengthOf(self, at);
  return self.isTuple ? self.content.value[['Key', 'Value'].indexOf(name)]?.value : undefined;
}
