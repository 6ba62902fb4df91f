import type { Context } from '../rewrite/context.ts';
import { editsOf, type Move } from '../rewrite/moves.ts';
import { isAlike, NONE, type Node } from '../syntax/node.ts';
import { applyEdits, type Edit, isWithin, type Site, transform } from '../syntax/walk.ts';
import { sortedBy } from './random.ts';

/** A move as its smallest edits. Two patches can be applied together if they share no claim. */
export interface Patch {
  edits: Edit[];
  /** The sites that it changes or drops, and the names that it brings into use. */
  claims: (Site | string)[];
}

/** Splits an edit wherever the old and the new node differ only in their kids. */
function narrow([site, replacement]: Edit, edits: Edit[]): void {
  const { node, kids } = site;
  if (replacement === node) return;
  if (replacement?.kids.length === kids.length && isAlike(node, replacement))
    for (const kid of kids) narrow([kid, replacement.kids[kid.index]], edits);
  else edits.push([site, replacement]);
}

export function patchOf(move: Move, context: Context): Patch {
  const whole = editsOf(move);
  const patch: Patch = { edits: [], claims: 'tree' in move.rewrite ? [context.root] : [] };
  for (const edit of whole) {
    const isHidden = whole.some(([other]) => other !== edit[0] && isWithin(edit[0], other));
    if (!isHidden) narrow(edit, patch.edits);
  }
  const kept = new Set<Node>();
  function keep(node: Node): void {
    if (node.kind === 'name' && node.name.length < 3 && context.mentions(node).length === 0)
      patch.claims.push(node.name);
    // A root is made after all that is in it.
    if (node.serial <= context.root.node.serial) kept.add(node);
    else node.kids.forEach(keep);
  }
  function claim(site: Site): void {
    patch.claims.push(site);
    if (!kept.has(site.node)) for (const kid of site.kids) if (!kept.has(kid.node)) claim(kid);
  }
  for (const [site, replacement = NONE] of patch.edits) {
    kept.clear();
    keep(replacement);
    claim(site);
  }
  return patch;
}

/** A replacement, with the edits that were made inside the old parts that it reuses. */
function carried(top: Site, replacement: Node, inner: readonly Edit[]): Node {
  const touched = new Map<Node, Site>([[top.node, top]]);
  for (const [site] of inner)
    for (let at = site; at !== top && at.parent; at = at.parent) touched.set(at.node, at);
  return transform(replacement, (node) => {
    const site = touched.get(node);
    if (site) return applyEdits(site, inner);
    return node.serial < top.node.serial ? node : undefined;
  });
}

/** The tree with all the patches applied. One may lie inside a part that another moves. */
export function merged(root: Site, patches: readonly Patch[]): Node {
  const done: Edit[] = [];
  const edits = patches.flatMap((patch) => patch.edits);
  for (const [site, replacement] of sortedBy(edits, ([{ order }]) => -order)) {
    const inner = done.splice(done.findLastIndex(([other]) => !isWithin(other, site)) + 1);
    done.push([
      site,
      replacement && inner.length > 0 ? carried(site, replacement, inner) : replacement,
    ]);
  }
  return applyEdits(root, done);
}
