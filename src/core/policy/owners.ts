const OWNER = /^@?([a-z\d](?:[\w-]{0,37}[a-z\d])?(?:\/[a-z\d](?:[\w.-]{0,98}[a-z\d])?)?)$/i;

/** `@user` or `@org/team`, if that is all that `owner` holds. A comment prints it as it is. */
export function mentionOf(owner = ''): string | undefined {
  const name = OWNER.exec(owner)?.[1];
  return name && `@${name}`;
}
