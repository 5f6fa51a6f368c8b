import { isOwnSource, mayHoldCard, SEARCH_WORDS } from '../../src/sources/code/hints.js';
import { readCode } from '../../src/sources/code/read.js';
import { toPointer } from '../../src/util/json.js';

/** Files in memory, which note what is asked of them. */
export function memoryFiles(texts) {
  const paths = Object.keys(texts);
  const asked = { read: [], searches: 0 };
  return {
    asked,
    has: (path) => Object.hasOwn(texts, path),
    under: (folder) => paths.filter((path) => folder === '' || path.startsWith(`${folder}/`)),
    endingWith: (suffix) => paths.filter((path) => path === suffix || path.endsWith(`/${suffix}`)),
    read: async (path) => {
      asked.read.push(path);
      return texts[path];
    },
    search: async (words) => {
      asked.searches += 1;
      return paths.filter((path) => words.some((word) => texts[path].includes(word)));
    },
  };
}

/** Finds the files as discovery does, so that every test also holds the hints to account. */
export async function read(texts) {
  const isHit = (path) => SEARCH_WORDS.some((word) => texts[path].includes(word));
  const paths = Object.keys(texts).filter((path) => isHit(path) && isOwnSource(path) && mayHoldCard(path, texts[path]));
  const files = memoryFiles(texts);
  return { ...(await readCode(paths, files)), asked: files.asked };
}

/** A card with its unread parts by pointer, less what the SDK fills in. */
export const viewOf = (card) => ({
  ...card,
  ...card.document,
  ids: (card.document.skills ?? []).map((skill) => skill.id),
  unread: card.unread.filter(({ expression }) => expression !== 'SDK default').map(({ path }) => toPointer(path)),
  part: (pointer) => card.unread.find(({ path }) => toPointer(path) === pointer),
});

export const cardsIn = async (texts) => (await read(texts)).cards.filter(({ doubt }) => !doubt).map(viewOf);

export async function onlyCard(texts) {
  const { cards } = await read(texts);
  const sure = cards.filter(({ doubt }) => !doubt);
  if (sure.length !== 1)
    throw new Error(
      `expected one card: ${JSON.stringify(cards.map(({ path, line, doubt }) => ({ path, line, doubt })))}`,
    );
  return viewOf(sure[0]);
}

/** The text of the literal that an edit of this member would change. */
export function literalAt(card, pointer, texts) {
  const { file, literal } = card.origins.get(pointer);
  return literal && texts[file].slice(literal.start, literal.end);
}
