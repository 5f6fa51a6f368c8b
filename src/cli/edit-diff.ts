import { FILE_HEADERS_ONLY, formatPatch, type StructuredPatch, structuredPatch } from 'diff';
import { redact } from '../core/card/secrets.js';
import type { Paint } from '../core/report/text.js';
import type { Editor } from '../features/fix/editor.js';
import { printable } from '../util/quote.js';

/** The work grows with the square of the lines that differ, so past this the whole file is shown replaced. */
const MOST_CHANGED_LINES = 2000;

function patchOf(path: string, before: string | undefined, after: string): StructuredPatch {
  const [from, to] = [before === undefined ? '/dev/null' : `a/${path}`, `b/${path}`];
  const options = { context: 3, maxEditLength: MOST_CHANGED_LINES };
  const patch = structuredPatch(from, to, before ?? '', after, undefined, undefined, options);
  if (patch) return patch;
  const [removal, addition] = [structuredPatch(from, to, before ?? '', ''), structuredPatch(from, to, '', after)];
  const [old] = removal.hunks;
  const hunks = addition.hunks.map((hunk) => ({
    ...hunk,
    oldLines: old?.oldLines ?? 0,
    lines: [...(old?.lines ?? []), ...hunk.lines],
  }));
  return { ...addition, hunks };
}

/** A secret may be written with escapes, behind which `redact` would not see it. */
function withoutSecrets(diff: string, texts: string[]): string {
  const plain = diff.replace(/\\(?:\\|\/|u(?!00[01]|0022|005c)[\da-f]{4})/gi, (code) =>
    code === '\\\\' ? code : code === '\\/' ? '/' : String.fromCharCode(Number.parseInt(code.slice(2), 16)),
  );
  const redacted = redact(plain, ...texts);
  return redacted === plain ? diff : redacted;
}

/** Tabs, backticks, a BOM and CRLF stay, so that the diff still applies. */
const harmless = (line: string): string => line.replace(/[^\t -~\uFEFF\r]+|\r(?!$)/g, printable);

/** The pending drafts as a unified diff. */
export function showDiff({ drafts, cardTexts }: Editor, paint: Paint): string {
  const hues: Record<string, Paint['red']> = { '+': paint.green, '-': paint.red, '@': paint.cyan };
  return Array.from(drafts.pending, ([path, draft]) => {
    if (!('text' in draft)) return '';
    const before = drafts.original(path);
    const diff = formatPatch(patchOf(path, before, draft.text), FILE_HEADERS_ONLY);
    return withoutSecrets(diff, [draft.text, ...(cardTexts.get(path) ?? [])])
      .split('\n')
      .map((line) => (hues[line.charAt(0)] ?? String)(harmless(line)))
      .join('\n');
  }).join('');
}
