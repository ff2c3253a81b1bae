// Spells in plain ASCII what keyboards, word processors and terminals spell in many ways: rule 1.
import { MAX_TILE, rankOf } from '../../rules/board.js';

export const LINE_END = /\r\n?|[\n\f\u0085\u2028\u2029]/g;
/** A terminal's codes, DOS's end-of-file mark, and colours whose escape is lost or spelt out. */
const TERMINAL_CODE =
  // oxlint-disable-next-line no-control-regex -- those codes begin with a control character
  /\x1b(?:\[[\d;:?]*[A-Za-z]|\(B)|\x1a|(?:\^\[|␛|\\(?:e|033|x1b|u001b))?\[\d[\d;]*m/g;
/** The mark around the newest tile, as in `> 4 <`. */
const MARKED_TILE = />( *\d+k? *)<(?![-/])/gi;
/** A line with semicolons, in which every comma is a decimal mark. */
const DECIMAL_COMMAS = /^(?=.*;)(?:[^,\n]|,0+(?![\d,.]))+$/gm;

/** No tile ends in three digits that are a tile too, so `2,048` is one tile even among commas. */
function tilesInThousands(): RegExp {
  const tiles = Array.from({ length: rankOf(MAX_TILE) - 9 }, (_, at) => BigInt(MAX_TILE / 2 ** at));
  const patterns = tiles.map((tile) => `${tile}`.replace(/\B(?=(?:\d{3})+$)/g, "[,.' _]"));
  return new RegExp(`(^|\\D)(${patterns.join('|')})(?!\\d|[eE][+-]?\\d)`, 'g');
}
const TILE_IN_THOUSANDS = /* @__PURE__ */ tilesInThousands();

/** The digits of the Indic scripts count from a code that ends in 6, and the others from one in 0. */
const digitOf = (code: number): number => (code % 16) - (code >= 0x966 && code <= 0xdef ? 6 : 0);

export function tidy(text: string): string {
  return text
    .replace(TERMINAL_CODE, '')
    .replace(LINE_END, '\n')
    .replace(/\p{Cf}/gu, '')
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/(?! )\p{Zs}|&nbsp;/gu, ' ')
    .replace(/[│┃║┆┇┊┋╎╏¦]/g, '|')
    .replace(/[‐-―−]/g, '-')
    .replace(/[‘’]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[、٬]/g, ',')
    .replace(/(?=[\u0660-\u0f29])\p{Nd}/gu, (digit) => `${digitOf(digit.charCodeAt(0))}`)
    .replace(/^sep=./m, '')
    .replace(/\b(?:np|numpy)\.(?:u?int|float)\d{0,2}\(([\d.]+)\)/g, '$1')
    .replace(MARKED_TILE, ' $1 ')
    .replace(TILE_IN_THOUSANDS, (_, lead: string, tile: string) => lead + tile.replace(/\D/g, ''))
    .replace(DECIMAL_COMMAS, (line) => line.replaceAll(',', '.'));
}
