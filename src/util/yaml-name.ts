export const isYaml = (path: string): boolean => /\.ya?ml$/i.test(path);
