// Real agents, on both official JavaScript SDKs, that count how often their executor runs.
import { randomUUID } from 'node:crypto';
import { promisify } from 'node:util';
import { AgentCard, Message, Task, TaskArtifactUpdateEvent, TaskStatusUpdateEvent } from '@a2a-js/sdk';
import { LegacyA2AService, legacyGrpcService } from '@a2a-js/sdk/compat/v0_3/server/grpc';
import * as current from '@a2a-js/sdk/server';
import * as currentHttp from '@a2a-js/sdk/server/express';
import * as currentGrpc from '@a2a-js/sdk/server/grpc';
import { Server, ServerCredentials } from '@grpc/grpc-js';
import * as legacy from 'a2a-sdk-0.3/server';
import * as legacyHttp from 'a2a-sdk-0.3/server/express';
import * as legacyGrpc from 'a2a-sdk-0.3/server/grpc';
import express from 'express';
import { onTestFinished } from 'vitest';
import { verify } from '../../src/features/verify/index.js';
import { serve } from '../http/loopback.js';
import { billingCard, CURRENT, LEDGER, REFUND, skill } from '../probe/agent.js';
import { TODAY } from '../support/cli.js';
import { tempDir, writeFiles } from '../support/git-repo.js';

export const TOKEN = 'k9Zq4mXw7Lr2Tb8Vn5Hc';
export const AUTHORIZED = { authorization: `Bearer ${TOKEN}` };
export const PATHS = { JSONRPC: '/rpc', 'HTTP+JSON': '/rest' };
export const AUDIT = skill('audit', 'Lists each change that staff made to any booking');
export const BEARER = {
  securitySchemes: { bearer: { httpAuthSecurityScheme: { scheme: 'bearer' } } },
  securityRequirements: [{ schemes: { bearer: { list: [] } } }],
};

const requireToken = (request, response, next) =>
  request.headers.authorization === AUTHORIZED.authorization ? next() : response.sendStatus(401);

const userOf = async ({ headers }) => ({ isAuthenticated: headers.authorization !== undefined, userName: 'caller' });

async function grpcServer() {
  const server = new Server();
  const port = await promisify(server.bindAsync.bind(server))('127.0.0.1:0', ServerCredentials.createInsecure());
  onTestFinished(() => server.forceShutdown());
  return { server, address: `127.0.0.1:${port}` };
}

async function skeleton({ guarded }, bindings) {
  const app = express();
  const agent = { ...(await serve(app)), runs: [], grpc: bindings.includes('GRPC') ? await grpcServer() : undefined };
  if (guarded) app.use(Object.values(PATHS), requireToken);
  return { app, agent, urlOf: (binding) => (binding === 'GRPC' ? agent.grpc.address : agent.url + PATHS[binding]) };
}

const plainReply = () => ({ parts: [{ text: 'Done' }] });

/**
 * An agent on SDK 1.x. `interfaces` are "BINDING VERSION". `served` alters the card that clients get, and not the
 * handler's. `reply` gives `{ parts }` for a message, and with a `state` for a task.
 */
export async function currentAgent(options = {}) {
  const { interfaces = ['JSONRPC 1.0', 'HTTP+JSON 1.0'], card: own, served, extended, reply = plainReply } = options;
  const offers = interfaces.map((each) => each.split(' '));
  const { app, agent, urlOf } = await skeleton(options, offers.flat());
  const supportedInterfaces = offers.map(([protocolBinding, protocolVersion, tenant]) => {
    return { url: urlOf(protocolBinding), protocolBinding, protocolVersion, tenant };
  });
  const card = billingCard({ supportedInterfaces, ...own });
  async function execute({ request, taskId, contextId }, bus) {
    const message = Message.toJSON(request.message);
    agent.runs.push({ ...message, requestMetadata: request.metadata });
    const { parts, state } = await reply(message);
    const [{ AgentEvent }, ids] = [current, { taskId, contextId }];
    if (!state)
      bus.publish(AgentEvent.message(Message.fromJSON({ messageId: randomUUID(), role: 'ROLE_AGENT', parts })));
    else {
      const status = { state: `TASK_STATE_${state.toUpperCase().replace('-', '_')}` };
      bus.publish(AgentEvent.task(Task.fromJSON({ id: taskId, contextId, status: { state: 'TASK_STATE_WORKING' } })));
      bus.publish(
        AgentEvent.artifactUpdate(TaskArtifactUpdateEvent.fromJSON({ ...ids, artifact: { artifactId: 'a', parts } })),
      );
      bus.publish(AgentEvent.statusUpdate(TaskStatusUpdateEvent.fromJSON({ ...ids, status })));
    }
    bus.finished();
  }
  const secret = AgentCard.fromJSON({ ...card, skills: [REFUND, LEDGER, AUDIT] });
  const provider = { private: secret, public: async () => secret }[extended];
  const [store, executor] = [new current.InMemoryTaskStore(), { execute, cancelTask: async () => {} }];
  const unused = Array(3).fill(undefined);
  const requestHandler = new current.DefaultRequestHandler(
    AgentCard.fromJSON(card),
    store,
    executor,
    ...unused,
    provider,
  );
  const { layer = interfaces.some((each) => each.includes('0.3')), userBuilder = userOf } = options;
  const mount = { requestHandler, userBuilder, legacyCompat: { enabled: layer } };
  app.get(CURRENT, (_request, response) => response.json({ ...card, ...served?.(card) }));
  app.use(PATHS.JSONRPC, currentHttp.jsonRpcHandler(mount));
  app.use(PATHS['HTTP+JSON'], currentHttp.restHandler(mount));
  const anyone = { requestHandler, userBuilder: currentGrpc.UserBuilder.noAuthentication };
  agent.grpc?.server.addService(currentGrpc.A2AService, currentGrpc.grpcService(anyone));
  if (layer) agent.grpc?.server.addService(LegacyA2AService, legacyGrpcService(anyone));
  return agent;
}

/** The same on SDK 0.3. `interfaces` are bindings. */
export async function legacyAgent(options = {}) {
  const { interfaces = ['JSONRPC', 'HTTP+JSON'], card: own, served, extended, reply = plainReply } = options;
  const { app, agent, urlOf } = await skeleton(options, interfaces);
  const card = billingCard({
    supportedInterfaces: undefined,
    protocolVersion: '0.3.0',
    url: urlOf(interfaces[0]),
    preferredTransport: interfaces[0],
    additionalInterfaces: interfaces.map((transport) => ({ url: urlOf(transport), transport })),
    ...own,
  });
  async function execute({ userMessage, taskId, contextId }, bus) {
    agent.runs.push(userMessage);
    const { parts: bare, state } = await reply(userMessage);
    const parts = bare.map((part) => ({ kind: Object.keys(part)[0], ...part }));
    if (!state) bus.publish({ kind: 'message', messageId: randomUUID(), role: 'agent', parts });
    else {
      bus.publish({ kind: 'task', id: taskId, contextId, status: { state: 'working' } });
      bus.publish({ kind: 'artifact-update', taskId, contextId, artifact: { artifactId: 'a', parts } });
      bus.publish({ kind: 'status-update', taskId, contextId, status: { state }, final: true });
    }
    bus.finished();
  }
  const secret = { ...card, skills: [REFUND, LEDGER, AUDIT] };
  const provider = { private: secret, public: async () => secret }[extended];
  const [store, executor] = [new legacy.InMemoryTaskStore(), { execute, cancelTask: async () => {} }];
  const requestHandler = new legacy.DefaultRequestHandler(card, store, executor, ...Array(3).fill(undefined), provider);
  const mount = { requestHandler, userBuilder: options.userBuilder ?? userOf };
  app.get(CURRENT, (_request, response) => response.json({ ...card, ...served?.(card) }));
  app.use(PATHS.JSONRPC, legacyHttp.jsonRpcHandler(mount));
  app.use(PATHS['HTTP+JSON'], legacyHttp.restHandler(mount));
  const anyone = { requestHandler, userBuilder: legacyGrpc.UserBuilder.noAuthentication };
  agent.grpc?.server.addService(legacyGrpc.A2AService, legacyGrpc.grpcService(anyone));
  return agent;
}

/** Verifies an agent in this process. `requests` is the file's list. */
export function verifyAt({ url, grpc }, { requests, ...options } = {}) {
  const cwd = requests ? tempDir() : process.cwd();
  if (requests) writeFiles(cwd, { 'requests.json': { requests } });
  const allowedOrigins = grpc ? [grpc.address] : [];
  const file = requests && 'requests.json';
  return verify({ cwd, url, today: TODAY, headers: {}, allowedOrigins, requests: file, ...options });
}

/** "outcome rule" for each check, or for those of one rule. */
export const outcomesOf = ({ checks }, rule?) =>
  checks
    .filter((check) => !rule || check.rule === rule)
    .map((check) => (rule ? check.outcome : `${check.outcome} ${check.rule}`));

export const errorsOf = ({ cards, problems }) =>
  [...problems, ...cards.flatMap((card) => card.problems)]
    .filter(({ severity }) => severity === 'error')
    .map(({ rule }) => rule);
