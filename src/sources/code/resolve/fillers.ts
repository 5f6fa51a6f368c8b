// Modules that add to another module's list of skills as they load, as plugins do.
import { openList } from '../evaluate/lists.js';
import type { Evaluation } from '../evaluate/run.js';
import { unknown } from '../evaluate/unknown.js';
import type { CodeValue } from '../evaluate/values.js';
import type { SourceFile } from '../syntax/source-file.js';
import { isNeed } from './loader.js';

/** Whether such a module is ever loaded depends on the run, so the list may have more entries. */
export function openIfFilledElsewhere(run: Evaluation, file: SourceFile, name: string, list: CodeValue): void {
  const { workspace } = run.loader;
  // What the file under evaluation adds is followed.
  const others = workspace.fillers.get(name)?.filter((path) => path !== file.path && path !== run.root.path) ?? [];
  if (list.kind !== 'list' || others.length === 0) return;
  const module = file.path.replace(/(?:\/(?:__init__|index))?\.\w+$/, '').replace(/.*\//, '');
  const filler = run.loader.find(`${file.path}:+${name}`, () =>
    workspace.firstWith(others, (text) => text.includes(module)),
  );
  if (isNeed(filler)) list.causes.push(filler);
  else if (filler) openList(run, list, unknown('changed elsewhere', list.at));
}
