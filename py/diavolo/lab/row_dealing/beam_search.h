/* A port to C of diavolo/solver/beam_search.py. */

#include "table_search.h"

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
  int expansions = searches->start.header.stock ? EXPANSIONS_PER_KEPT_TABLE : EXPANSIONS_WITHOUT_STOCK;
  for (int at = 0; at < count; at++) active[at].search = searches + at;
  for (int round = 0; round < rounds && count; round++) {
    int going = 0;
    for (int at = 0; at < count; at++) {
      TableSearch *search = active[at].search;
      for (int left = expansions * width / (rounds * count);
           left && search->queue_size && !search->winning_path; left--)
        expand_next(search);
      if (search->winning_path) return search->winning_path;
      if (search->queue_size) active[going++] = (Candidate){search->best_deal_value, .search = search};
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
          (Candidate){search->expanded[at].deal_value, 0, search->expanded[at].path, search->expanded[at].table};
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
  reset_pile_pool(width < 16 ? 18 : 21), reset_paths();
  candidates[0] = (Candidate){.table = table_of(game, 1)};
  for (int count = 1; count && !winning_path;) {
    for (int at = 0, stock = candidates[0].table.header.stock; at < count; at++) {
      begin_search(searches + at, &candidates[at].table, candidates[at].path, REPEAT_PENALTY);
      searches[at].cost_per_face_down_card = stock ? FACE_DOWN_COST_WITH_STOCK : FACE_DOWN_COST_WITHOUT_STOCK;
      searches[at].cost_per_break = stock ? BREAK_COST_WITH_STOCK : BREAK_COST_WITHOUT_STOCK;
    }
    winning_path = run_searches(searches, count, width);
    int choices = winning_path || !searches->start.header.stock
                      ? 0
                      : most_promising(searches, count, CANDIDATES_PER_KEPT_TABLE * width, candidates),
        kept = 0;
    for (int at = 0; at < choices && !winning_path; at++) {
      Candidate next = candidates[at];
      fill_spaces(&next.table, &next.path);
      next.table = table_after_deal(next.table, game->stock);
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
