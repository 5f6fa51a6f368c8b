import type { Card } from '../model.js';
import { clientOf, generationsOf, type Misreading } from './client.js';
import { interfaceMisreadings } from './interfaces.js';
import { offerMisreadings } from './offers.js';
import { requirementMisreadings } from './requirements.js';
import { schemeMisreadings } from './schemes.js';

const AREAS = [interfaceMisreadings, offerMisreadings, schemeMisreadings, requirementMisreadings];

/** All that a card means and its own clients do not read. In code, only values can be misspelt: the SDK writes the keys. */
export const findMisreadings = (card: Card): Misreading[] =>
  generationsOf(card).flatMap((generation) => {
    const client = clientOf(card, generation);
    return (card.fromCode ? [interfaceMisreadings] : AREAS).flatMap((area) => [...area(card, client)]);
  });
