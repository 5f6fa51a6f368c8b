// An agent for `--start`, light enough to start in every test. It serves served.json, with its origin for `@origin`.
import { spawn } from 'node:child_process';
import { appendFileSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';

const [mode] = process.argv.slice(2);
const { PORT } = process.env;
const noteProcess = (pid) => appendFileSync('pids', `${pid}\n`);

noteProcess(process.pid);
if (mode === 'stubborn') {
  process.on('SIGTERM', () => {});
  noteProcess(spawn(process.execPath, ['-e', 'setTimeout(() => {}, 50000)'], { detached: true, stdio: 'ignore' }).pid);
}
console.log(`Listening for ${process.env.AGENT_TOKEN}; inputs: ${process.env.INPUT_HEADERS}`);
if (mode === 'broken') process.exit(3);

createServer((request, response) => {
  const answer = (body) => response.setHeader('content-type', 'application/json').end(body);
  if (request.method === 'GET' && mode === 'cardless') response.writeHead(404).end();
  else if (request.method === 'GET')
    answer(
      readFileSync('served.json', 'utf8').replaceAll('@origin', `http://127.0.0.1:${PORT}`).replaceAll('@port', PORT),
    );
  else if (mode === 'fragile') process.exit(4);
  else if (mode === 'hanging') appendFileSync('asked', request.url);
  else if (request.url !== '/a2a') response.writeHead(404).end();
  else answer('{"jsonrpc":"2.0","id":1,"error":{"code":-32001,"message":"Task not found"}}');
}).listen(PORT, '127.0.0.1');
