import { schemaChanges } from '../../src/schema/index.js';

export const said = (old, next, direction = 'input') =>
  schemaChanges(old, next, { direction }).map(({ kind, message }) => `${kind}: ${message}`);
