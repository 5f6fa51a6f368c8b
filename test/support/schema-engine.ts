import * as source from '../../src/core/schema/engine.js';

export const engine = () => source;
