// The commits that led to HEAD and what each changed, in a fixed number of git processes.
import type { Git } from '../../io/git/git.js';
import { type Changes, entryOf } from '../../io/trees/listing.js';

export interface Commit {
  id: string;
  short: string;
  /** The day of its commit date, in UTC. */
  day: string;
  subject: string;
}

/**
 * Git's own words for a merge that brings the main branch in, as `git pull` does. What shipped is its second parent.
 * GitLab quotes the target too, and there `main` is a fork's draft.
 */
const CATCH_UP = /^Merge (?:remote-tracking )?branch '(?:origin\/|upstream\/)?(?:main|master|trunk)'(?! into ')/;

/** The commits that the main branch stood at, oldest first. A merged branch is one step: its drafts never shipped. */
export async function mainLine(git: Git, head: string): Promise<Commit[]> {
  const log = ['log', '-z', '--no-show-signature', '--encoding=UTF-8', '--format=%H %h %ct %P%n%s', head, '--'];
  const records = new Map((await git.records(log, '\0')).map((record) => [record.slice(0, head.length), record]));
  const line: Commit[] = [];
  for (let record = records.get(head); record !== undefined; ) {
    const [header = '', subject = ''] = record.split('\n');
    const [id = '', short = '', seconds, first = '', second] = header.split(' ');
    line.push({ id, short, subject, day: new Date(Number(seconds) * 1000).toJSON()?.slice(0, 10) ?? '1970-01-01' });
    record = records.get(second && CATCH_UP.test(subject) ? second : first);
  }
  return line.reverse();
}

type RawChange = { time: number; mode: string; id: string; paths: string[] };

/** Compares each commit at `times` with the one before it on the line. */
async function diffCommits(git: Git, line: Commit[], times: number[], options: string[]): Promise<RawChange[]> {
  if (times.length === 0) return [];
  const timeOf = new Map(times.map((time) => [line[time]?.id, time]));
  const input = times.map((time) => `${[line[time]?.id, line[time - 1]?.id].join(' ').trim()}\n`).join('');
  const fields = await git.records(['diff-tree', '--stdin', '--root', '-r', '-z', ...options], '\0', input);
  const changes: RawChange[] = [];
  for (let at = 0, time = 0; at < fields.length; ) {
    const [commit, mode = '', , id = '', status] = (fields[at++] as string).split(' ');
    if (status === undefined) time = timeOf.get(commit) as number;
    else {
      const paths = fields.slice(at, at + (status.startsWith('R') ? 2 : 1));
      changes.push({ time, mode, id, paths });
      at += paths.length;
    }
  }
  return changes;
}

/** Each commit's changes, by its place on the line. */
export async function changesAlong(git: Git, line: Commit[]): Promise<Changes[]> {
  const byTime = line.map((): Changes => new Map());
  for (const { time, mode, id, paths } of await diffCommits(git, line, [...line.keys()], ['--no-renames'])) {
    byTime[time]?.set(paths[0] as string, entryOf(mode, id));
  }
  return byTime;
}

/** For each commit at `times`, where git takes its new JSON files to come from. */
export async function renamesAt(git: Git, line: Commit[], times: number[]): Promise<Map<number, Map<string, string>>> {
  const options = ['--find-renames', '--diff-filter=R', '--', ':(icase)*.json'];
  const renames = new Map(times.map((time) => [time, new Map<string, string>()]));
  for (const { time, paths } of await diffCommits(git, line, times, options)) {
    renames.get(time)?.set(paths[1] as string, paths[0] as string);
  }
  return renames;
}
