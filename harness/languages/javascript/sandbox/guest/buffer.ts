// The pure-JavaScript package, bundled apart from the other stand-ins and loaded on first use.
import { Buffer as Base } from 'buffer';

const ENCODINGS = ['ascii', 'base64', 'base64url', 'latin1', 'hex', 'ucs2', 'utf8'] as const;
const SHOWN_BYTES = 50;

const { toString: decode } = Base.prototype;
const { allocUnsafe } = Base;
const baseFrom = Base.from as (source: unknown, encoding?: unknown, length?: number) => Buffer;

/** The package encodes a text twice over, which is most of the time of golf that calls it in a loop. */
function fromAscii(text: string): Buffer | undefined {
  const bytes: Buffer = allocUnsafe(text.length);
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code > 127) return undefined;
    bytes[index] = code;
  }
  return bytes;
}

/** The package predates base64url, and reads on past a bad hex digit. */
function from(source: unknown, encoding?: unknown, length?: number): Buffer {
  if (encoding === 'hex' && typeof source === 'string') {
    const digits = [...source].findIndex((digit) => !'0123456789abcdefABCDEF'.includes(digit));
    return baseFrom(digits < 0 ? source : source.slice(0, digits), encoding);
  }
  const ascii = typeof source === 'string' && encoding === undefined && fromAscii(source);
  return ascii || baseFrom(source, encoding === 'base64url' ? 'base64' : encoding, length);
}

/** Node's methods for one encoding each, which are shorter to call than `toString`. */
function addMethodsFor(encoding: BufferEncoding): void {
  Base.prototype[`${encoding}Slice`] = function (this: Buffer, start = 0, end?: number): string {
    if (Math.min(start, end ?? 0) < 0 || Math.max(start, end ?? 0) > this.length) {
      throw new RangeError('Index out of range');
    }
    return this.toString(encoding, start, end);
  };
  Base.prototype[`${encoding}Write`] = function (this: Buffer, text: string, offset = 0): number {
    return from(text, encoding).copy(this, offset);
  };
}

function show(this: Buffer): string {
  const shown = [...this.subarray(0, SHOWN_BYTES)].map((byte) =>
    byte.toString(16).padStart(2, '0'),
  );
  const more = this.length - shown.length;
  return `<Buffer ${shown.join(' ')}${more > 0 ? ` ... ${more} more byte${more > 1 ? 's' : ''}` : ''}>`;
}

/** `decodeUtf8` takes bytes as Latin-1 text. The package replaces invalid ones unlike Node. */
export function createBufferClass(decodeUtf8: (latin1: string) => string): typeof Buffer {
  function NodeBuffer(source: unknown, encoding?: unknown, length?: number): Buffer {
    return typeof source === 'number'
      ? Reflect.apply(Base, undefined, [source, encoding])
      : from(source, encoding, length);
  }
  Object.setPrototypeOf(NodeBuffer, Base);
  NodeBuffer.prototype = Base.prototype;
  NodeBuffer.from = Object.defineProperty(from, 'name', { value: 'from' });
  Base.prototype.constructor = NodeBuffer;
  Base.prototype[Symbol.for('nodejs.util.inspect.custom')] = show;
  Base.prototype.toString = function (this: Buffer, name?: unknown, ...range: number[]): string {
    const encoding = `${name ?? 'utf8'}`.toLowerCase();
    if (encoding === 'base64url') {
      const base64: string = decode.call(this, 'base64', ...range);
      return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
    }
    const text: string = decode.call(this, encoding, ...range);
    const isInvalid = (encoding === 'utf8' || encoding === 'utf-8') && text.includes('\uFFFD');
    return isInvalid ? decodeUtf8(decode.call(this, 'latin1', ...range)) : text;
  };
  for (const encoding of ENCODINGS) addMethodsFor(encoding);
  return NodeBuffer as unknown as typeof Buffer;
}
