import type { Card } from '../card/model.js';
import { distinctFindings, type FoundChange } from '../rules/findings.js';
import { authenticationChanges } from './authentication.js';
import { extensionChanges, flagChanges } from './capabilities.js';
import { cardChanges } from './card.js';
import { endpointChanges } from './endpoints.js';
import { type Comparison, matchSkills } from './matching.js';
import { modeChanges } from './modes.js';
import { partLifecycleChanges } from './part-fates.js';
import { protocolChanges } from './protocols.js';
import { skillSchemaChanges } from './schemas.js';
import { skillChanges } from './skills.js';
import { spellingChanges } from './spelling.js';

const AREAS = [
  skillChanges,
  skillSchemaChanges,
  endpointChanges,
  protocolChanges,
  authenticationChanges,
  flagChanges,
  extensionChanges,
  partLifecycleChanges,
  modeChanges,
  spellingChanges,
  cardChanges,
];

export const compare = (base: Card, head: Card, today: string): Comparison => ({
  base,
  head,
  skills: matchSkills(base, head),
  today,
});

export const findChanges = (comparison: Comparison): FoundChange[] =>
  distinctFindings(...AREAS.map((area) => area(comparison)));
