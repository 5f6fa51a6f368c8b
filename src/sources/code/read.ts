// Reads the cards that are written in source code, without running any of it.
import { type FileReading, readCandidates } from './cards/candidates.js';
import { type CollatedCard, collate } from './cards/collate.js';
import { type CardFactory, factoryOf } from './cards/factories.js';
import { cardInOtherLanguage } from './cards/other-languages.js';
import { syntaxErrorsOf } from './cards/syntax-errors.js';
import { isOwnSource, languageOf, otherLanguageOf } from './hints.js';
import { CodeWorkspace } from './resolve/loader.js';
import { positionOf } from './syntax/source-file.js';
import type { CodeCard, CodeFiles, CodeReading, UnguardedAgent } from './types.js';

/** How many times the callers of callers are looked for. */
const MAX_CALLER_LEVELS = 3;
const MAX_CALLERS = 200;

const familyOf = (path: string) => languageOf(path)?.replace('javascript', 'typescript');

async function readFiles(
  workspace: CodeWorkspace,
  paths: string[],
  factories: CardFactory[] = [],
): Promise<FileReading[]> {
  const readings = await Promise.all(
    paths.map(async (path) => {
      const file = await workspace.source(path);
      if (!file) return [];
      const used = factories.filter(({ word }) => file.text.includes(word));
      return readCandidates(
        workspace,
        file,
        new Set(used.flatMap(({ names }) => names)),
        used.flatMap(({ inputs }) => inputs),
      );
    }),
  );
  return readings.flat();
}

/** Adds the files that call a factory. A file that was read before is read again, now that the factory is known. */
async function readCallers(workspace: CodeWorkspace, readings: Map<string, FileReading>): Promise<void> {
  const factories = new Map<string, CardFactory>();
  for (let level = 0; level < MAX_CALLER_LEVELS; level++) {
    const found = [...readings.values()].flatMap(({ candidates }) => candidates.flatMap((one) => factoryOf(one) ?? []));
    const keyOf = ({ names, inputs }: CardFactory) => `${inputs[0]} ${names}`;
    const fresh = found.filter((factory) => !factories.has(keyOf(factory)) && factories.set(keyOf(factory), factory));
    if (fresh.length === 0) return;
    const families = new Set(fresh.map(({ inputs }) => familyOf(inputs[0] ?? '')));
    const hits = await workspace.files.search([...new Set(fresh.map(({ word }) => word))]);
    const callers = hits.filter((path) => isOwnSource(path) && families.has(familyOf(path))).slice(0, MAX_CALLERS);
    for (const reading of await readFiles(workspace, callers, [...factories.values()]))
      readings.set(reading.file.path, reading);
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
  const own = await readFiles(workspace, paths.filter(languageOf));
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
