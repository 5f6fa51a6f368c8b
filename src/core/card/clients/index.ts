import { once } from '../../../util/collections.js';
import type { Card } from '../model.js';
import { type Client, clientOf, generationsOf, type Misreading } from './client.js';
import { interfaceMisreadings } from './interfaces.js';
import { offerMisreadings } from './offers.js';
import { requirementMisreadings } from './requirements.js';
import { schemeMisreadings } from './schemes.js';

type Search = (card: Card, client: Client) => Iterable<Misreading>;

function search(card: Card, clients: Client[], area: Search, found: Misreading[] = []): Misreading[] {
  // In code, only values can be misspelt: the SDK writes the keys.
  if (card.fromCode && area !== interfaceMisreadings) return found;
  for (const client of clients) for (const misreading of area(card, client)) found.push(misreading);
  return found;
}

export function misreadingsOf(cardOf: () => Card): Card['misreadings'] {
  const clients = once(() => generationsOf(cardOf()).map((generation) => clientOf(cardOf(), generation)));
  const inBoth = (first: Search, second: Search) =>
    once(() => search(cardOf(), clients(), second, search(cardOf(), clients(), first)));
  return {
    access: inBoth(interfaceMisreadings, schemeMisreadings),
    rest: inBoth(offerMisreadings, requirementMisreadings),
  };
}

export const allMisreadings = ({ misreadings }: Card): Misreading[] => [...misreadings.access(), ...misreadings.rest()];
