import type { Evaluation } from '../evaluate/run.js';
import type { CallArguments, CodeValue } from '../evaluate/values.js';
import type { Site } from '../syntax/source-file.js';

export interface LibraryCall extends CallArguments {
  run: Evaluation;
  at: Site;
}

/** Undefined when it cannot tell, which makes the call an unknown one. */
export type LibraryFunction = (call: LibraryCall, ...values: (CodeValue | undefined)[]) => CodeValue | undefined;

export type LibraryMethod<Self> = (
  call: LibraryCall,
  self: Self,
  ...values: (CodeValue | undefined)[]
) => CodeValue | undefined;

/** Each row names, with spaces between them, the spellings that the languages have for one thing. */
export function table<Entry>(rows: [names: string, entry: Entry][]): Map<string, Entry> {
  return new Map(rows.flatMap(([names, entry]) => names.split(/\s+/).map((name): [string, Entry] => [name, entry])));
}
