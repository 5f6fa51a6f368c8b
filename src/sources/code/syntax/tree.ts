// Parses with tree-sitter and copies the tree out of WebAssembly, so that it can be deleted at once.
import { Language, Parser, type Tree } from 'web-tree-sitter';
import { memo, once } from '../../../util/collections.js';
import { wasmPath } from '../wasm.cjs';
import type { SourceSpan } from './form.js';

export type Grammar = 'python' | 'typescript' | 'tsx' | 'go' | 'java' | 'c-sharp';

/** Deeper nodes are cut off, so that the recursive steps that follow cannot overflow the stack. */
const MAX_DEPTH = 300;
const MAX_FAULTS = 100;
const MAX_PARSE_MS = 5000;

export class SyntaxNode implements SourceSpan {
  /** With keywords and punctuation, without comments. */
  readonly children: SyntaxNode[] = [];
  /** It is a syntax error, or one of its own children is. */
  broken = false;

  constructor(
    private readonly source: string,
    public type: string,
    readonly field: string | null,
    readonly named: boolean,
    readonly start: number,
    readonly end: number,
  ) {}

  get text(): string {
    return this.source.slice(this.start, this.end);
  }

  get parts(): SyntaxNode[] {
    return this.children.filter((child) => child.named);
  }

  get first(): SyntaxNode | undefined {
    return this.children.find((child) => child.named);
  }

  get last(): SyntaxNode | undefined {
    return this.children.findLast((child) => child.named);
  }

  get(field: string): SyntaxNode | undefined {
    return this.children.find((child) => child.field === field);
  }

  getAll(field: string): SyntaxNode[] {
    return this.children.filter((child) => child.field === field);
  }

  textOf(field: string): string {
    return this.get(field)?.text ?? '';
  }

  find(type: string): SyntaxNode | undefined {
    return this.children.find((child) => child.type === type);
  }

  findAll(type: string): SyntaxNode[] {
    return this.children.filter((child) => child.type === type);
  }

  /** The first named child after a token. */
  after(token: string): SyntaxNode | undefined {
    const index = this.children.findIndex((child) => child.type === token);
    return index < 0 ? undefined : this.children.slice(index + 1).find((child) => child.named);
  }

  /** The source between two offsets. */
  slice(start: number, end: number): string {
    return this.source.slice(Math.max(0, start), end);
  }
}

export interface ParseFault extends SourceSpan {
  /** The expression or statement that the error spoils. */
  within: SourceSpan;
}

export interface ParsedSource {
  root: SyntaxNode;
  faults: ParseFault[];
  /** Some of it is nested too deeply to be kept. */
  isCutOff: boolean;
}

const start = once(() => Parser.init({ locateFile: () => wasmPath('web-tree-sitter.wasm') }));
const parsers = new Map<Grammar, Promise<Parser>>();

async function loadParser(grammar: Grammar): Promise<Parser> {
  await start();
  const language = await Language.load(wasmPath(`tree-sitter-${grammar}.wasm`));
  return new Parser().setLanguage(language);
}

const HOLDS_STATEMENTS =
  /^(?:module|program|source_file|compilation_unit|statement_list|declaration_list|\w*block|\w+_body)$/;

function copyTree(tree: Tree, source: string): ParsedSource {
  const cursor = tree.walk();
  const faults: ParseFault[] = [];
  const ancestors: SyntaxNode[] = [];
  let isCutOff = false;
  const current = () =>
    new SyntaxNode(
      source,
      cursor.nodeType,
      cursor.currentFieldName,
      cursor.nodeIsNamed,
      cursor.startIndex,
      cursor.endIndex,
    );

  function attach(node: SyntaxNode, parent: SyntaxNode): void {
    if (node.type.endsWith('comment')) return;
    if (node.type === 'ERROR' || (node.start === node.end && cursor.nodeIsMissing)) {
      node.broken = true;
      parent.broken ||= !HOLDS_STATEMENTS.test(parent.type);
      const { start, end } = parent.broken ? parent : node;
      // The name of what is called stands before its arguments.
      const from =
        parent.broken && /argument|literal_value|initializer/.test(parent.type) ? ancestors.at(-2) : undefined;
      if (faults.length < MAX_FAULTS)
        faults.push({ start: node.start, end: node.end, within: { start: from?.start ?? start, end } });
    }
    parent.children.push(node);
  }

  const root = current();
  if (root.type === 'ERROR')
    faults.push({ start: root.start, end: root.end, within: { start: root.start, end: root.end } });
  for (let node = root; ; ) {
    if (ancestors.length >= MAX_DEPTH) {
      node.type = 'too_deep';
      isCutOff = true;
    }
    if (node.type !== 'too_deep' && node.named && cursor.gotoFirstChild()) ancestors.push(node);
    else {
      while (ancestors.length > 0 && !cursor.gotoNextSibling()) {
        cursor.gotoParent();
        ancestors.pop();
      }
    }
    const parent = ancestors.at(-1);
    if (!parent) break;
    node = current();
    attach(node, parent);
  }
  cursor.delete();
  return { root, faults, isCutOff };
}

/** Undefined when parsing takes too long. */
export async function parseSource(grammar: Grammar, source: string): Promise<ParsedSource | undefined> {
  const parser = await memo(parsers, grammar, () => loadParser(grammar));
  const deadline = performance.now() + MAX_PARSE_MS;
  const tree = parser.parse(source, null, { progressCallback: () => performance.now() > deadline });
  if (!tree) {
    parser.reset();
    return undefined;
  }
  try {
    return copyTree(tree, source);
  } finally {
    tree.delete();
  }
}
