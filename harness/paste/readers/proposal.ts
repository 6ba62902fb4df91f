import type { Choice, LineRange, PasteOptions } from '../reading.ts';
import type { Line } from '../text/lines.ts';
import type { Outline } from '../text/outline.ts';

/** A case that has been found, and is still text. */
export interface RawCase {
  lines: Line[];
  /** One cell, or several where the layout itself parts the inputs. */
  inputs: string[];
  output: string;
  /** The function that the case calls, whose arguments are the one cell. */
  callee?: string;
  /** What a header calls the inputs. */
  names?: string[];
  /** Why the case cannot be used, though it is part of the list. */
  fault?: string;
}

/** What a reader makes of some lines. Proposals may overlap. */
export interface Proposal {
  /** Completes "It reads these lines as". */
  layout: string;
  /** From 0 to 1: how rarely one such case appears by accident. */
  strength: number;
  cases: RawCase[];
  /** Headers and labels, which the layout explains and no case holds. */
  frame?: Line[];
  choices?: Choice[];
  kind?: 'sequence' | 'members' | 'fixed output';
  /** Whether a cell that is unlike the rest of its column is kept as text. */
  isLenient?: boolean;
  /** The proposals that this one unites. */
  parts?: Proposal[];
  /** Which of its layout's several readings this is, such as the columns that it takes. */
  variant?: string;
}

/** Pure: it claims no line, and knows of no other reader. */
export type Reader = (outline: Outline, options: PasteOptions) => Proposal[];

export function linesOf({ cases, frame = [] }: Proposal): Line[] {
  return [...cases.flatMap((raw) => raw.lines), ...frame];
}

export function rangeOf(lines: Line[]): LineRange {
  const last = lines.at(-1);
  return { line: lines[0]?.number ?? 0, lastLine: last?.lastNumber ?? last?.number ?? 0 };
}
