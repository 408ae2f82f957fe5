import { Composer, type CST, type ErrorCode, Lexer, type ParsedNode, Parser } from "yaml";
import { inert } from "../base/words.ts";
import type { Page } from "./page.ts";

const MAX_DEPTH = 50;

/** Refuses a file for what stands at an offset. */
export type Complain = (offset: number, clause: string) => never;

interface Fault {
  readonly code: ErrorCode;
  readonly message: string;
  readonly offset: number;
}

/** Parses YAML, of which JSON is a part. Every value stays text: its field knows whether 007 is a number. */
export function parseYaml(page: Page, complain: Complain): ParsedNode | null {
  // The parser's own search for repeated keys takes minutes over a large file.
  const composer = new Composer({ schema: "failsafe", uniqueKeys: false, keepSourceTokens: true });
  const stop = (fault: Fault): never => complain(fault.offset, explain(fault, page));
  stopAtFirstError(composer, stop);
  let contents: ParsedNode | null = null;
  for (const document of composer.compose(tokensOf(page.text, complain), true, page.text.length)) {
    const [error] = document.errors;
    if (error) stop({ code: error.code, message: error.message, offset: error.pos[0] });
    if (!document.contents || document.contents.range[0] === document.contents.range[1]) continue;
    if (contents)
      complain(document.range[0], 'a second document starts here: list several characters under "party"');
    contents = document.contents;
  }
  return contents;
}

/** Left to itself, the composer collects every error, which takes many seconds over a megabyte of nonsense. */
function stopAtFirstError(composer: Composer, stop: (fault: Fault) => never): void {
  let first: Fault | undefined;
  const onError = (
    at: number | number[] | { offset: number },
    code: ErrorCode,
    message: string,
    warning?: boolean,
  ): void => {
    if (warning) return;
    // What is thrown here comes back as an error of each enclosing list or group.
    first ??= {
      code,
      message,
      offset: typeof at === "number" ? at : Array.isArray(at) ? (at[0] ?? 0) : at.offset,
    };
    stop(first);
  };
  Object.assign(composer, { onError });
}

function* tokensOf(text: string, complain: Complain): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === "error") return;
    }
    if (parser.stack.length > MAX_DEPTH)
      complain(parser.offset, `lists and groups are nested more than ${MAX_DEPTH} deep`);
  }
  yield* parser.end();
}

function explain({ code, message, offset }: Fault, page: Page): string {
  const line = page.text.slice(page.lineStart(offset), page.lineEnd(offset));
  if (code === "TAB_AS_INDENT" || /^ *\t/.test(line))
    return "tabs and spaces are mixed in the indentation: use spaces";
  if (line.startsWith("```")) return "remove the lines of ``` around the text";
  if (/^\s*\/[/*]/.test(line)) return "a comment starts with #";
  if (/^(<{7}|={7}|>{7})/.test(line)) return "a merge conflict is left in the file";
  if (/^[ -]*[\p{L}_][\p{L}\d_-]*(:[^\s]| ?=)/u.test(line))
    return 'write a colon and a space after each key, as in "key: 3"';
  if (/closing .?quote/.test(message)) return "a quotation mark is never closed";
  if (/end with a [\]}]/.test(message)) return "a bracket or brace is never closed";
  if (code === "BAD_INDENT") return "this line does not line up with the others of its list or group";
  if (code === "BLOCK_AS_IMPLICIT_KEY") {
    return "either text that holds a colon needs quotation marks, or the next line is indented too far";
  }
  if (code === "MULTILINE_IMPLICIT_KEY" || /^Implicit map keys/.test(message)) {
    return 'this line needs a key and a colon, as in "key: 3"';
  }
  const detail = inert(message).slice(0, 100);
  return `this is neither YAML nor JSON (${detail})`;
}
