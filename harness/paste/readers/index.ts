import { readConnectives } from './connectives.ts';
import { readFields } from './fields.ts';
import { readFixedOutput } from './fixed-output.ts';
import { readHeads } from './heads.ts';
import { readLabels } from './labels.ts';
import { readLooseLabels } from './loose-labels.ts';
import { readMentions } from './mentions.ts';
import { readParagraphs } from './paragraphs.ts';
import type { Reader } from './proposal.ts';
import { readRows } from './rows.ts';
import { readSharedWords } from './shared-words.ts';
import { readArrowParagraphs, readBlockColumns } from './side-by-side.ts';
import { readTerms } from './terms.ts';
import { readTuples } from './tuples.ts';
import { readVerdicts } from './verdicts.ts';

export const READERS: Reader[] = [
  readRows,
  readLabels,
  readVerdicts,
  readFields,
  readConnectives,
  readArrowParagraphs,
  readBlockColumns,
  readHeads,
  readParagraphs,
  readLooseLabels,
  readMentions,
  readSharedWords,
  readTuples,
  readTerms,
  readFixedOutput,
];
