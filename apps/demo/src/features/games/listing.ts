import type { ArchivedGame } from '../../games/archive/archived-game.js';
import { LISTS, rankBy, type Order } from '../../games/archive/lists.js';
import { gamesIn, recordsIn, totalsByCategory } from '../../games/archive/queries.js';
import { categoryName, MODES, type Category } from '../../games/modes.js';
import { formatSize } from '../../ui/language/format.js';

/** What the player has asked My games to show. An empty filter lets everything through. */
export interface View {
  readonly order: Order;
  readonly mode: string;
  readonly size: string;
  readonly count: number;
}

interface Listing {
  /** Those that have any game, whatever the filters. */
  readonly categories: readonly Category[];
  readonly games: readonly ArchivedGame[];
  /** The ids of the games that hold a record. */
  readonly holders: ReadonlySet<string | undefined>;
  /** How many games pass the filters. */
  readonly total: number;
}

async function holdersIn(category: Category): Promise<(string | undefined)[]> {
  const { result } = await recordsIn(category);
  return MODES[category.mode].sprint ? [result.ms?.id] : [result.score?.id, result.tile?.id];
}

export async function listingOf({ order, mode, size, count }: View): Promise<Listing> {
  const categories = (await totalsByCategory()).filter(({ listed }) => listed > 0);
  const chosen = categories.filter(
    (each) => (!mode || each.mode === mode) && (!size || formatSize(each) === size),
  );
  const heads = await Promise.all(chosen.map((each) => gamesIn(LISTS.sorted(order, each), count)));
  const games = heads
    .flat()
    .sort((a, b) => rankBy(order, a) - rankBy(order, b) || a.startedAt - b.startedAt)
    .slice(0, count);
  const onShow = new Map(games.map((game) => [categoryName(game), game]));
  const holders = await Promise.all([...onShow.values()].map(holdersIn));
  const total = chosen.reduce((sum, { listed }) => sum + listed, 0);
  return { categories, games, holders: new Set(holders.flat()), total };
}
