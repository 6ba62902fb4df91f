import type { Rule } from '../rewrite/rule.ts';
import accumulateOnReturn from './accumulate-on-return.ts';
import actEachRound from './act-each-round.ts';
import aliasExpression from './alias-expression.ts';
import assignAtUse from './assign-at-use.ts';
import branchesToLookup from './branches-to-lookup.ts';
import callMethod from './call-method.ts';
import chainAssignments from './chain-assignments.ts';
import chainCalls from './chain-calls.ts';
import changeCall from './change-call.ts';
import changeParameters from './change-parameters.ts';
import closeLoop from './close-loop.ts';
import collectWithMap from './collect-with-map.ts';
import collectWithRecursion from './collect-with-recursion.ts';
import collectionToObject from './collection-to-object.ts';
import compactTable from './compact-table.ts';
import compactWords from './compact-words.ts';
import computeAlphabet from './compute-alphabet.ts';
import computeOnDemand from './compute-on-demand.ts';
import conditionToArithmetic from './condition-to-arithmetic.ts';
import convertInput from './convert-input.ts';
import countInCallback from './count-in-callback.ts';
import countOnDemand from './count-on-demand.ts';
import deletePart from './delete-part.ts';
import destructure from './destructure.ts';
import divideDownwards from './divide-downwards.ts';
import dropDeclaration from './drop-declaration.ts';
import dropDefault from './drop-default.ts';
import dropGuard from './drop-guard.ts';
import dropLastFlush from './drop-last-flush.ts';
import dropVariable from './drop-variable.ts';
import evalOperator from './eval-operator.ts';
import extendBaseCase from './extend-base-case.ts';
import extendReplace from './extend-replace.ts';
import extractAssignment from './extract-assignment.ts';
import extractHelper from './extract-helper.ts';
import fillLoopHeader from './fill-loop-header.ts';
import fillPicture from './fill-picture.ts';
import fillTemplate from './fill-template.ts';
import flattenObject from './flatten-object.ts';
import flipCondition from './flip-condition.ts';
import foldRepeats from './fold-repeats.ts';
import foldToMap from './fold-to-map.ts';
import functionToArrow from './function-to-arrow.ts';
import fuseList from './fuse-list.ts';
import growString from './grow-string.ts';
import ifToExpression from './if-to-expression.ts';
import indexLoopToEach from './index-loop-to-each.ts';
import inlineCall from './inline-call.ts';
import inlineVariable from './inline-variable.ts';
import joinPrints from './join-prints.ts';
import joinSearches from './join-searches.ts';
import joinWithOperator from './join-with-operator.ts';
import keepPrevious from './keep-previous.ts';
import liftExit from './lift-exit.ts';
import listToText from './list-to-text.ts';
import localToParameter from './local-to-parameter.ts';
import loopToEval from './loop-to-eval.ts';
import loopToMap from './loop-to-map.ts';
import loopToRecursion from './loop-to-recursion.ts';
import loosenTests from './loosen-tests.ts';
import mapOtherList from './map-other-list.ts';
import mapToLoop from './map-to-loop.ts';
import mapToRecursion from './map-to-recursion.ts';
import mergeHelper from './merge-helper.ts';
import mergeRecursions from './merge-recursions.ts';
import mergeReset from './merge-reset.ts';
import mirrorLoops from './mirror-loops.ts';
import moveIntoStart from './move-into-start.ts';
import nudgeNumber from './nudge-number.ts';
import parameterToStep from './parameter-to-step.ts';
import passUpdate from './pass-update.ts';
import pickBest from './pick-best.ts';
import printForever from './print-forever.ts';
import recountLoop from './recount-loop.ts';
import recountRecursion from './recount-recursion.ts';
import recurseOnText from './recurse-on-text.ts';
import refactorArithmetic from './refactor-arithmetic.ts';
import regroup from './regroup.ts';
import removeExit from './remove-exit.ts';
import renumberTerms from './renumber-terms.ts';
import replaceMath from './replace-math.ts';
import replaceWithChild from './replace-with-child.ts';
import replaceWithConstant from './replace-with-constant.ts';
import replaceWithVariable from './replace-with-variable.ts';
import respellText from './respell-text.ts';
import returnExpression from './return-expression.ts';
import reuseVariable from './reuse-variable.ts';
import runningTotal from './running-total.ts';
import shareBranches from './share-branches.ts';
import shareResults from './share-results.ts';
import shiftArgument from './shift-argument.ts';
import shiftVariable from './shift-variable.ts';
import shortenAccess from './shorten-access.ts';
import shortenComparison from './shorten-comparison.ts';
import shortenInputOutput from './shorten-input-output.ts';
import shortenRegex from './shorten-regex.ts';
import slideWindow from './slide-window.ts';
import splitColumns from './split-columns.ts';
import splitRecords from './split-records.ts';
import spreadInput from './spread-input.ts';
import swapMethod from './swap-method.ts';
import swapOperands from './swap-operands.ts';
import swapOperator from './swap-operator.ts';
import switchToConditional from './switch-to-conditional.ts';
import tagCall from './tag-call.ts';
import takeEnd from './take-end.ts';
import testsToLookup from './tests-to-lookup.ts';
import thresholdsToLookup from './thresholds-to-lookup.ts';
import trimString from './trim-string.ts';
import unrollLoop from './unroll-loop.ts';
import updateInPlace from './update-in-place.ts';
import useClass from './use-class.ts';
import useCodes from './use-codes.ts';
import useMap from './use-map.ts';
import usePadding from './use-padding.ts';
import useReplace from './use-replace.ts';
import useSpareSlot from './use-spare-slot.ts';
import useSpread from './use-spread.ts';
import useUpLimit from './use-up-limit.ts';

export const RULES: readonly Rule[] = [
  accumulateOnReturn,
  actEachRound,
  aliasExpression,
  assignAtUse,
  branchesToLookup,
  callMethod,
  chainAssignments,
  chainCalls,
  changeCall,
  changeParameters,
  closeLoop,
  collectWithMap,
  collectWithRecursion,
  collectionToObject,
  compactTable,
  compactWords,
  computeAlphabet,
  computeOnDemand,
  conditionToArithmetic,
  convertInput,
  countInCallback,
  countOnDemand,
  deletePart,
  destructure,
  divideDownwards,
  dropDeclaration,
  dropDefault,
  dropGuard,
  dropLastFlush,
  dropVariable,
  evalOperator,
  extendBaseCase,
  extendReplace,
  extractAssignment,
  extractHelper,
  fillLoopHeader,
  fillPicture,
  fillTemplate,
  flattenObject,
  flipCondition,
  foldRepeats,
  foldToMap,
  functionToArrow,
  fuseList,
  growString,
  ifToExpression,
  indexLoopToEach,
  inlineCall,
  inlineVariable,
  joinPrints,
  joinSearches,
  joinWithOperator,
  keepPrevious,
  liftExit,
  listToText,
  localToParameter,
  loopToEval,
  loopToMap,
  loopToRecursion,
  loosenTests,
  mapOtherList,
  mapToLoop,
  mapToRecursion,
  mergeHelper,
  mergeRecursions,
  mergeReset,
  mirrorLoops,
  moveIntoStart,
  nudgeNumber,
  parameterToStep,
  passUpdate,
  pickBest,
  printForever,
  recountLoop,
  recountRecursion,
  recurseOnText,
  refactorArithmetic,
  regroup,
  removeExit,
  renumberTerms,
  replaceMath,
  replaceWithChild,
  replaceWithConstant,
  replaceWithVariable,
  respellText,
  returnExpression,
  reuseVariable,
  runningTotal,
  shareBranches,
  shareResults,
  shiftArgument,
  shiftVariable,
  shortenAccess,
  shortenComparison,
  shortenInputOutput,
  shortenRegex,
  slideWindow,
  splitColumns,
  splitRecords,
  spreadInput,
  swapMethod,
  swapOperands,
  swapOperator,
  switchToConditional,
  tagCall,
  takeEnd,
  testsToLookup,
  thresholdsToLookup,
  trimString,
  unrollLoop,
  updateInPlace,
  useClass,
  useCodes,
  useMap,
  usePadding,
  useReplace,
  useSpareSlot,
  useSpread,
  useUpLimit,
];
