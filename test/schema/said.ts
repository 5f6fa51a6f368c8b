import { schemaChanges } from '../../src/core/schema/index.js';

export const said = (old, next, direction = 'input') =>
  schemaChanges(old, next, { direction }).map(({ kind, message }) => `${kind}: ${message}`);
