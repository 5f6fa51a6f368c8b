import { type Incoming, withinLimit } from './send.js';

export const isEventStream = ({ headers }: Incoming): boolean =>
  /^text\/event-stream\b/i.test(headers['content-type'] ?? '');

async function* linesOf(body: AsyncIterable<Buffer>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let [unfinished, afterReturn] = ['', false];
  for await (const chunk of withinLimit(body, 'a reply')) {
    const text = decoder.decode(chunk, { stream: true });
    // A chunk may end between the two characters of one line break.
    const lines = (afterReturn ? text.replace(/^\n/, '') : text).split(/\r\n?|\n/);
    afterReturn = text.endsWith('\r');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    yield* lines;
  }
  yield* [unfinished, ''];
}

/** The data of each server-sent event, as it arrives. */
export async function* readEvents(body: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let data: string[] = [];
  for await (const line of linesOf(body)) {
    if (line.startsWith('data:')) data.push(line.slice(line[5] === ' ' ? 6 : 5));
    if (line !== '' || data.length === 0) continue;
    yield data.join('\n');
    data = [];
  }
}
