import { once } from 'node:events';
import { AgentCard } from '@a2a-js/sdk';
import { DefaultRequestHandler, InMemoryTaskStore } from '@a2a-js/sdk/server';
import { jsonRpcHandler, restHandler, UserBuilder } from '@a2a-js/sdk/server/express';
import express from 'express';
import { bareNode, CLI, medians, node, printRatio } from '../measure.mjs';

const AUTHORIZATION = 'Bearer a-made-up-value';

const cardAt = (origin) => ({
  name: 'warehouse',
  description: 'Answers questions about stock',
  version: '1.0.0',
  supportedInterfaces: [
    { url: `${origin}/a2a/rpc`, protocolBinding: 'JSONRPC', protocolVersion: '1.0' },
    { url: `${origin}/a2a/rest`, protocolBinding: 'HTTP+JSON', protocolVersion: '1.0' },
  ],
  securitySchemes: { bearer: { httpAuthSecurityScheme: { scheme: 'bearer' } } },
  securityRequirements: [{ schemes: { bearer: { list: [] } } }],
  capabilities: { streaming: true, pushNotifications: true, extendedAgentCard: true },
  defaultInputModes: ['text/plain'],
  defaultOutputModes: ['text/plain'],
  skills: [{ id: 'count', name: 'Count', description: 'Counts the boxes of one part on all shelves', tags: ['stock'] }],
});

export default async function verify() {
  const app = express();
  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const card = AgentCard.fromJSON(cardAt(origin));
  const unused = Array(4).fill(undefined);
  const requestHandler = new DefaultRequestHandler(card, new InMemoryTaskStore(), ...unused, card);
  const mount = { requestHandler, userBuilder: UserBuilder.noAuthentication };
  app.use('/.well-known', (_request, response) => response.json(cardAt(origin)));
  app.use('/a2a', ({ headers }, response, next) =>
    headers.authorization === AUTHORIZATION ? next() : response.sendStatus(401),
  );
  app.use('/a2a/rpc', jsonRpcHandler(mount)).use('/a2a/rest', restHandler(mount));
  const run = (command) => () => node([CLI, command, origin, '--header', `Authorization: ${AUTHORIZATION}`]);

  // The SDK logs each error that it answers with.
  const { error } = console;
  console.error = () => {};
  try {
    const { stdout } = await run('verify')();
    if (!stdout.includes('12 confirmed')) throw new Error(`Not every check was confirmed:\n${stdout}`);
    const times = await medians({ bare: bareNode, probe: run('probe'), verify: run('verify') });
    printRatio('verify, 12 checks of two interfaces / node -e 0', times.verify, times.bare, { atMost: 6 });
    printRatio('verify / probe of the same agent', times.verify, times.probe);
  } finally {
    console.error = error;
    server.close();
  }
}
