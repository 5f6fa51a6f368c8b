import { HEADERS_VARIABLE, readCredentials } from '../features/watch/credentials.js';
import { LOCK_PATH } from '../features/watch/lock-path.js';
import { hasPrivateParts } from '../features/watch/pin-url.js';
import { addPin, removePin } from '../features/watch/pins.js';
import type { Pin } from '../features/watch/types.js';
import { shownUrl } from '../io/http/address.js';
import { DEFAULT_TIMEOUT_SECONDS } from '../io/http/get.js';
import { enclosingRepository } from '../io/paths.js';
import { quote, quoteList } from '../util/quote.js';
import { defineCommand, EXIT, UsageError } from './command.js';
import { print, warn, withProgress } from './output.js';
import { timeoutFrom } from './timeout.js';

const useOf = ({ skills, range }: Pin): string =>
  `${skills ? quoteList(skills, 20) : 'all skills'} at ${range ? quote(range) : 'any version'}`;

export default defineCommand({
  operands: ['URL'],
  about: [
    `Records the card of an agent that you call in ${LOCK_PATH}, for \`watch\` to compare with. URL is where the agent is mounted, or the URL of the card itself. Pinning a URL again replaces its entry.`,
    `Credentials come from the variable ${HEADERS_VARIABLE}, with a line such as "https://billing.example.com Authorization: Bearer TOKEN" for each. They are never stored.`,
  ],
  options: {
    skill: { value: 'ID', multiple: true, help: 'A skill that you call (default: all)' },
    range: { value: 'RANGE', help: 'The semver range that you accept (default: any version)' },
    remove: { help: 'Drop the pin' },
    timeout: { value: 'SECONDS', help: `The time to wait for the card (default: ${DEFAULT_TIMEOUT_SECONDS})` },
  },
  examples: ['https://billing.example.com --skill refund --range ^1.2', 'https://billing.example.com --remove'],
  async run({ skill, range, remove, timeout }, [address = '']) {
    const root = enclosingRepository(process.cwd()) ?? process.cwd();
    if (remove) {
      if (skill.length > 0 || range !== undefined)
        throw new UsageError('`--remove` drops the whole pin. To change its skills or range, pin the URL again');
      print(`Dropped the pin of ${quote(await removePin(root, address))}.\n`);
      return EXIT.passed;
    }
    const options = {
      skills: skill.length > 0 ? [...new Set(skill)].sort() : undefined,
      range,
      headersFor: readCredentials(process.env[HEADERS_VARIABLE]),
      timeoutSeconds: timeoutFrom(timeout),
    };
    const { pin, card, replaced } = await withProgress((progress) => {
      progress(`Fetching ${shownUrl(address)}`);
      return addPin(root, address, options);
    });
    const agent = [card.name, card.version?.value].flatMap((text) => (text ? quote(text) : [])).join(' ');
    const before = replaced && useOf(replaced) !== useOf(pin) ? `, in place of ${useOf(replaced)}` : '';
    print(`Pinned ${agent || 'the card'} from ${quote(pin.url)}: ${useOf(pin)}${before}.\n`);
    print(`Commit ${quote(LOCK_PATH)}.\n`);
    if (hasPrivateParts(new URL(address)))
      warn("The URL's login and query may be secret, and are left out: the card is the same without them");
    return EXIT.passed;
  },
});
