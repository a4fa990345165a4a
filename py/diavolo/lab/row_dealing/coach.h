/* A port to C of the coach in diavolo/coach/row_dealing/. */

#pragma once

#include "lookahead.h"

enum { MAX_GAME_MOVES = 20000, DEAD_END_PENALTY = 1 << 20, MAX_PILES_KEPT = 1500 };
typedef struct { int tables, tables_without_stock, repeat_penalty, endgame_break_cost, looks_ahead; } SearchLimits;
enum { NO_USEFUL_MOVE = 0, FINISH_IS_CERTAIN = -1 };

/* Search from the table that the player sees, write the best line, and return its length, or one of
 * the two constants above. The caller must free the search. `links` may be NULL. */
static int best_line(const Game *game, SearchLimits limits, Move *line, TableSearch *search, Link *links) {
  HiddenLayer layer;
  if (!pile_pool || pile_pool_count > MAX_PILES_KEPT) reset_pile_pool(limits.tables_without_stock < 2000 ? 16 : 19);
  reset_paths();
  Table start = table_of(game, 0);
  begin_search(search, &start, 0, limits.repeat_penalty), search->links = links;
  if (!(key_and_layer(&start, &layer) & UNFINISHED_COUNT_MASK)) return FINISH_IS_CERTAIN;
  int stock = game->header.stock;
  search->cost_per_break = stock ? 0 : limits.endgame_break_cost;
  BestEndings best = {limits.looks_ahead ? ENDINGS_COMPARED : 1, -2 * DEAD_END_PENALTY};
  while (search->queue_size && search->expanded_count < (stock ? limits.tables : limits.tables_without_stock)) {
    ExpandedTable *node = expand_next(search);
    if (search->winning_path) return node->ending_score = INT32_MAX, path_to_moves(search->winning_path, line);
    int cost = MOVE_COST * node->length;
    node->ending_score = stock ? node->deal_value : -DEAD_END_PENALTY;
    for (int at = 0; at < search->revealing_count; at++) {
      Move move = search->revealing_moves[at].move;
      int value = search->revealing_moves[at].value, score = value + TURNED_CARD_BONUS - cost - MOVE_COST;
      if (value > node->ending_score) node->ending_score = value;
      if (score > best.score_to_beat)
        add_ending(&best, (ScoredEnding){score, extended_path(node->path, move), key_after(&node->table, node->key, move),
                                         table_after(node->table, move)});
    }
    int limit = node->deal_value + (can_deal(&node->table, node->key) ? 0 : MAX_GAIN_FROM_FILLING);
    if (search->expanded_count == 1) limit = DEAD_END_PENALTY;
    if (!stock && !limits.looks_ahead) {
      add_ending(&best, (ScoredEnding){node->value - cost - DEAD_END_PENALTY, node->path, node->key, node->table});
    } else if (stock && limit - cost > best.score_to_beat) {
      Table table = node->table;
      int path = node->path, moves = fill_spaces(&table, &path);
      Key key = key_and_layer(&table, &layer);
      int value = ending_value(&table, key, layer);
      if (!(key & REVEALED_COUNT_MASK)) path = extended_path(path, (Move){0, DEAL_TARGET, 0});
      add_ending(&best, (ScoredEnding){MIN(value, limit) - cost - MOVE_COST * moves, path, key, table});
    }
  }
  if (!best.count || (!search->queue_size && best.endings[0].score < -DEAD_END_PENALTY / 2)) return NO_USEFUL_MOVE;
  return path_to_moves(best_path_by_lookahead(game, &best, LOOKAHEAD_TABLES), line);
}

/* The table at the end of a line, before any row is dealt. */
static Table table_at_end(Table table, const Move *line, int length) {
  for (int at = 0; at < length && line[at].target != DEAL_TARGET; at++) table = table_after(table, line[at]);
  return table;
}

static int ends_with_unseen_card(const TableSearch *search, const Move *line, int length) {
  HiddenLayer layer;
  Table end = table_at_end(search->start, line, length);
  return length > 0 && (line[length - 1].target == DEAL_TARGET || key_and_layer(&end, &layer) & REVEALED_COUNT_MASK);
}

/* Follow the hints: the main line or, while there is none, the first move of each fallback line.
 * Return the number of moves, and set `won`. */
static int follow_hints(Game game, Move *moves, int *won) {
  const int tables = MIN(MAIN_LINE_TABLES, FALLBACK_TABLES);
  const SearchLimits main = {MAIN_LINE_TABLES, EMPTY_STOCK_BUDGET_MULTIPLIER * MAIN_LINE_TABLES, REPEAT_PENALTY,
                             ENDGAME_BREAK_COST, 1},
                     fallback = {tables, EMPTY_STOCK_BUDGET_MULTIPLIER * tables, 0, ENDGAME_BREAK_COST};
  TableSearch search;
  for (int count = 0, card_is_new = 1; count < MAX_GAME_MOVES / 2;) {
    int length = best_line(&game, card_is_new ? main : fallback, moves + count, &search, NULL);
    free_search(&search);
    if (length == FINISH_IS_CERTAIN || (!length && !card_is_new)) return *won = length != NO_USEFUL_MOVE, count;
    if (!card_is_new) length = 1;
    else if (!search.winning_path && !ends_with_unseen_card(&search, moves + count, length)) length = 0;
    card_is_new = ends_with_unseen_card(&search, moves + count, length);
    while (length--) play(&game, moves[count++]);
  }
  abort();
}
