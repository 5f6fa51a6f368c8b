/** The value under a key, made and kept on first need. */
export declare function memo<K, V>(cache: Map<K, V>, key: K, make: () => V): V;
export declare function once<V>(make: () => V): () => V;
