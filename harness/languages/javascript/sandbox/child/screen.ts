import { compileEagerly, optimizeLate } from '../../optimize-late.ts';
import { guessPlatform, type Platform } from '../../runtime.ts';
import type { Scope } from '../host.ts';
import {
  ANY_FORM,
  type Fingerprint,
  fingerprintOf,
  type ScreenCase,
  type Screened,
  type ScreenReply,
  type ScreenRequest,
  type ScreenScript,
  type ScreenSettings,
} from '../screen-protocol.ts';
import { mayQueueJobs, toLoadable } from './loadable.ts';
import { send } from './pipe.ts';
import { ScreeningRealm } from './screening-realm.ts';
import { finishesWithin } from './time-limit.ts';

/** No script starts later than this after its watchdog. */
const SLICE_MS = 8;
/** A new realm may have to load `Buffer` or the formatter of `console.log`. */
const WARM_UP_MS = 60;
/** Bounds the harm that a script does by changing a built-in. */
const SCRIPTS_A_REALM = 3000;

const cases = new Map<number, ScreenCase>();
const accepted = new Map<number, Map<Fingerprint, number>>();
const realms = new Map<string, ScreeningRealm>();
let current: ScreeningRealm | undefined;
let realmAge = 0;

function realmFor(platform: Platform, scope: Scope, settings: ScreenSettings): ScreeningRealm {
  const key = `${platform} ${scope}`;
  const isExclusive = settings.platform !== undefined;
  current = realms.get(key) ?? new ScreeningRealm({ platform, scope, isExclusive }, settings);
  realms.set(key, current);
  return current;
}

function screenOne(
  { code, caller, allowance = 1 }: ScreenScript,
  { plan, settings }: ScreenRequest,
  result: Screened,
): void {
  const programRole = settings.capture ? 'repl' : 'program';
  const role = caller === undefined ? programRole : 'function';
  const platform = settings.platform ?? guessPlatform(code);
  const loadable = {
    ...toLoadable(code, platform, role),
    // The shrinker wraps loops in `eval`, where the code is in plain sight.
    mayQueueJobs: mayQueueJobs(code.replaceAll('eval(', '')),
    caller,
  };
  const realm = realmFor(platform, loadable.scope, settings);

  let strain = 0;
  function passes(id: number, isFirst: boolean): boolean {
    // Stays set if the watchdog ends the case.
    result.failedAt = id;
    const screenCase = cases.get(id) as ScreenCase;
    const outcome = realm.runCase(loadable, screenCase, isFirst, allowance);
    const effort = realm.effort();
    result.efforts?.push(effort);
    strain = Math.max(strain, effort.steps / screenCase.limit.steps);
    const { fault } = outcome;
    const isExcused = settings.mayCrash && fault?.kind === 'error';
    if (realm.isExhausted() || (fault && !isExcused)) return false;
    const forms = accepted.get(id)?.get(fingerprintOf(outcome));
    result.forms &= forms ?? ANY_FORM;
    if (result.forms === 0) return false;
    result.failedAt = undefined;
    if (forms !== undefined) return true;
    result.unknown ??= [];
    result.unknown.push([id, outcome]);
    return plan.unknowns === 'all';
  }
  const started = plan.careful ? performance.now() : 0;
  realm.takeUsed();
  if (!plan.together.every((id, index) => passes(id, index === 0))) return;
  if (caller !== undefined && !plan.alone.every((id) => passes(id, true))) return;
  result.used = realm.takeUsed();
  result.strain = strain;
  if (plan.careful) result.elapsedMs = performance.now() - started;
}

export function runScreen(request: ScreenRequest): void {
  const { scripts, plan, oneByOne } = request;
  if (realms.size > 0) optimizeLate();
  compileEagerly();
  for (const each of request.cases) cases.set(each.id, each);
  for (const [id, fingerprint, forms] of request.accepted) {
    accepted.set(id, (accepted.get(id) ?? new Map()).set(fingerprint, forms));
  }
  realmAge += scripts.length;
  if (plan.careful || realmAge > SCRIPTS_A_REALM) {
    realms.clear();
    realmAge = 0;
  }
  for (let done = 0; done < scripts.length; ) {
    const warmUpMs = realms.size > 0 ? 0 : WARM_UP_MS;
    const results: Screened[] = [];
    const finished = finishesWithin(plan.timeoutMs + SLICE_MS + warmUpMs, () => {
      const lastStart = Date.now() + SLICE_MS;
      do {
        const result: Screened = plan.careful
          ? { forms: ANY_FORM, efforts: [] }
          : { forms: ANY_FORM };
        const script = scripts[done + results.length] as ScreenScript;
        results.push(result);
        screenOne(script, request, result);
      } while (!oneByOne && done + results.length < scripts.length && Date.now() < lastStart);
    });
    if (!finished && !current?.recover()) realms.clear();
    done += results.length;
    send<ScreenReply>({ type: 'screened', results });
  }
}
