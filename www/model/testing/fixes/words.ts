// Puts what came of the search for a fix into a finding.

import { counted, grouped } from "../../../text/words.ts";
import type { Finding } from "../finding.ts";
import { withFileNames } from "../finding-of.ts";
import type { FixSearch } from "./search.ts";

/** A line that is seen to mend the program says more than any that was found by following it. */
export function withFix(finding: Finding, { fix, tried, total }: FixSearch): Finding {
  if (!fix) {
    const rest = tried < total ? ` There was no time for ${grouped(total - tried)} more.` : "";
    const noFix = `No fix found among ${counted(tried, "small change")} to the lines that ran.${rest} It may lack a whole test or statement.`;
    return { ...finding, noFix };
  }
  const { words, tested } = finding;
  const place = { file: fix.file, line: fix.line, name: "" };
  const isAsBlamed = words.stack[0]?.file === fix.file && words.stack[0].line === fix.line;
  const mended: Finding["words"] = {
    ...words,
    line: String(fix.line),
    lineDetail: "A small change to this line mends it.",
    stack: isAsBlamed ? words.stack : [place],
    marks: [{ ...place, kind: "fault" }],
  };
  return { ...finding, fix, words: { ...mended, line: withFileNames(mended, tested.main) } };
}
