export function engine(): typeof import('../schema/engine.js');
