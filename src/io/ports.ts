import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { GuardError } from '../util/errors.js';

/** Below the ports that systems hand out themselves, so that no other program gets ours while the agent starts. */
const FIRST_PORT = 15_000;
const PORTS = 17_000;
const MOST_TRIES = 100;

let offset = Math.floor(Math.random() * PORTS);

export async function freePort(): Promise<number> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const port = FIRST_PORT + (offset++ % PORTS);
    const server = createServer().listen(port, '127.0.0.1');
    if (!(await once(server, 'listening').then(Boolean, () => false))) continue;
    await once(server.close(), 'close');
    return port;
  }
  throw new GuardError('No free port was found for the agent. Start it on a fixed port, and give its URL');
}

export async function isListening(host: string, port: number): Promise<boolean> {
  const socket = connect({ host, port, signal: AbortSignal.timeout(1000) });
  const connected = await once(socket, 'connect').then(Boolean, () => false);
  socket.destroy();
  return connected;
}
