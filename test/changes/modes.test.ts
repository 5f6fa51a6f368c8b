import { cards } from '../support/cards.js';
import { changeTable } from '../support/change-table.js';

const { v01, v03 } = cards;
const set = Object.assign;

changeTable([
  [
    'a default that all skills inherit is one finding',
    v03,
    (c) => c.defaultInputModes.pop(),
    ['major mode-removed input application/json'],
  ],
  [
    "a skill's own mode",
    v03,
    (c) => set(c.skills[2], { outputModes: ['image/jpeg'] }),
    ['major mode-removed label output image/png', 'minor mode-added label output image/jpeg'],
  ],
  [
    'an override narrower than the defaults',
    v03,
    (c) => set(c.skills[0], { inputModes: ['text'] }),
    ['major mode-removed book input application/json'],
  ],
  [
    'a wildcard covers its subtypes',
    v03,
    (c) => set(c.skills[2], { outputModes: ['image/*'] }),
    ['minor mode-added label output image/*'],
  ],
  [
    'a subtype does not cover its wildcard',
    v03,
    { base: (c) => set(c.skills[2], { outputModes: ['image/*'] }) },
    ['major mode-removed label output image/*'],
  ],
  ['other spellings', v03, (c) => set(c, { defaultInputModes: ['Text/Plain; charset=UTF-8', 'json'] }), []],
  [
    'absent defaults mean plain text',
    v01,
    { base: (c) => delete c.defaultOutputModes, head: (c) => set(c, { defaultOutputModes: ['text'] }) },
    [],
  ],
  [
    'a default lost as a skill falls back on it',
    v03,
    { base: (c) => set(c.skills[0], { inputModes: ['text', 'json'] }), head: (c) => c.defaultInputModes.pop() },
    ['major mode-removed input application/json'],
  ],
  ['order', v03, (c) => c.defaultInputModes.reverse(), ['patch detail-changed input mode order']],
  [
    'a default moved into every skill',
    v03,
    (c) => {
      for (const skill of c.skills) skill.inputModes = [...c.defaultInputModes];
      c.defaultInputModes.pop();
    },
    [],
  ],
  [
    'a default of a card with no skills',
    v01,
    { both: (c) => set(c, { skills: [] }), head: (c) => c.defaultInputModes.pop() },
    ['major mode-removed input application/json'],
  ],
]);
