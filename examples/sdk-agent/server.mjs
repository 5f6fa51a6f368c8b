// Run it with: PORT=8000 TOKEN=a-made-up-value node server.mjs
import { createHash, randomUUID, timingSafeEqual } from 'node:crypto';
import { AgentCard, Message } from '@a2a-js/sdk';
import { AgentEvent, DefaultRequestHandler, InMemoryTaskStore } from '@a2a-js/sdk/server';
import { jsonRpcHandler, UserBuilder } from '@a2a-js/sdk/server/express';
import express from 'express';
import { card } from './card.mjs';
import { skills } from './skills.mjs';

const { PORT = '8000', HOST = 'localhost', TOKEN } = process.env;
if (!TOKEN) throw new Error('Set TOKEN to the bearer token that callers must send');

const executor = {
  async execute({ userMessage, contextId }, bus) {
    const { parts, metadata } = Message.toJSON(userMessage);
    const skill = skills.get(metadata?.skillId);
    if (!skill) throw new Error(`There is no skill ${metadata?.skillId}`);
    const reply = { messageId: randomUUID(), contextId, role: 'ROLE_AGENT', parts: [{ data: skill(parts[0]) }] };
    bus.publish(AgentEvent.message(Message.fromJSON(reply)));
    bus.finished();
  },
  async cancelTask() {},
};

const digest = (text) => createHash('sha256').update(text).digest();

// The SDK enforces none of the card's security schemes.
function requireToken(request, response, next) {
  if (timingSafeEqual(digest(request.headers.authorization ?? ''), digest(`Bearer ${TOKEN}`))) next();
  else response.set('www-authenticate', 'Bearer').sendStatus(401);
}

// The SDK's own card route would serve the schemes as it holds them in memory, with `$case`.
function serveCard(_request, response) {
  response.set({ 'access-control-allow-origin': '*', 'cache-control': 'public, max-age=300' });
  response.json(AgentCard.toJSON(card));
}

const requestHandler = new DefaultRequestHandler(card, new InMemoryTaskStore(), executor);

express()
  .get(['/.well-known/agent-card.json', '/.well-known/agent.json'], serveCard)
  .use('/a2a', requireToken, jsonRpcHandler({ requestHandler, userBuilder: UserBuilder.noAuthentication }))
  .listen(Number(PORT), HOST);
