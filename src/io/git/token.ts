export const basicCredentials = (token: string): string => Buffer.from(`x-access-token:${token}`).toString('base64');

/** The forms in which a token can leak. */
export const secretsOf = (token: string | undefined): string[] => (token ? [basicCredentials(token), token] : []);

export const withoutSecrets = (text: string, token: string | undefined): string =>
  secretsOf(token).reduce((masked, secret) => masked.replaceAll(secret, '***'), text);
