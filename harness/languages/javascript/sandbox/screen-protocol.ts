import { toSource, type Value } from '../../../values/value.ts';
import type { Outcome } from '../../outcome.ts';
import type { RunSettings } from './protocol.ts';

/** The functions that metered code calls: for a round of a loop, and around a function's body. */
export const METER = { step: '$$step', enter: '$$enter', leave: '$$leave' } as const;

/** Loop rounds and calls, and the deepest nesting of calls. */
export interface Effort {
  steps: number;
  depth: number;
}

export interface ScreenCase {
  id: number;
  /** As a job takes it: a function's inputs, or a program's standard input and arguments. */
  input: Value[];
  limit: Effort;
  outputBytes: number;
}

/** An outcome known to be right for a case, with a bit for each way to read it in which it is. */
export type Acceptance = [id: number, fingerprint: Fingerprint, forms: number];

export interface ScreenScript {
  /** A function is the value of this. */
  code: string;
  /** As in a function job. A full program has none. */
  caller?: string;
  /** The share of each case's steps that it may take, if not all. */
  allowance?: number;
}

/** What is the same for every script of one screener. Without a `platform`, each script's words suggest one. */
export interface ScreenSettings extends RunSettings {
  /** Whether a program may end by throwing. */
  mayCrash: boolean;
}

/** Which cases to run, and how. */
export interface ScreenPlan {
  /** The cases that run one after another, once the script has loaded. */
  together: number[];
  /** The cases that also run as the first call after loading. */
  alone: number[];
  /** `first` stops at an outcome that is not known to be right; `all` collects them. */
  unknowns: 'first' | 'all';
  /** Report the effort of each case, in a realm that no other script has touched. */
  careful?: boolean;
  timeoutMs: number;
}

/** Runs many scripts in one realm, each until it first goes wrong. */
export interface ScreenRequest {
  type: 'screen';
  settings: ScreenSettings;
  plan: ScreenPlan;
  scripts: ScreenScript[];
  /** The child keeps these for later requests. */
  cases: ScreenCase[];
  accepted: Acceptance[];
  /** Reply after each script, so that a crash can be pinned on one. */
  oneByOne: boolean;
}

export interface Screened {
  /** Where it faulted, or no one reading fitted any more. */
  failedAt?: number;
  unknown?: [id: number, outcome: Outcome][];
  /** The readings in which all its known outcomes are right. */
  forms: number;
  used?: string[];
  /** The largest share of a case's steps that it took. */
  strain?: number;
  /** For a careful run. */
  efforts?: Effort[];
  elapsedMs?: number;
}

export interface ScreenReply {
  type: 'screened';
  results: Screened[];
}

export const ANY_FORM = 2 ** 30 - 1;

export type Fingerprint = string | number | boolean | bigint | undefined;

/** Equal for outcomes that a judge cannot tell apart. */
export function fingerprintOf(outcome: Outcome): Fingerprint {
  const { value, printed, exitStatus, fault, stopped } = outcome;
  if (printed === undefined && exitStatus === undefined && !fault && typeof value !== 'object') {
    return value;
  }
  return `\0${toSource(value)}\0${exitStatus}\0${fault?.kind}\0${stopped}\0${printed}`;
}
