// Reads the cards that are written in source code, without running any of it.
import { memo } from '../../util/collections.js';
import { type FileReading, readCandidates } from './cards/candidates.js';
import { type CollatedCard, collate } from './cards/collate.js';
import { type CardFactory, factoryOf, mayCall } from './cards/factories.js';
import { cardInOtherLanguage } from './cards/other-languages.js';
import { syntaxErrorsOf } from './cards/syntax-errors.js';
import { importedListsFilledBy, isOwnSource, languageOf, otherLanguageOf } from './hints.js';
import { CodeWorkspace } from './resolve/loader.js';
import { positionOf } from './syntax/source-file.js';
import type { CodeCard, CodeFiles, CodeReading, UnguardedAgent } from './types.js';

/** How many times the callers of callers are looked for. */
const MAX_CALLER_LEVELS = 2;
const MAX_CALLERS = 200;

async function readFile(workspace: CodeWorkspace, path: string, factories: CardFactory[]): Promise<FileReading[]> {
  const file = await workspace.source(path);
  const names = new Set(factories.flatMap((factory) => factory.names));
  return file
    ? [
        await readCandidates(
          workspace,
          file,
          names,
          factories.flatMap(({ inputs }) => inputs),
        ),
      ]
    : [];
}

/** Adds the files that call a factory. A file that was read before is read again, now that the factory is known. */
async function readCallers(workspace: CodeWorkspace, readings: Map<string, FileReading>): Promise<void> {
  const factories = new Map<string, CardFactory>();
  const keyOf = ({ path, names }: CardFactory) => `${path} ${names}`;
  for (let level = 0; level < MAX_CALLER_LEVELS; level++) {
    const found = [...readings.values()].flatMap(({ candidates }) => candidates.flatMap((one) => factoryOf(one) ?? []));
    const fresh = found.filter((factory) => !factories.has(keyOf(factory)) && factories.set(keyOf(factory), factory));
    if (fresh.length === 0) return;
    const hits = await workspace.files.search([...new Set(fresh.map(({ word }) => word))]);
    const callers = await Promise.all(
      hits
        .filter((path) => isOwnSource(path) && languageOf(path))
        .slice(0, MAX_CALLERS)
        .map(async (path) => {
          const text = (await workspace.text(path)) ?? '';
          const called = [...factories.values()].filter((factory) => mayCall(factory, path, text));
          return called.some((factory) => fresh.includes(factory)) ? readFile(workspace, path, called) : [];
        }),
    );
    for (const reading of callers.flat()) readings.set(reading.file.path, reading);
  }
}

async function noteFillers(workspace: CodeWorkspace, paths: string[]): Promise<void> {
  const modules = paths.filter((path) => /^python$|script$/.test(languageOf(path) ?? ''));
  const texts = await Promise.all(modules.map((path) => workspace.text(path)));
  for (const [position, path] of modules.entries()) {
    for (const name of new Set(importedListsFilledBy(texts[position] ?? '')))
      memo(workspace.fillers, name, () => []).push(path);
  }
}

function codeCard({ at, written: { document, origins, unread }, inputs, doubt }: CollatedCard): CodeCard[] {
  const { path, language } = at.file;
  if (!language) return [];
  origins.set('', positionOf(at));
  return [
    {
      path,
      line: positionOf(at).line,
      language,
      document,
      origins,
      unread,
      inputs: [...new Set([path, ...inputs])],
      ...(doubt && { doubt }),
    },
  ];
}

/** `paths` are the files that may hold a card. Others are read only as those cards need them. */
export async function readCode(paths: string[], files: CodeFiles): Promise<CodeReading> {
  const workspace = new CodeWorkspace(files);
  await noteFillers(workspace, paths);
  const own = (await Promise.all(paths.filter(languageOf).map((path) => readFile(workspace, path, [])))).flat();
  const readings = new Map(own.map((reading) => [reading.file.path, reading]));
  await readCallers(workspace, readings);
  const all = [...readings.values()];
  const cards = collate(all.flatMap(({ candidates }) => candidates));
  const inCode = cards.filter(({ dataFile }) => !dataFile);
  const generated = own
    .flatMap((reading) => reading.generated)
    .map(({ at, reason }): UnguardedAgent => ({ path: at.file.path, line: positionOf(at).line, reason }));
  const others = await Promise.all(
    paths.filter(otherLanguageOf).map(async (path) => cardInOtherLanguage(path, (await workspace.text(path)) ?? '')),
  );
  const skipped = all.flatMap(({ loaded }) =>
    loaded.flatMap(({ path, skipped: reason }) => (reason ? [{ path, reason }] : [])),
  );
  for (const { file, candidates, isPartial } of own) {
    if (isPartial && candidates.length === 0)
      skipped.push({ path: file.path, reason: 'it is too long or too deeply nested to follow' });
  }
  return {
    cards: inCode.flatMap(codeCard),
    unguarded: [
      ...new Map(generated.map((agent) => [`${agent.path}:${agent.line}`, agent])).values(),
      ...others.flat(),
    ],
    cardFiles: [...new Set(cards.flatMap(({ dataFile, doubt }) => (dataFile && !doubt ? dataFile : [])))],
    syntaxErrors: syntaxErrorsOf(
      own.map(({ file }) => file),
      inCode,
    ),
    skipped: [...new Map(skipped.map((one) => [one.path, one])).values()],
  };
}
