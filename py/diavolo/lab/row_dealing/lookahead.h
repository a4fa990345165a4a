/* A port to C of diavolo/coach/row_dealing/lookahead.py. */

#pragma once

#include <math.h>

#include "table_search.h"

enum { LOWEST_VALUE = -0x8000 };

typedef struct { int score, path; Key key; Table table; } ScoredEnding;
typedef struct { int most, score_to_beat, count; ScoredEnding endings[ENDINGS_COMPARED + 1]; } BestEndings;

static void add_ending(BestEndings *best, ScoredEnding ending) {
  ScoredEnding *endings = best->endings;
  int at = 0;
  while (at < best->count && endings[at].key != ending.key) at++;
  if (ending.score <= best->score_to_beat || (at < best->count && endings[at].score >= ending.score)) return;
  best->count = MIN(best->count + (at == best->count), best->most);
  for (; at && endings[at - 1].score < ending.score; at--) endings[at] = endings[at - 1];
  endings[at] = ending;
  best->score_to_beat = endings[0].score - MAX_SCORE_GAP;
  while (endings[best->count - 1].score <= best->score_to_beat) best->count--;
  if (best->count == best->most) best->score_to_beat = endings[best->count - 1].score;
}

static int whole_chance_of(int value) { return CERTAIN / (1 + exp(-value / (double)POINTS_PER_LOG_ODDS)); }

static int chance_by_search(Table start, int tables) {
  TableSearch search;
  HiddenLayer layer;
  int best_turning = LOWEST_VALUE;
  if (!(key_and_layer(&start, &layer) & UNFINISHED_COUNT_MASK)) return CERTAIN;
  begin_search(&search, &start, 0, REPEAT_PENALTY);
  search.cost_per_break = start.header.stock ? 0 : ENDGAME_BREAK_COST;
  while (search.queue_size && search.expanded_count < tables && !search.winning_path) {
    expand_next(&search);
    for (int at = 0; at < search.revealing_count; at++) best_turning = MAX(best_turning, search.revealing_moves[at].value);
  }
  free_search(&search);
  if (search.winning_path) return CERTAIN;
  if (start.header.stock) return whole_chance_of(MAX(search.best_deal_value, best_turning));
  return whole_chance_of(best_turning == LOWEST_VALUE && search.queue_size ? search.best_deal_value : best_turning);
}

/* This reads the hidden cards only to count the copies of each, which a player can work out. */
static void count_unseen_copies(const Game *game, int *copies) {
  for (int slot = 0; slot < PILE_COUNT; slot++)
    for (int at = 0; at < game->sizes[slot] && game->cards[slot][at] >= FACE_DOWN_BIT; at++)
      copies[game->cards[slot][at] - FACE_DOWN_BIT]++;
  for (int at = 0; at < game->header.stock; at++) copies[game->stock[at]]++;
}

static int best_path_by_lookahead(const Game *game, const BestEndings *best, int tables) {
  if (best->count == 1) return best->endings[0].path;
  Byte unseen[104], stock[104];
  int copies[FACE_DOWN_BIT] = {0}, unseen_count = 0, kinds = 0, top = -1, path = 0;
  count_unseen_copies(game, copies);
  for (int card = 0; card < FACE_DOWN_BIT; unseen_count += copies[card++])
    memset(unseen + unseen_count, card, copies[card]), kinds += copies[card] > 0;
  int tables_each = MAX(1, tables / (best->count * MAX(kinds, game->header.stock ? SAMPLED_ROWS : 0)));
  for (const ScoredEnding *ending = best->endings; ending < best->endings + best->count; ending++) {
    int total = 0, turns = ending->key & REVEALED_COUNT_MASK;
    for (int card = 0; turns && card < FACE_DOWN_BIT; card++)
      if (copies[card]) total += copies[card] * chance_by_search(table_after_turning(ending->table, card), tables_each);
    for (int seed = 0; !turns && seed < SAMPLED_ROWS; seed++) {
      shuffle(memcpy(stock, unseen, unseen_count), unseen_count, seed);
      total += chance_by_search(table_after_deal(ending->table, stock), tables_each);
    }
    int average = total / (turns ? unseen_count : SAMPLED_ROWS);
    int chance = FIRST_IMPRESSION_PERCENT * whole_chance_of(ending->score) + (100 - FIRST_IMPRESSION_PERCENT) * average;
    if (chance > top) top = chance, path = ending->path;
  }
  return path;
}
