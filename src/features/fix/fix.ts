import { idOf } from '../../core/card/loaded.js';
import { Refusal } from '../../core/edit/edits.js';
import { remediesOf } from '../../core/edit/remedies-of.js';
import type { Report, Waiver } from '../../core/report/types.js';
import type { CheckedTree, WorkingTreeOptions } from '../check/types.js';
import { openWorkingTree } from '../check/working-tree.js';
import { Editor } from './editor.js';

export interface Fix {
  editor: Editor;
  /** The check with the drafts in place. */
  report: Report;
  cleared: Waiver[];
  /** Why the config cannot be edited. */
  configRefusal?: string;
}

/** One edit can uncover the need for another: a skill that is now deprecated has its sunset judged. */
const MOST_ROUNDS = 3;

const draftRemedies = (editor: Editor, { report, texts, config }: CheckedTree): Promise<boolean> =>
  editor.apply(
    report.cards.map((card) => ({ card, texts: texts.get(idOf(card)) ?? {}, remedies: remediesOf(card, config) })),
  );

async function draftConfig(
  { drafts }: Editor,
  { baseConfig }: CheckedTree,
  today: string,
): Promise<Pick<Fix, 'cleared' | 'configRefusal'>> {
  if (!baseConfig?.includes('waivers')) return { cleared: [] };
  const { clearSpentWaivers } = await import('./spent-waivers.js');
  try {
    return { cleared: await clearSpentWaivers(drafts, baseConfig, today) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { cleared: [], configRefusal: error.message };
  }
}

/** Drafts every edit that the check asks for and that needs no person. It saves nothing. */
export async function draftFix(options: WorkingTreeOptions): Promise<Fix> {
  const check = await openWorkingTree(options);
  let checked = await check();
  const editor = new Editor(checked.root, {
    configFile: options.configFile && checked.configFile,
    cards: options.cards,
  });
  const config = await draftConfig(editor, checked, options.today);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    options.progress?.('Editing cards');
    if (!(await draftRemedies(editor, checked))) break;
    checked = await check(editor.drafts.pending);
  }
  return { editor, report: checked.report, ...config };
}
