import model from './model.json' with { type: 'json' };

/** A measure that is left out is 0. */
export type Features = Map<string, number>;

/** A score, or a test of one feature with the trees for up to its threshold and above it. */
export type Tree = number | [feature: number, threshold: number, low: Tree, high: Tree];

/** `npm run train:import` writes it. */
export interface Model {
  features: string[];
  trees: Tree[];
}

/** What the trees correct: a plain mark that explains the text is likelier than an edit of it. */
export function priorOf(features: Features): number {
  const [mark = 0, covered = 0, kept = 0, edited = 0] = [
    'least strength',
    'covered places',
    'kept',
    'variant',
  ].map((name) => features.get(name));
  return 3 * mark + 2 * covered + 2 * kept - edited - 8;
}

/** The logarithm of a reading's odds against there being no right one. */
export function scoreOf(features: Features): number {
  const { features: names, trees } = model as Model;
  const values = names.map((name) => features.get(name) || 0);
  function leafOf(tree: Tree): number {
    return typeof tree === 'number' ? tree : leafOf(tree[(values[tree[0]] ?? 0) > tree[1] ? 3 : 2]);
  }
  return trees.reduce((sum: number, tree) => sum + leafOf(tree), priorOf(features));
}
