import type { ValidatorResult } from '../../scripts/validator.js';
import { count } from '../../text/words.js';
import { atMost, bullets, code, codeBlock, folded, paragraphs, prose } from '../markdown.js';
import { failedValidators, type Result } from '../result.js';
import { detailOf } from '../validators.js';

/** For a headline. */
export function validatorNews(result: Result): string | false {
  const failed = failedValidators(result).length;
  return failed > 0 && count(failed, 'validator fails', 'validators fail');
}

/** The validators that failed, with what they printed last. The others fold away. */
export function validatorsSection(result: Result, most: number): string {
  const failure = ({ path, reason, output }: ValidatorResult): string =>
    paragraphs(`❌ **${code(path)}**: ${prose(reason!)}.`, output.length > 0 && codeBlock(output.slice(-most)));
  const others = result.validators?.results.filter(({ status }) => status !== 'fail') ?? [];
  const item = (each: ValidatorResult): string =>
    `${each.status.toUpperCase()} ${code(each.name)}: ${prose(detailOf(each))}`;
  const skipped = others.filter(({ status }) => status === 'skip').length;
  const summary = `${count(others.length - skipped, 'validator')} passed${skipped > 0 ? `, ${skipped} skipped` : ''}`;
  const list = atMost(others, most, (shown) => bullets(shown.map(item)));
  return paragraphs(
    atMost(failedValidators(result), most, (shown) => paragraphs(...shown.map(failure))),
    list && folded(summary, list),
  );
}
