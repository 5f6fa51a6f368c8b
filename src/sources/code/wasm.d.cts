export function wasmPath(name: `${string}.wasm`): string;
