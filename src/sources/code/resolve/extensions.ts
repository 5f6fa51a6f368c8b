// C#'s extension methods, which may stand in any static class of the project.
import type { Evaluation } from '../evaluate/run.js';
import type { CodeValue, ObjectValue } from '../evaluate/values.js';
import type { Site } from '../syntax/source-file.js';
import { findCSharpExtension } from './classes.js';
import { folderOf, isNeed } from './loader.js';

/** They are looked for only on the parts of a card. */
export function extensionMethod(run: Evaluation, object: ObjectValue, name: string, at: Site): CodeValue | undefined {
  const { language, path } = at.file;
  if (language !== 'csharp' || !object.type?.startsWith('Agent')) return undefined;
  const file = run.loader.find(`${folderOf(path)}:.${name}`, () =>
    findCSharpExtension(run.loader.workspace, path, name),
  );
  if (isNeed(file)) run.demands.push(file);
  if (!file || isNeed(file)) return undefined;
  const owner = [...run.moduleOf(file).names.values()]
    .map((cell) => run.heap.read(cell))
    .find(
      (type) => type?.kind === 'class' && type.form.methods.some((method) => method.isStatic && method.name === name),
    );
  return owner && run.member(owner, name, at);
}
