import { type Kind, NONE, type Node, type Of, withKid, withKids } from './node.ts';

/** A node with its place in a tree. One node may stand in several places. */
export interface Site<At extends Node = Node> {
  readonly node: At;
  readonly parent: Site | undefined;
  /** Which of its parent's kids it is. */
  readonly index: number;
  /** Its position among all sites. Its descendants follow it, up to `end`. */
  readonly order: number;
  end: number;
  readonly kids: Site[];
}

export type SiteOf<Wanted extends Kind> = Site<Of<Wanted>>;

/** Puts a node in a site's place, or removes the site. */
export type Edit = readonly [site: Site, replacement: Node | undefined];

/** Every place in the tree, in source order, parents first. */
export function sitesOf(root: Node): Site[] {
  const sites: Site[] = [];
  function visit(node: Node, parent: Site | undefined, index: number): Site {
    const site: Site = { node, parent, index, order: sites.length, end: 0, kids: [] };
    sites.push(site);
    for (const kid of node.kids) site.kids.push(visit(kid, site, site.kids.length));
    site.end = sites.length;
    return site;
  }
  visit(root, undefined, 0);
  return sites;
}

export function isAt<Wanted extends Kind>(site: Site, kind: Wanted): site is SiteOf<Wanted> {
  return site.node.kind === kind;
}

export function isWithin(site: Site, ancestor: Site): boolean {
  return site.order >= ancestor.order && site.order < ancestor.end;
}

/** The nearest proper ancestor that passes the test. */
export function enclosing(site: Site, test: (node: Node) => boolean): Site | undefined {
  let at = site.parent;
  while (at && !test(at.node)) at = at.parent;
  return at;
}

/** The site's whole tree, with another node in its place. */
export function replaceAt(site: Site, replacement: Node): Node {
  let node = replacement;
  for (let at = site; at.parent; at = at.parent) node = withKid(at.parent.node, at.index, node);
  return node;
}

const CLOSES_GAPS = new Set(['params', 'call', 'new', 'declare', 'array', 'object']);

/** The node at `top` after several edits below it. An edit hides any edits inside its site. */
export function applyEdits(top: Site, edits: readonly Edit[]): Node {
  function rebuild(site: Site, near: readonly Edit[]): Node | undefined {
    let inner: Edit[] | undefined;
    for (const edit of near) {
      if (edit[0] === site) return edit[1];
      if (!isWithin(edit[0], site)) continue;
      inner ??= [];
      inner.push(edit);
    }
    if (!inner) return site.node;
    const kids = site.kids.map((kid) => rebuild(kid, inner));
    const kept = CLOSES_GAPS.has(site.node.kind) ? kids.filter((kid) => kid !== undefined) : kids;
    return withKids(
      site.node,
      kept.map((kid) => kid ?? NONE),
    );
  }
  return rebuild(top, edits) ?? NONE;
}

export function contains(node: Node, test: (node: Node) => boolean): boolean {
  if (test(node)) return true;
  for (const kid of node.kids) if (contains(kid, test)) return true;
  return false;
}

export function collect(node: Node, test: (node: Node) => boolean, found: Node[] = []): Node[] {
  if (test(node)) found.push(node);
  for (const kid of node.kids) collect(kid, test, found);
  return found;
}

/** The nodes of one kind, in source order. */
export function allOf<Wanted extends Kind>(kind: Wanted, node: Node): Of<Wanted>[] {
  return collect(node, (each) => each.kind === kind) as Of<Wanted>[];
}

/** Maps the kids, and keeps the node itself, with its caches, when none of them changes. */
export function mapKids(node: Node, change: (kid: Node, index: number) => Node): Node {
  let kids: Node[] | undefined;
  for (let index = 0; index < node.kids.length; index++) {
    const kid = node.kids[index] as Node;
    const changed = change(kid, index);
    if (changed === kid) continue;
    kids ??= node.kids.slice();
    kids[index] = changed;
  }
  return kids ? withKids(node, kids) : node;
}

/** Replaces, from the top down, each node for which `change` gives another. */
export function transform(node: Node, change: (node: Node) => Node | undefined): Node {
  return change(node) ?? mapKids(node, (kid) => transform(kid, change));
}

/** Changes each node from the bottom up, so that `change` sees kids that are already changed. */
export function transformUp(node: Node, change: (node: Node) => Node): Node {
  return change(mapKids(node, (kid) => transformUp(kid, change)));
}
