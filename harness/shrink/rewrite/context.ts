import type { Freedom } from '../../judge/arrangements.ts';
import type { Convention } from '../../languages/convention.ts';
import type { SequenceWay } from '../../workspace/challenge.ts';
import { NONE, type Node, name, type Of } from '../syntax/node.ts';
import { SHORT_NAMES } from '../syntax/scope.ts';
import { isWithin, type Site, sitesOf } from '../syntax/walk.ts';
import type { Candidate } from './candidate.ts';

/** The conventions that the challenge allows. */
export interface Allowed extends Freedom {
  sequences: readonly SequenceWay[];
}

/** What rules may ask about the whole tree. */
export class Context {
  readonly sites: readonly Site[];
  readonly root: Site;
  readonly convention: Convention;
  /** Nothing where the author has pinned the call. */
  readonly allowed: Allowed | undefined;
  /** The variables that the code itself binds or assigns. */
  readonly variables: readonly Node[];
  private readonly mentionsByName = new Map<string, Site[]>();
  private owners: (Site | undefined)[] | undefined;
  private unused: string[] | undefined;

  constructor({ tree, convention }: Candidate, allowed: Allowed | undefined) {
    this.convention = convention;
    this.allowed = allowed;
    this.sites = sitesOf(tree);
    this.root = this.sites[0] as Site;
    for (const site of this.sites) {
      if (site.node.kind !== 'name') continue;
      const mentions = this.mentionsByName.get(site.node.name);
      if (mentions) mentions.push(site);
      else this.mentionsByName.set(site.node.name, [site]);
    }
    this.variables = [...this.mentionsByName.values()].flatMap(
      (sites) => sites.find(isTarget)?.node ?? [],
    );
  }

  mentions(variable: Node): readonly Site[] {
    return (variable.kind === 'name' && this.mentionsByName.get(variable.name)) || [];
  }

  reads(variable: Node): Site[] {
    return this.mentions(variable).filter((site) => !isTarget(site));
  }

  writes(variable: Node): Site[] {
    return this.mentions(variable).filter(isTarget);
  }

  /** The variables that are not the parameters of some function elsewhere. */
  visibleAt(site: Site): Node[] {
    this.owners ??= this.variables.map((variable) => {
      const bindings = this.writes(variable).map(functionBinding);
      return bindings.find((owner) => owner !== undefined);
    });
    return this.variables.filter((_, index) => isWithin(site, this.owners?.[index] ?? this.root));
  }

  /** The nth name that the code does not use, starting with the preferred one if that is free. */
  fresh(nth = 0, preferred = ''): Of<'name'> {
    if (preferred && !this.mentionsByName.has(preferred)) return name(preferred);
    this.unused ??= SHORT_NAMES.filter((each) => !this.mentionsByName.has(each));
    return name(this.unused[nth] ?? `_${this.mentionsByName.size + nth}`);
  }
}

/** Whether the site is bound or assigned to, so that no other expression can stand there. */
export function isTarget(site: Site): boolean {
  const { parent, index } = site;
  switch (parent?.node.kind) {
    case 'params':
    case 'declare':
    case 'prefix':
    case 'postfix':
      return true;
    case 'assign':
    case 'each':
    case 'function':
    case 'class':
      return index === 0;
    case 'try':
      return index === 1;
    case 'property':
      return index === 1 && isTarget(parent);
    case 'array':
    case 'object':
    case 'spread':
      return isTarget(parent);
    default:
      return false;
  }
}

/** Whether a statement may stand at the site. */
export function takesStatement({ parent, index }: Site): boolean {
  switch (parent?.node.kind) {
    case 'program':
    case 'body':
    case 'block':
    case 'eval':
    case 'label':
      return true;
    case 'sequence':
      return takesStatement(parent);
    case 'if':
    case 'case':
      return index > 0;
    case 'for':
    case 'each':
    case 'while':
    case 'with':
      return index === parent.kids.length - 1;
    case 'do':
      return index === 0;
    default:
      return false;
  }
}

/** Whether the site is there for its effect alone, or nearly surely so, and can be moved away. */
export function isStep(site: Site): boolean {
  const { parent, index } = site;
  if (!parent) return false;
  const isLast = index === parent.kids.length - 1;
  switch (parent.node.kind) {
    case 'sequence':
      return !isLast || isStep(parent);
    case 'program':
      return !isLast || parent.node.op === '';
    case 'params':
    case 'declare':
      return true;
    case 'for':
      return index !== 1;
    default:
      return takesStatement(site);
  }
}

/** Whether the site is a step, or an argument that is probably there for its effect alone. */
export function isSpare(site: Site): boolean {
  return isStep(site) || (site.parent?.node.kind === 'call' && site.index > 1);
}

/** Whether only the truth of the site's value is likely to count. */
export function isTest({ parent, index }: Site): boolean {
  const { kind, op } = parent?.node ?? NONE;
  if (kind === 'for') return index === 1;
  return (
    index === 0 &&
    (kind === 'conditional' || kind === 'if' || kind === 'while' || op === '&&' || op === '!')
  );
}

/** The function that has this name among its parameters. */
function functionBinding(site: Site): Site | undefined {
  if (!site.parent || !isTarget(site)) return undefined;
  return site.parent.node.kind === 'params' ? site.parent.parent : functionBinding(site.parent);
}

export function isPropertyName({ node, parent, index }: Site): boolean {
  if (node.kind !== 'string' || !parent) return false;
  const { kind } = parent.node;
  return kind === 'member'
    ? index === 1
    : (kind === 'property' || kind === 'method') && index === 0;
}

/** Whether any expression could stand at the site and be more than noise. */
export function isValue(site: Site): boolean {
  const kind = site.parent?.node.kind;
  const isCallee = (kind === 'call' || kind === 'new') && site.index === 0;
  const isChunk = kind === 'template' && site.index % 2 === 0;
  return !isCallee && !isChunk && kind !== 'tagged' && !isTarget(site) && !isPropertyName(site);
}
