const OWN = /^(INPUT_|AGENT_CARD_HEADERS$|ACTIONS_\w*TOKEN|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/i;

/** Our inputs and credentials, and the files through which a step speaks to the runner. No user's command gets them. */
export const isOwnVariable = (name: string): boolean => OWN.test(name);
