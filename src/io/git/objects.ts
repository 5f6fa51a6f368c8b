import { GuardError } from '../../util/errors.js';
import { MAX_FILE_BYTES } from '../../util/size-limit.js';
import type { Git } from './git.js';

export interface ObjectInfo {
  id: string;
  type: string;
  size: number;
}

/** A file's text, or only its size when that is past the limit. */
export type Content = { text: string } | { oversize: number };

export const asLines = (names: string[]): string => `${names.join('\n')}\n`;

/** What each name (an id, a ref, `REF:path`) stands for, in one process. */
export async function lookUp(git: Git, names: string[]): Promise<(ObjectInfo | undefined)[]> {
  const oneLineEach = names.map((name) => (/[\r\n]/.test(name) ? '' : name));
  const lines = await git.records(['cat-file', '--batch-check', '--buffer'], '\n', asLines(oneLineEach));
  return lines.map((line) => {
    const [, id, type = '', size] = /^([\da-f]+) (blob|tree|commit|tag) (\d+)$/.exec(line) ?? [];
    return id === undefined ? undefined : { id, type, size: Number(size) };
  });
}

/** The commit that the first name to have one stands for. */
export async function firstCommit(git: Git, names: string[]): Promise<string | undefined> {
  const commits = names.map((name) => `${name}^{commit}`);
  return (await lookUp(git, commits)).find(Boolean)?.id;
}

async function readTexts(git: Git, objects: ObjectInfo[]): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  if (objects.length === 0) return texts;
  const output = await git.bytes(['cat-file', '--batch', '--buffer'], asLines(objects.map(({ id }) => id)));
  let offset = 0;
  for (const { id, size } of objects) {
    const start = output.indexOf('\n', offset) + 1;
    texts.set(id, output.toString('utf8', start, start + size));
    offset = start + size + 1;
  }
  return texts;
}

/** How a repository that lacks some blobs gets them. */
interface Supply {
  /** For a partial clone, in which asking for a missing blob would fetch that one alone. */
  prefetch?: (ids: string[]) => Promise<unknown>;
  fetchMissing?: (ids: string[]) => Promise<void>;
  /** It has only the few blobs that were read, and git is slow to look for thousands that it lacks. */
  startedEmpty?: boolean;
}

/** Reads blobs by id. All that are asked for in one turn of the event loop share the same two processes. */
export class Blobs {
  private readonly asked = new Map<string, Promise<Content>>();
  private open?: { ids: string[]; contents: Promise<Map<string, Content>> };
  private previous: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly git: Git,
    private readonly supply: Supply = {},
  ) {}

  read(id: string): Promise<Content> {
    let content = this.asked.get(id);
    if (!content) {
      this.open ??= this.startBatch();
      this.open.ids.push(id);
      content = this.open.contents.then((contents) => contents.get(id) as Content);
      this.asked.set(id, content);
    }
    return content;
  }

  /** Sees that the repository has every one of the objects. */
  async require(ids: string[]): Promise<ObjectInfo[]> {
    if (ids.length === 0) return [];
    const { prefetch, fetchMissing } = this.supply;
    await prefetch?.(ids);
    let objects = await lookUp(this.git, ids);
    const missing = (): string[] => ids.filter((_, index) => !objects[index]);
    if (fetchMissing && objects.includes(undefined)) {
      await fetchMissing(missing());
      objects = await lookUp(this.git, ids);
    }
    if (objects.includes(undefined)) throw new GuardError(`Git cannot read the object ${missing()[0]}`);
    return objects as ObjectInfo[];
  }

  /** As `require`, but a repository that has all of its objects is not even asked. */
  async supplyAll(list: () => string[]): Promise<void> {
    const { prefetch, fetchMissing, startedEmpty } = this.supply;
    if (!prefetch && !fetchMissing) return;
    const ids = list();
    await prefetch?.(ids);
    if (!fetchMissing) return;
    const objects = startedEmpty ? [] : await lookUp(this.git, ids);
    const missing = ids.filter((_, index) => !objects[index]);
    if (missing.length > 0) await fetchMissing(missing);
  }

  private startBatch(): NonNullable<Blobs['open']> {
    const ids: string[] = [];
    const contents = this.previous
      .then(() => new Promise(setImmediate))
      .then(() => {
        this.open = undefined;
        return this.load(ids);
      });
    this.previous = contents.catch(() => {});
    return { ids, contents };
  }

  private async load(ids: string[]): Promise<Map<string, Content>> {
    const objects = await this.require(ids);
    const withinLimit = objects.filter(({ size }) => size <= MAX_FILE_BYTES);
    const texts = await readTexts(this.git, withinLimit);
    return new Map(
      objects.map(({ id, size }) => {
        const text = texts.get(id);
        return [id, text === undefined ? { oversize: size } : { text }];
      }),
    );
  }
}
