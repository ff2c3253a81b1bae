import { MAX_TILE } from '../../rules/board.js';
import { ensureShallow } from '../brackets.js';

export const LINE_END = /\r\n?|[\n\f\u0085\u2028\u2029]/g;
/** The mark around the newest tile, as in `> 4 <`. */
const MARKED_TILE = />( *\d+k? *)<(?![-/])/gi;
/** A terminal's codes, DOS's end-of-file mark, and colours whose escape is lost or spelt out. */
const TERMINAL_CODE =
  // oxlint-disable-next-line no-control-regex -- those codes begin with a control character
  /\x1b(?:\[[\d;:?]*[A-Za-z]|\(B)|\x1a|(?:\^\[|␛|\\(?:e|033|x1b|u001b))?\[\d[\d;]*m/g;
/** A line with semicolons, in which every comma is a decimal mark. */
const DECIMAL_COMMAS = /^(?=.*;)(?:[^,\n]|,0+(?![\d,.]))+$/gm;

/**
 * Matches each tile from 1,024 up, written in thousands. None of them ends in three digits that
 * are a tile too, so `2,048` is one tile even where commas or spaces also divide the cells.
 */
function groupedTiles(): RegExp {
  const patterns: string[] = [];
  for (let value = MAX_TILE; value >= 1024; value /= 2) {
    patterns.push(String(BigInt(value)).replace(/\B(?=(?:\d{3})+$)/g, "[,.' _]"));
  }
  return new RegExp(`(^|\\D)(${patterns.join('|')})(?!\\d|[eE][+-]?\\d)`, 'g');
}

const GROUPED_TILE = /* @__PURE__ */ groupedTiles();

/** The digits of the Indic scripts count from a code that ends in 6, and the others from one in 0. */
function asciiDigit(character: string): string {
  if (!/\p{Nd}/u.test(character)) return character;
  const code = character.charCodeAt(0);
  return String((code % 16) - (code >= 0x966 && code <= 0xdef ? 6 : 0));
}

/** Spells in plain ASCII what keyboards, word processors and terminals spell in many ways. */
export function tidy(text: string): string {
  const colourless = text.replace(TERMINAL_CODE, '');
  ensureShallow(colourless);
  return colourless
    .replace(/\p{Cf}/gu, '')
    .replace(LINE_END, '\n')
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/(?! )\p{Zs}|&nbsp;/gu, ' ')
    .replace(/[│┃║┆┇┊┋╎╏¦]/g, '|')
    .replace(/[‐-―−]/g, '-')
    .replace(/[‘’]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[、٬]/g, ',')
    .replace(/[\u0660-\u0f29]/g, asciiDigit)
    .replace(/^sep=./m, '')
    .replace(/\b(?:np|numpy)\.(?:u?int|float)\d{0,2}\(([\d.]+)\)/g, '$1')
    .replace(MARKED_TILE, ' $1 ')
    .replace(GROUPED_TILE, (_, lead: string, tile: string) => lead + tile.replace(/\D/g, ''))
    .replace(DECIMAL_COMMAS, (line) => line.replaceAll(',', '.'));
}
