// Evaluates one file, loading what its cards need, until they need nothing more.

import { evaluateRoot } from '../evaluate/entries.js';
import { FileEvaluator } from '../evaluate/evaluator.js';
import { blurObject, openObject } from '../evaluate/objects.js';
import { tooMuch, unknown } from '../evaluate/unknown.js';
import type { CodeValue, Need, ObjectValue } from '../evaluate/values.js';
import { type CodeWorkspace, Loader } from '../resolve/loader.js';
import type { Site, SourceFile } from '../syntax/source-file.js';
import { type WrittenCard, writeCard } from './document.js';
import { DECIDING_KEYS } from './factories.js';
import { hasCardType, isCardLike, withoutParts } from './shape.js';

const WRITES_SKILLS = /\bskills(?:["']?\s*[:=]\s*[\w[]|\()/i;
const MAX_ROUNDS = 16;
/** Past this many, a file is no longer loaded for the sake of an address or a description. */
const MANY_FILES = 24;
const MAX_FILES = 200;
const MAX_CANDIDATES = 300;
/** For all the rounds of one file. */
const MAX_STEPS = 3_000_000;

export interface CardCandidate {
  object: ObjectValue;
  written: WrittenCard;
  /** The files that were loaded to read it. */
  inputs: string[];
  /** It is another module's card, which the evaluated file changes. */
  isChangedOutside: boolean;
}

export interface FileReading {
  file: SourceFile;
  candidates: CardCandidate[];
  generated: { at: Site; reason: string }[];
  loaded: SourceFile[];
  /** Not all of the file was evaluated, so a card may have been missed. */
  isPartial: boolean;
}

function isChangedBy(path: string, value: CodeValue | undefined, depth = 0): boolean {
  if (value?.kind === 'list') return value.content.writer === path;
  return (
    value?.kind === 'object' &&
    depth < 2 &&
    [...value.fields.values()].some((cell) => cell.writer === path || isChangedBy(path, cell.value, depth + 1))
  );
}

/** A builder that is handed on unfinished is a card, to which more may be added. */
function openIfUnfinished(run: FileEvaluator, object: ObjectValue): void {
  if (!object.isBuilder || object.isBuilt || object.original || !hasCardType(object) || !object.fields.has('skills'))
    return;
  object.isBuilder = false;
  openObject(run, object, unknown('the rest of the builder', object.at));
}

/** What a card's own method makes of it, as `to_dict` does, is a copy of that card. */
function linkToOwner(object: ObjectValue): void {
  const self = object.frame.callee?.self;
  if (object.type === undefined && self?.kind === 'object' && hasCardType(self) && isCardLike(object))
    object.original ??= self;
}

export async function readCandidates(
  workspace: CodeWorkspace,
  file: SourceFile,
  factories: ReadonlySet<string>,
  known: string[],
): Promise<FileReading> {
  const loader = new Loader(workspace);
  for (const path of [file.path, ...known]) loader.loaded.set(path, await workspace.source(path));
  let triesAllBranches = false;
  for (let round = 1, steps = 0; ; round++) {
    const run: FileEvaluator = new FileEvaluator(file, loader, factories, triesAllBranches);
    evaluateRoot(run);
    steps += run.heap.steps;
    for (const object of run.objects) {
      openIfUnfinished(run, object);
      linkToOwner(object);
    }
    const made = run.objects
      .filter((object) => isCardLike(object) && (object.frame.home === file || isChangedBy(file.path, object)))
      .slice(0, MAX_CANDIDATES);
    const objects = withoutParts(made);
    if (run.isCutShort) for (const object of objects) blurObject(run, object, tooMuch(object.at));
    const cards = objects.map((object) => ({
      object,
      written: writeCard([object]),
      isChangedOutside: object.frame.home !== file,
    }));
    const loaded = [...new Set(loader.loaded.values())].filter((one) => one !== undefined);
    const isWanted = (key: string) => loaded.length <= MANY_FILES || DECIDING_KEYS.includes(key);
    const causes = [
      ...run.demands,
      ...cards.flatMap(({ written }) => written.causes.flatMap(([cause, key]) => (isWanted(key) ? cause : []))),
    ];
    const needs = new Set(
      causes.filter((cause): cause is Need => cause.kind === 'need' && !loader.loaded.has(cause.key)),
    );
    // A card may stand behind a test of something that is only set when the program runs.
    const isHidden: boolean =
      made.length === 0 && !triesAllBranches && run.decidedBranches > 0 && WRITES_SKILLS.test(file.text);
    triesAllBranches ||= isHidden && needs.size === 0;
    if ((needs.size === 0 && !isHidden) || round === MAX_ROUNDS || loaded.length > MAX_FILES || steps > MAX_STEPS) {
      const inputs = loaded.map(({ path }) => path).filter((path) => !known.includes(path) || run.hasLoaded(path));
      return {
        file,
        candidates: cards.map((card) => ({ ...card, inputs })),
        generated: run.generated,
        loaded,
        isPartial: run.isCutShort || file.isCutOff === true,
      };
    }
    await Promise.all([...needs].slice(0, MAX_FILES).map((need) => need.load()));
  }
}
