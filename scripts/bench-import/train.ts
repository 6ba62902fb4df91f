import { writeFileSync } from 'node:fs';
import { packagePath } from '../../harness/package-root.ts';
import { boost } from './boosting.ts';
import { groupsOf, writtenGroups } from './examples.ts';
import { readQuestions } from './labels.ts';

const questions = process.argv[2]
  ? readQuestions(process.argv[2]).filter((it) => !it.isHeldBack)
  : [];
if (questions.length === 0) {
  console.error(
    'No labelled question was given. See "Training" in docs/import.md for the file to name.',
  );
  process.exit(2);
}
const model = boost([...questions.flatMap(groupsOf), ...writtenGroups()]);
writeFileSync(packagePath('harness/paste/choose/model.json'), `${JSON.stringify(model)}\n`);
console.log(
  `Trained ${model.trees.length} trees on ${questions.length} questions and the written texts.`,
);
