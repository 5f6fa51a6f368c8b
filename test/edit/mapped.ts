import { applyEdits } from '../../src/core/edit/edits.js';
import { mendSource } from '../../src/core/edit/source/mend-source.js';

/** A mapped card from files in which `«/pointer|literal»` marks where a value is written. */
export function mapped(document, marked: Record<string, string>) {
  const origins = new Map();
  const texts = new Map();
  for (const [file, source] of Object.entries(marked)) {
    let text = '';
    const open = [];
    for (const part of source.split(/(«[^|]*\||»)/)) {
      if (part.startsWith('«')) open.push({ pointers: part.slice(1, -1).split(' '), start: text.length });
      else if (part === '»') {
        const { pointers, start } = open.pop();
        const line = text.slice(0, start).split('\n').length;
        for (const pointer of pointers)
          origins.set(pointer, { file, line, column: 1, literal: { start, end: text.length } });
      } else text += part;
    }
    texts.set(file, text);
  }
  const [path] = Object.keys(marked);
  const map = { language: 'python', start: { file: path, line: 1, column: 1 }, origins, unread: [], texts };
  return { path, text: JSON.stringify(document), map };
}

/** The edited files, and the reasons for what was refused. */
export function mended(head, remedies, options = {}) {
  const { edits, refused } = mendSource(remedies, { head, ...options });
  const files = Array.from(edits, ([file, list]) => [file, applyEdits(head.map.texts.get(file), list)]);
  return { files: Object.fromEntries(files), refused: [...refused.values()] };
}
