import type { Node, Summary } from './node.ts';
import { print } from './print.ts';
import type { Site } from './walk.ts';

export function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return ((mixed ^ (mixed >>> 15)) + 1) | 0;
}

export function hashOf(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return hash;
}

/** Whether the names in this kid are given values, and not read. */
function binds({ kind, op }: Node, kid: Node, index: number): boolean {
  if (kid.kind === 'member' || kid.kind === 'assign') return false;
  return (
    kind === 'params' || kind === 'declare' || (index === 0 && (op === '=' || kind === 'each'))
  );
}

export function summaryOf(node: Node): Summary {
  if (node.summary) return node.summary;
  const { kind, op, kids } = node;
  const label = mix(hashOf(kind), hashOf(op));
  const summary = { hash: label, label, reads: 0, writes: 0, literals: 0 };
  if (kids.length === 0) {
    summary.hash = mix(label, hashOf(print(node)));
    if (kind === 'name') summary.reads = 1 << summary.hash;
    else summary.literals = 1 << summary.hash;
  }
  for (let index = 0; index < kids.length; index++) {
    const kid = kids[index] as Node;
    const { hash, reads, writes, literals } = summaryOf(kid);
    summary.hash = mix(summary.hash, hash);
    summary.literals |= literals;
    summary.writes |= writes;
    if (binds(node, kid, index)) summary.writes |= reads;
    else summary.reads |= reads;
  }
  node.summary = summary;
  return summary;
}

/** For each site in order, what the rest of the tree reads, writes and spells out. */
export function surroundingsOf(sites: readonly Site[]): Summary[] {
  const all: Summary[] = sites.map(() => ({ hash: 0, label: 0, reads: 0, writes: 0, literals: 0 }));
  for (const { node, kids, order } of sites) {
    // One pass hands each kid what stands before it, and another what stands after it.
    for (const step of [1, -1]) {
      let { reads, writes, literals } = all[order] as Summary;
      for (let index = step > 0 ? 0 : kids.length - 1; index in kids; index += step) {
        const kid = kids[index] as Site;
        const [outside, own] = [all[kid.order] as Summary, summaryOf(kid.node)];
        outside.reads |= reads;
        outside.writes |= writes;
        outside.literals |= literals;
        if (binds(node, kid.node, index)) writes |= own.reads;
        else reads |= own.reads;
        writes |= own.writes;
        literals |= own.literals;
      }
    }
  }
  return all;
}
