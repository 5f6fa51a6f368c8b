import { AgentCard, generateAgentCardSignature } from '@a2a-js/sdk';
import { DefaultRequestHandler, InMemoryTaskStore } from '@a2a-js/sdk/server';
import { agentCardHandler } from '@a2a-js/sdk/server/express';
import express from 'express';
import { exportJWK, generateKeyPair } from 'jose';
import { answer, serve } from '../http/loopback.js';

export const CURRENT = '/.well-known/agent-card.json';
export const LEGACY = '/.well-known/agent.json';

export const endpoint = (url = 'http://127.0.0.1:4000/a2a', protocolBinding = 'JSONRPC', protocolVersion = '1.0') => ({
  url,
  protocolBinding,
  protocolVersion,
});

export const skill = (id, description) => ({ id, name: id, description, tags: [id] });
export const REFUND = skill('refund', 'Pays a settled charge back to the customer who made it');
export const LEDGER = skill('export-ledger', 'Writes one month of bookings to a spreadsheet for accountants');

export const billingCard = (overrides = {}) => ({
  name: 'billing-agent',
  description: 'Handles refunds and ledgers for the shop',
  version: '1.4.2',
  supportedInterfaces: [endpoint()],
  capabilities: { streaming: true, pushNotifications: false },
  defaultInputModes: ['text/plain'],
  defaultOutputModes: ['text/plain'],
  skills: [REFUND, LEDGER],
  ...overrides,
});

export async function signingKey(kid = 'key-1', alg = 'ES256', header = {}) {
  const { privateKey, publicKey } = await generateKeyPair(alg);
  return {
    privateKey,
    jwk: { ...(await exportJWK(publicKey)), kid },
    sign: generateAgentCardSignature(privateKey, { alg, kid, typ: 'JOSE', ...header }),
  };
}

/** An agent as the SDK's own samples build it. */
export function sdkAgent(card, { sign, path = CURRENT, legacyCompat } = {}) {
  const executor = { execute: async (_context, bus) => bus.finished(), cancelTask: async () => {} };
  const unused = Array(4).fill(undefined);
  const handler = new DefaultRequestHandler(
    AgentCard.fromJSON(card),
    new InMemoryTaskStore(),
    executor,
    ...unused,
    sign,
  );
  return serve(express().use(path, agentCardHandler({ agentCardProvider: handler, legacyCompat })));
}

/** Serves a card with every header as it should be, but for the overrides. */
export const wellServed =
  (card, overrides = {}) =>
  (request, response) => {
    const headers = Object.entries({
      'content-type': 'application/json; charset=utf-8',
      'access-control-allow-origin': '*',
      'cache-control': 'public, max-age=300',
      etag: '"one"',
      ...overrides,
    }).filter(([, value]) => value !== undefined);
    const status = request.headers['if-none-match'] === '"one"' ? 304 : 200;
    const body = typeof card === 'string' ? card : JSON.stringify(card, null, 2);
    answer(status, body, Object.fromEntries(headers))(request, response);
  };

/** Handlers by path; all else is 404. */
export const site = (routes) =>
  serve((request, response) => (routes[request.url.split('?')[0]] ?? answer(404))(request, response));

export const bothNames = (handler) => site({ [CURRENT]: handler, [LEGACY]: handler });

/** "severity rule" for each problem, but for the warning that every test card's endpoint is local. */
export const findingsOf = ({ cards, problems }) =>
  [...problems, ...cards.flatMap((card) => card.problems)]
    .filter(({ pointer, severity }) => !(severity === 'warning' && /Interfaces\/\d+\/url$|^\/url$/.test(pointer)))
    .map(({ severity, rule }) => `${severity} ${rule}`);
