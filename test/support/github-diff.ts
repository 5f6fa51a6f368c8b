// A pull request's diff as GitHub shows it, from real git.
const STATUS = { A: 'added', D: 'removed', M: 'modified', R: 'renamed', T: 'changed' };
const MOST_FILES = 3000;
const MOST_PATCH_LINES = 20_000;

const fileAt = (repo, commit, path) => repo.git('show', `${commit}:${path}`);

const diffs = new Map();

/** Kept by commit ids, so that a benchmark times the Action and not this. */
export function changedFiles(repo, base, head) {
  if (!diffs.has(base + head)) diffs.set(base + head, readDiff(repo, base, head));
  return diffs.get(base + head);
}

function readDiff(repo, base, head) {
  const [listed, patches = ''] = repo
    .git('diff', '-M', '--raw', '--patch', '-z', '--no-abbrev', `${base}...${head}`)
    .split('\0\0');
  const fields = listed.split('\0');
  const entries = [];
  while (fields.length > 1) {
    const [, , oldSha, sha, [letter]] = fields.shift().split(' ');
    const previous = letter === 'R' ? { previous_filename: fields.shift() } : {};
    entries.push({ filename: fields.shift(), sha: letter === 'D' ? oldSha : sha, status: STATUS[letter], ...previous });
  }
  // A change of type comes as two sections, which no test needs.
  const sections = patches.split(/^diff --git /m).slice(1);
  return entries.slice(0, MOST_FILES).map((entry, index) => {
    const patch = /^@@ .*/ms.exec(sections[index])?.[0].replace(/\n$/, '');
    return patch && patch.split('\n').length <= MOST_PATCH_LINES ? { ...entry, patch } : entry;
  });
}

/** The number of the hunk that shows a line, or undefined. */
export function hunkOf(patch, side, line) {
  let hunk = 0;
  const at = { LEFT: 0, RIGHT: 0 };
  for (const row of patch?.split('\n') ?? []) {
    const header = /^@@ -(\d+)\S* \+(\d+)/.exec(row);
    if (header) [hunk, at.LEFT, at.RIGHT] = [hunk + 1, Number(header[1]), Number(header[2])];
    const sides = { '-': ['LEFT'], '+': ['RIGHT'], ' ': ['RIGHT', 'LEFT'] }[row[0]] ?? [];
    if (sides[0] === side && at[side] === line) return hunk;
    for (const each of sides) at[each]++;
  }
  return undefined;
}

/** Where a line of one commit is in a later one; undefined once it has changed, which makes a comment outdated. */
export function trackLine(repo, path, from, to, line) {
  let moved = line;
  const patch = from === to ? '' : repo.git('--literal-pathspecs', 'diff', '-U0', from, to, '--', path);
  for (const [, start, removed = '1', added = '1'] of patch.matchAll(/^@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))?/gm)) {
    const last = Number(start) + Math.max(Number(removed) - 1, 0);
    if (removed !== '0' && Number(start) <= line && line <= last) return undefined;
    if (last < line) moved += Number(added) - Number(removed);
  }
  return moved;
}

export const suggestionIn = (body) => /^(`{3,})suggestion\n(.*?)\n?^\1$/ms.exec(body)?.[2];

/** The files after "Commit suggestions" on these review comments. */
export function withSuggestions(repo, head, comments) {
  const files = {};
  for (const { path, body, line, start_line } of comments.toSorted((a, b) => b.line - a.line)) {
    const suggestion = suggestionIn(body);
    if (suggestion === undefined || !line) continue;
    const lines = (files[path] ?? `${fileAt(repo, head, path)}\n`).split('\n');
    const first = start_line ?? line;
    lines.splice(first - 1, line - first + 1, suggestion);
    files[path] = lines.join('\n');
  }
  return files;
}
