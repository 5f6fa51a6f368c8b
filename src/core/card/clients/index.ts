import { once } from '../../../util/collections.js';
import type { Card } from '../model.js';
import { type Client, clientOf, generationsOf, type Misreading } from './client.js';
import { interfaceMisreadings } from './interfaces.js';
import { offerMisreadings } from './offers.js';
import { requirementMisreadings } from './requirements.js';
import { schemeMisreadings } from './schemes.js';

type Search = (card: Card, client: Client) => Iterable<Misreading>;

/** In code, only values can be misspelt: the SDK writes the keys. */
export function misreadingsOf(cardOf: () => Card): Card['misreadings'] {
  const clients = once(() => generationsOf(cardOf()).map((generation) => clientOf(cardOf(), generation)));
  const search = (...areas: Search[]) =>
    once(() => {
      const card = cardOf();
      const found: Misreading[] = [];
      for (const area of areas.filter((each) => each === interfaceMisreadings || !card.fromCode))
        for (const client of clients()) for (const misreading of area(card, client)) found.push(misreading);
      return found;
    });
  return {
    access: search(interfaceMisreadings, schemeMisreadings),
    rest: search(offerMisreadings, requirementMisreadings),
  };
}

export const allMisreadings = ({ misreadings }: Card): Misreading[] => [...misreadings.access(), ...misreadings.rest()];
