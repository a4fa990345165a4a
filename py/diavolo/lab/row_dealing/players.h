/* Ports to C of the coach (coach/row_dealing/search.py) and of the solver's beam search, and a
 * game for them to play. */

#include "tables.h"

enum { MAX_GAME_MOVES = 20000, DEAD_END_PENALTY = 1 << 20, MAX_PILES_KEPT = 1500 };
static Table table_of(const Game *game, int seeing_all) {
  Table table = {.header = game->header};
  for (int slot = 0; slot < PILE_COUNT; slot++) {
    Byte cards[MAX_PILE_SIZE];
    for (int at = 0; at < game->sizes[slot]; at++)
      cards[at] =
          game->cards[slot][at] >= FACE_DOWN_BIT && !seeing_all ? FACE_DOWN_BIT + UNSEEN_CARD : game->cards[slot][at];
    table.piles[slot] = interned_pile(cards, game->sizes[slot]);
  }
  return table;
}

/* Write the coach's best line and return its length. That is 0 if nothing useful is left, and -1
 * if the finish is certain. */
static int best_line(const Game *game, int tables_per_hint, Move *line, Table *start) {
  TableSearch search;
  HiddenLayer layer;
  if (!pile_pool || pile_pool_count > MAX_PILES_KEPT) reset_pile_pool(tables_per_hint < 1000 ? 15 : 18);
  reset_paths();
  *start = table_of(game, 0);
  if (!(key_and_layer(start, &layer) & UNFINISHED_COUNT_MASK)) return -1;
  int stock = game->header.stock, best = 0, top = -2 * DEAD_END_PENALTY, score;
  for (begin_search(&search, start, 0);
       search.queue_size &&
       search.expanded_count < (stock ? tables_per_hint : EMPTY_STOCK_BUDGET_MULTIPLIER * tables_per_hint);) {
    ExpandedTable *node = expand_next(&search);
    if (search.winning_path) break;
    for (int at = 0; at < search.revealing_count; at++)
      if ((score = search.revealing_moves[at].value + TURNED_CARD_BONUS - node->length - 1) > top)
        top = score, best = extended_path(node->path, search.revealing_moves[at].move);
    if (!stock) {
      if ((score = node->value - node->length - DEAD_END_PENALTY) > top) top = score, best = node->path;
    } else if (node->is_local_best || search.expanded_count == 1 || can_deal(&node->table, node->key)) {
      Table table = node->table;
      int path = node->path, moves = fill_spaces(&table, &path),
          turned = key_and_layer(&table, &layer) & REVEALED_COUNT_MASK;
      if ((score = evaluate(&layer) - node->length - moves) > top)
        top = score, best = turned ? path : extended_path(path, (Move){0, DEAL_TARGET, 0});
    }
  }
  free_search(&search);
  return path_to_moves(search.winning_path                                         ? search.winning_path
                       : stock || search.queue_size || top > -DEAD_END_PENALTY / 2 ? best
                                                                                   : 0,
                       line);
}

/* Play the first move of each best line, as hints do. Return the number of moves, and set `won`. */
static int follow_hints(Game game, Move *moves, int *won) {
  static Move line[MAX_GAME_MOVES];
  Table start;
  int count = 0, length;
  while ((length = best_line(&game, TABLES_PER_HINT, line, &start)) > 0) {
    if (count == MAX_GAME_MOVES) abort();
    play(&game, moves[count++] = line[0]);
  }
  return *won = length < 0, count;
}

typedef struct { int score, order, path; Table table; Key key; TableSearch *search; } Candidate;

static int by_score(const void *one, const void *other) {
  const Candidate *first = one, *second = other;
  return first->score != second->score ? (second->score > first->score) * 2 - 1 : first->order - second->order;
}

/* Sort the best first and return how many to keep. Ties keep their order, as in Python's
 * nlargest. */
static int keep_best(int most, Candidate *items, int count) {
  for (int at = 0; at < count; at++) items[at].order = at;
  qsort(items, count, sizeof *items, by_score);
  return MIN(most, count);
}

/* Run the searches in rounds, dropping the worse half after each. Return a winning path, or 0. */
static int run_searches(TableSearch *searches, int count, int width) {
  Candidate active[count];
  int rounds = 32 - __builtin_clz(width);
  for (int at = 0; at < count; at++) active[at].search = searches + at;
  for (int round = 0; round < rounds && count; round++) {
    int going = 0;
    for (int at = 0; at < count; at++) {
      TableSearch *search = active[at].search;
      for (int left = EXPANSIONS_PER_KEPT_TABLE * width / (rounds * count);
           left && search->queue_size && !search->winning_path; left--)
        expand_next(search);
      if (search->winning_path) return search->winning_path;
      if (search->queue_size) active[going++] = (Candidate){search->best, .search = search};
    }
    count = keep_best((count + 1) / 2, active, going);
  }
  return 0;
}

static int most_promising(TableSearch *searches, int count, int most, Candidate *candidates) {
  int total = 0;
  for (TableSearch *search = searches; search < searches + count; search++) {
    for (int at = 0; at < search->expanded_count; at++)
      candidates[total + at] =
          (Candidate){search->expanded[at].value, 0, search->expanded[at].path, search->expanded[at].table};
    for (int nth = 0, kept = keep_best(most, candidates + total, search->expanded_count); nth < kept; nth++)
      candidates[total++].score -= SIBLING_PENALTY * nth;
  }
  return keep_best(most, candidates, total);
}

static int search_with_width(const Game *game, int width) {
  TableSearch *searches = malloc(width * sizeof *searches);
  Candidate *candidates = malloc((EXPANSIONS_PER_KEPT_TABLE + CANDIDATES_PER_KEPT_TABLE) * width * sizeof *candidates);
  HiddenLayer layer;
  int winning_path = 0;
  reset_pile_pool(width < 16 ? 17 : 21), reset_paths();
  candidates[0] = (Candidate){.table = table_of(game, 1)};
  for (int count = 1; count && !winning_path;) {
    for (int at = 0; at < count; at++) begin_search(searches + at, &candidates[at].table, candidates[at].path);
    winning_path = run_searches(searches, count, width);
    int choices = winning_path || !searches->start.header.stock
                      ? 0
                      : most_promising(searches, count, CANDIDATES_PER_KEPT_TABLE * width, candidates),
        kept = 0;
    for (int at = 0; at < choices && !winning_path; at++) {
      Candidate next = candidates[at];
      fill_spaces(&next.table, &next.path);
      for (Pile **pile = next.table.piles; pile < next.table.piles + PILE_COUNT && next.table.header.stock; pile++)
        *pile = with_cards_added(*pile, game->stock + --next.table.header.stock, 1);
      next.path = extended_path(next.path, (Move){0, DEAL_TARGET, 0}), next.key = key_and_layer(&next.table, &layer),
      next.score = evaluate(&layer);
      if (!(next.key & UNFINISHED_COUNT_MASK)) winning_path = next.path;
      int same = 0;
      while (same < kept && candidates[same].key != next.key) same++;
      if (same == kept) candidates[kept++] = next;
    }
    while (count) free_search(searches + --count);
    count = keep_best(width, candidates, kept);
  }
  return free(searches), free(candidates), winning_path;
}

/* Write the moves to a certain finish and return their number, or 0 if no beam up to that width
 * finds one. */
static int beam_search(Game game, int max_width, Move *moves) {
  for (int width = 1, winning_path; width <= max_width; width *= 2)
    if ((winning_path = search_with_width(&game, width))) return path_to_moves(winning_path, moves);
  return 0;
}
