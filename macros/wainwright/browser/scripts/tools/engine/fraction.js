/** Exact fractions that divide and round as Python's do. */

import { grouped, LANGUAGE } from "../../common/language.js";
import { tr } from "../../common/words.js";
import { RuleError } from "./types.js";

const TYPED_NUMBER =
  /^[+-]?(?:(?:[1-9]\d{0,2}(?:,\d{3}){1,4}|\d{1,15})(?:\.\d{1,9})?|\.\d{1,9}|\d{1,9}\/[1-9]\d{0,8})$/;

export class Fraction {
  constructor(/** @type {bigint | number} */ top, /** @type {bigint | number} */ bottom = 1n) {
    if (!bottom) throw new RuleError(tr("division by zero"));
    let [a, b] = [BigInt(top), BigInt(bottom)];
    while (b) [a, b] = [b, a % b];
    const common = (a < 0n) === (bottom < 0) ? a : -a;
    this.top = BigInt(top) / common;
    this.bottom = BigInt(bottom) / common;
  }

  plus(/** @type {Fraction} */ other) {
    return new Fraction(this.top * other.bottom + other.top * this.bottom, this.bottom * other.bottom);
  }

  minus(/** @type {Fraction} */ other) {
    return this.plus(other.negated());
  }

  times(/** @type {Fraction} */ other) {
    return new Fraction(this.top * other.top, this.bottom * other.bottom);
  }

  over(/** @type {Fraction} */ other) {
    return new Fraction(this.top * other.bottom, this.bottom * other.top);
  }

  negated() {
    return new Fraction(-this.top, this.bottom);
  }

  abs() {
    return this.top < 0n ? this.negated() : this;
  }

  floor() {
    return new Fraction(this.top / this.bottom - (this.top % this.bottom < 0n ? 1n : 0n));
  }

  /** A half rounds up. */
  round() {
    return this.plus(new Fraction(1, 2)).floor();
  }

  /** Negative, zero or positive, as this is less than, equal to or more than the other. */
  compare(/** @type {Fraction} */ other) {
    return Math.sign(Number(this.top * other.bottom - other.top * this.bottom));
  }

  whole() {
    if (this.bottom !== 1n) {
      throw new RuleError(tr("a whole number is needed here; round with floor() or //"));
    }
    return Number(this.top);
  }

  /** The nearest float, for drawing and comparing. */
  toNumber() {
    return Number(this.top) / Number(this.bottom);
  }

  bits() {
    return Math.max(this.abs().top.toString(2).length, this.bottom.toString(2).length);
  }

  toString() {
    return this.bottom === 1n ? `${this.top}` : `${this.top}/${this.bottom}`;
  }
}

/** Reads `3`, `-1.5` or `7/2`, as the build writes them. */
export function fraction(/** @type {string} */ text) {
  const [top, bottom = "1"] = text.split("/");
  const [whole, decimals = ""] = top.split(".");
  return new Fraction(BigInt(whole + decimals), BigInt(bottom) * 10n ** BigInt(decimals.length));
}

/** Reads `12`, `+2`, `010`, `1,500`, `1.5` or `1/2`. Anything else is null. */
export function readNumber(/** @type {string} */ typed) {
  const text = typed.trim().replace("−", "-");
  return TYPED_NUMBER.test(text) ? fraction(text.replaceAll(",", "")) : null;
}

/** In the neutral form, with at most so many decimals. */
export function rounded(/** @type {Fraction} */ number, places = 2) {
  const scale = 10n ** BigInt(places);
  const scaled = number.abs().times(new Fraction(scale)).round().top;
  const decimals = `.${`${scaled % scale}`.padStart(places, "0")}`.replace(/\.?0*$/, "");
  return `${number.top < 0n && scaled ? "-" : ""}${scaled / scale}${decimals}`;
}

export function writeNumber(/** @type {Fraction} */ number, places = 2) {
  const [sign, whole, , decimals] = rounded(number, places).split(/(\d+)/);
  return (sign && LANGUAGE.minus) + grouped(whole) + (decimals ? LANGUAGE.decimal + decimals : "");
}

/**
 * Only the impossible is 0%, and only the certain is 100%.
 * @returns {string}
 */
export function writeChance(/** @type {Fraction} */ chance) {
  const { top, bottom } = chance;
  if (top > 0n && top * 1000n < bottom) {
    return tr("under {chance}", { chance: writeChance(new Fraction(1, 1000)) });
  }
  if (top < bottom && top * 1000n > bottom * 999n) {
    return tr("over {chance}", { chance: writeChance(new Fraction(999, 1000)) });
  }
  return LANGUAGE.percent.replace("#", writeNumber(chance.times(new Fraction(100)), 1));
}
