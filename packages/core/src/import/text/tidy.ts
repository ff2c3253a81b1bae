import { MAX_TILE } from '../../rules/board.js';
import { ensureShallow } from './brackets.js';

const FULL_WIDTH_OFFSET = 0xfee0;

/** A terminal's codes, and its colours as they are left when the escape is lost or spelt out. */
const TERMINAL_CODE =
  // oxlint-disable-next-line no-control-regex -- those codes begin with a control character
  /\x1b(?:\[[\d;:?]*[A-Za-z]|\(B)|(?:\^\[|␛|\\(?:e|033|x1b|u001b))?\[\d[\d;]*m/g;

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

/** Spells in plain ASCII what keyboards, word processors and terminals spell in many ways. */
export function tidy(text: string): string {
  const colourless = text.replace(TERMINAL_CODE, '');
  ensureShallow(colourless);
  return (
    colourless
      // oxlint-disable-next-line no-control-regex -- the end-of-file mark of DOS
      .replace(/[\x1a\p{Cf}]/gu, '')
      .replace(/\r\n?|[\f\u0085\u2028\u2029]/g, '\n')
      .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
      .replace(/(?! )\p{Zs}|&nbsp;/gu, ' ')
      .replace(/[│┃║┆┇┊┋╎╏¦]/g, '|')
      .replace(/[‐-―−]/g, '-')
      .replace(/[‘’]/g, "'")
      .replace(/[“”„]/g, '"')
      .replace(/、/g, ',')
      .replace(/^sep=./, '')
      // The mark around the newest tile, as in `> 4 <`.
      .replace(/>( *\d+k? *)<(?![-/])/gi, ' $1 ')
      .replace(groupedTiles(), (_, lead: string, tile: string) => lead + tile.replace(/\D/g, ''))
  );
}
