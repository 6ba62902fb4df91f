import { conventionKey } from '../rewrite/candidate.ts';
import { editsOf, type Move } from '../rewrite/moves.ts';
import type { Rule } from '../rewrite/rule.ts';
import { NONE, type Node, type Summary } from '../syntax/node.ts';
import { hashOf, mix, summaryOf } from '../syntax/summary.ts';
import type { Site } from '../syntax/walk.ts';
import type { SearchConfig } from './config.ts';

/** Tables are indexed by the top bits of a hash. */
const TABLE_BITS = 19;
/** What is remembered of a move: nothing, that it last passed, or from here up its failures in a row. */
const [PASSED, FAILED, MOST_FAILED] = [1, 2, 5];
const [FATAL_LOSS, UNKNOWN_LOSS] = [-1, -2];

/** A move, with what can be said of it before its tree is built. */
export interface Prospect {
  move: Move;
  growth: number;
  /** The estimated chance that it passes. */
  chance: number;
  /** The log-odds that are assumed before any learning. */
  prior: number;
  features: number[];
  /** Equal for the same change of the same text. */
  edit: number;
  /** Equal for the same change at the same place, even after edits further inside. */
  place: number;
}

function slotOf(hash: number): number {
  return hash >>> (32 - TABLE_BITS);
}

function countBits(word: number, most: number): number {
  let count = 0;
  for (let rest = word; rest !== 0 && count < most; rest &= rest - 1) count++;
  return count;
}

/** What the code would lose. A variable that is read but no longer set is nearly always fatal. */
function lossOf(before: Summary, after: Summary, outside: Summary): number {
  const reads = outside.reads | after.reads;
  const unset = before.writes & ~after.writes;
  if (unset & ~outside.writes & reads) return FATAL_LOSS;
  const unread = countBits(before.reads & ~reads, 2);
  const unspelled = countBits(before.literals & ~after.literals & ~outside.literals, 3);
  return (unset & reads ? 16 : 0) + 4 * unread + unspelled;
}

/** Tells the replacements of one place apart, whatever is inside their parts. */
function outlineOf(node: Node): number {
  const { hash, label } = summaryOf(node);
  if (node.kids.length === 0) return hash;
  let outline = label;
  for (const kid of node.kids)
    outline = mix(outline, kid.kids.length === 0 ? summaryOf(kid).hash : summaryOf(kid).label);
  return outline;
}

/** A site by its parent's text and its index there. */
function exactly({ parent, index }: Site): number {
  return mix(summaryOf(parent?.node ?? NONE).hash, index);
}

/** A site by what it and its parent were before any edits inside them. */
function lineageOf({ node, parent, index }: Site): number {
  const first = (each: Node): number => summaryOf(each.origin ?? each).hash;
  return mix(mix(first(parent?.node ?? NONE), index), first(node));
}

/**
 * Predicts which moves pass on this solution, since running them is the main cost. It is a logistic
 * regression on hashed features, trained by AdaGrad on every result as the search goes.
 */
export class PassModel {
  private readonly weights = new Float32Array(2 ** TABLE_BITS);
  private readonly squaredErrors = new Float32Array(2 ** TABLE_BITS);
  private readonly history = new Uint8Array(2 ** TABLE_BITS);
  private readonly ruleIds = new Map<Rule, number>();
  private readonly config: SearchConfig;

  constructor(rules: readonly Rule[], config: SearchConfig) {
    this.config = config;
    for (const rule of rules) this.ruleIds.set(rule, hashOf(rule.name));
  }

  /** `outside` sums up the tree around the move's site. */
  assess(move: Move, growth: number, outside: Summary): Prospect {
    const { rule, site, rewrite } = move;
    const id = this.ruleIds.get(rule) ?? 0;
    const blind = Number(rule.reach === 'blind');
    const before = summaryOf(site.node);
    const slot = mix(summaryOf(site.parent?.node ?? NONE).label, site.index);
    const spot = mix(id, lineageOf(site));
    let [edit, place, to] = [mix(mix(id, slot), before.hash), spot, 0];
    for (const [target, replacement = NONE] of editsOf(move)) {
      const after = summaryOf(replacement);
      const isElsewhere = target !== site;
      edit = mix(isElsewhere ? mix(edit, exactly(target)) : edit, after.hash);
      place = mix(isElsewhere ? mix(place, lineageOf(target)) : place, outlineOf(replacement));
      if (to === 0 || isElsewhere) to = after.label;
    }
    if ('tree' in rewrite) edit = place = mix(edit, hashOf(conventionKey(rewrite.convention)));
    const loss = 'kind' in rewrite ? lossOf(before, summaryOf(rewrite), outside) : UNKNOWN_LOSS;
    const scale = Math.sign(growth) * (32 - Math.clz32(Math.abs(growth)));
    const [ofEdit = 0, ofPlace = 0] = [this.history[slotOf(edit)], this.history[slotOf(place)]];
    const features = [
      id,
      mix(mix(id, before.label), to),
      mix(id, scale),
      mix(mix(id, slot), to),
      2 * loss + blind,
      2 * ofEdit + blind,
      2 * ofPlace + blind,
      spot,
    ].map((value, index) => mix(mix(0, index), value));
    const { blindLogit, doomedLogit } = this.config;
    const prior = blind * blindLogit + (ofEdit >= FAILED || loss === FATAL_LOSS ? doomedLogit : 0);
    return { move, growth, chance: this.chanceOf(features, prior), prior, features, edit, place };
  }

  reassess(prospect: Prospect): void {
    prospect.chance = this.chanceOf(prospect.features, prospect.prior);
  }

  private chanceOf(features: readonly number[], prior: number): number {
    let logit = prior;
    for (const feature of features) logit += this.weights[slotOf(feature)] as number;
    return 1 / (1 + Math.exp(-logit));
  }

  learn({ prior, features, edit, place }: Prospect, passed: boolean): void {
    const { weights, squaredErrors, history } = this;
    // Earlier results of the same batch have moved the weights since it was assessed.
    const error = Number(passed) - this.chanceOf(features, prior);
    for (const feature of features) {
      const index = slotOf(feature);
      const squared = (squaredErrors[index] as number) + error * error;
      squaredErrors[index] = squared;
      weights[index] =
        (weights[index] as number) + (this.config.learningRate * error) / Math.sqrt(1 + squared);
    }
    for (const key of [edit, place]) {
      const index = slotOf(key);
      const failures = Math.max(FAILED, (history[index] as number) + 1);
      history[index] = passed ? PASSED : Math.min(MOST_FAILED, failures);
    }
  }
}
