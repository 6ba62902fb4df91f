import { reportGrowth } from './growth.ts';
import { readQuestions } from './labels.ts';
import { GRADES, type Grade, grade, gradeQuestion, isFailure, readCorpus } from './score.ts';

type Graded = { given: Grade; listsCases: boolean };

function report(graded: Graded[], title: string): void {
  for (const listsCases of [true, false]) {
    const group = graded.filter((it) => it.listsCases === listsCases);
    console.log(`\n${group.length} ${title} that list ${listsCases ? 'cases' : 'none'}:`);
    for (const each of GRADES) {
      const count = group.filter(({ given }) => given === each).length;
      if (count > 0)
        console.log(`  ${each}: ${count} (${Math.round((100 * count) / group.length)}%)`);
    }
  }
}

function scoreCorpus(file: string | URL): void {
  const graded = readCorpus(file).map((sample) => {
    const given = grade(sample);
    if (isFailure(sample, given)) console.log(`${sample.name}: ${given}`);
    return { given, listsCases: sample.cases.length > 0 };
  });
  report(graded, 'questions');
}

function scoreHeldBack(file: string): void {
  const graded = readQuestions(file)
    .filter(({ isHeldBack }) => isHeldBack)
    .map((it) => ({ given: gradeQuestion(it), listsCases: it.label.lists.length > 0 }));
  report(graded, 'held-back questions');
}

const [first, second] = process.argv.slice(2);
if (first === '--held-back' && second) scoreHeldBack(second);
else scoreCorpus(first ?? new URL('corpus.yaml', import.meta.url));
if (!first) reportGrowth();
