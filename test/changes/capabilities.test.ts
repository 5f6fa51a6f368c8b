import { cards } from '../support/cards.js';
import { becomes, changeTable } from '../support/change-table.js';

const { v01, v03, v10 } = cards;
const set = Object.assign;

changeTable([
  ['a flag turned off', v03, (c) => set(c.capabilities, { streaming: false }), ['major capability-removed streaming']],
  [
    "a vendor's flag left out",
    v03,
    { base: (c) => set(c.capabilities, { x402: true }) },
    ['major capability-removed x402'],
  ],
  [
    'a flag turned on',
    v10,
    (c) => set(c.capabilities, { pushNotifications: true }),
    ['minor capability-added pushNotifications'],
  ],
  [
    'flags as strings and in snake_case',
    v01,
    (c) => set(c, { capabilities: { streaming: 'True', state_transition_history: 'true' } }),
    ['major spelling-broken stateTransitionHistory for 0.x'],
  ],
  [
    'flags as a list',
    v01,
    (c) => set(c, { capabilities: ['streaming'] }),
    ['major capability-removed stateTransitionHistory', 'major spelling-broken streaming for 0.x'],
  ],
  [
    'the extended card under its 1.0 name',
    v10,
    {
      base: (c) => set(c, { supportsAuthenticatedExtendedCard: true }),
      head: (c) => set(c.capabilities, { extendedAgentCard: true }),
    },
    ['patch spelling-repaired extendedAgentCard for 1.x'],
  ],
  [
    'history left behind in a move to 1.0',
    v03,
    { base: (c) => set(c.capabilities, { stateTransitionHistory: true }), head: becomes(v10) },
    ['major interface-removed protocol 0.3', 'patch detail-changed stateTransitionHistory'],
  ],
  [
    'an extension removed',
    v03,
    (c) => c.capabilities.extensions.pop(),
    ['major extension-removed urn:parcels:customs'],
  ],
  [
    'an extension added as required',
    v03,
    (c) => c.capabilities.extensions.push({ uri: 'urn:x', required: true }),
    ['major extension-required urn:x'],
  ],
  [
    'an extension made optional',
    v10,
    { base: (c) => set(c.capabilities.extensions[0], { required: true }) },
    ['minor extension-made-optional urn:parcels:customs'],
  ],
  [
    "an extension's params",
    v10,
    (c) => set(c.capabilities.extensions[0], { params: { a: 1 }, required: false }),
    ['patch detail-changed urn:parcels:customs params'],
  ],
  [
    'history dropped from a card that goes on serving 0.x',
    v03,
    {
      both: (c) => set(c, { supportedInterfaces: v10().supportedInterfaces }),
      base: (c) => set(c.capabilities, { stateTransitionHistory: true }),
    },
    ['major capability-removed stateTransitionHistory'],
  ],
]);
