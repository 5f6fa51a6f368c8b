import { AgentCard } from '@a2a-js/sdk';
import { card } from './card.mjs';

console.log(JSON.stringify(AgentCard.toJSON(card), null, 2));
