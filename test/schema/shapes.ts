export const string = { type: 'string' };
export const integer = { type: 'integer' };
export const object = (properties, rest = {}) => ({ type: 'object', properties, ...rest });
export const array = (items, rest = {}) => ({ type: 'array', items, ...rest });
export const range = (length, make) => Array.from({ length }, (_, index) => make(index));

export const field = (schema) => object({ x: schema });
export const number = { type: 'number' };
