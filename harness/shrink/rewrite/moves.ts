import type { Kind, Node } from '../syntax/node.ts';
import { applyEdits, type Edit, replaceAt, type Site } from '../syntax/walk.ts';
import type { Candidate } from './candidate.ts';
import { type Context, isTarget } from './context.ts';
import { labelOf } from './functions.ts';
import { compile, type Rewriter } from './pattern.ts';
import type { Rewrite, Rule } from './rule.ts';

/** One proposal of one rule. */
export interface Move {
  rule: Rule;
  site: Site;
  rewrite: Rewrite;
}

const compiled = new WeakMap<Rule, Rewriter[]>();

/** Parsing the patterns is slow, so books share the result. */
function rewritersOf(rule: Rule): Rewriter[] {
  const rewriters = compiled.get(rule) ?? (rule.patterns ?? []).map(compile);
  compiled.set(rule, rewriters);
  return rewriters;
}

/** Finds what a set of rules proposes for a tree. */
export class RuleBook {
  readonly rules: readonly Rule[];
  private readonly coded = new Map<Kind, Rule[]>();
  /** Patterns by kind of node, then by label; those for any label are under the empty one. */
  private readonly rewriters = new Map<Kind, Map<string, [Rule, Rewriter][]>>();

  constructor(rules: readonly Rule[]) {
    this.rules = rules;
    for (const rule of rules) {
      for (const kind of rule.on ?? []) append(this.coded, kind, rule);
      for (const rewriter of rewritersOf(rule)) {
        for (const kind of rewriter.kinds) {
          const byLabel = this.rewriters.get(kind) ?? new Map();
          this.rewriters.set(kind, byLabel);
          append(byLabel, rewriter.label ?? '', [rule, rewriter]);
        }
      }
    }
  }

  without(names: readonly string[]): RuleBook {
    return names.length === 0
      ? this
      : new RuleBook(this.rules.filter(({ name }) => !names.includes(name)));
  }

  /** Every proposal of the rules that `wanted` lets through at each site. */
  moves(
    context: Context,
    wanted: (rule: Rule, site: Site) => boolean = () => true,
    sites: readonly Site[] = context.sites,
  ): Move[] {
    const moves: Move[] = [];
    const found: Node[] = [];
    for (const site of sites) {
      const { node } = site;
      for (const rule of this.coded.get(node.kind) ?? []) {
        if (!rule.apply || !wanted(rule, site)) continue;
        for (const rewrite of rule.apply(site, context)) moves.push({ rule, site, rewrite });
      }
      const byLabel = this.rewriters.get(node.kind);
      if (!byLabel || (node.kind !== 'member' && isTarget(site))) continue;
      const label = labelOf(node);
      for (const group of [byLabel.get(''), label === '' ? undefined : byLabel.get(label)]) {
        for (const [rule, rewriter] of group ?? []) {
          if (!wanted(rule, site)) continue;
          rewriter.rewrite(node, context, found);
          if (found.length === 0) continue;
          for (const rewrite of found.splice(0)) moves.push({ rule, site, rewrite });
        }
      }
    }
    return moves;
  }
}

function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** A move as edits, without any change of convention. */
export function editsOf({ site, rewrite }: Move): readonly Edit[] {
  if ('tree' in rewrite) return [[site, rewrite.tree]];
  return 'kind' in rewrite ? [[site, rewrite]] : rewrite;
}

/** The candidate after a move. */
export function play({ site, rewrite }: Move, { root, convention }: Context): Candidate {
  if ('tree' in rewrite) return rewrite;
  return {
    tree: 'kind' in rewrite ? replaceAt(site, rewrite) : applyEdits(root, rewrite),
    convention,
  };
}
