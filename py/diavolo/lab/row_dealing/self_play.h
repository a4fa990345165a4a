/* Play games with the current evaluator, and write the examples from which the next one learns.
 *
 * An example is a table and the chance of winning that the evaluator should give it. There are
 * three kinds:
 *
 * - The table where a line ended. Its chance is a mix of the chances of the later endings and the
 *   game's result, as in Sutton's TD(lambda).
 * - The best table to deal on, where the line turned a card instead. Its chance comes from a search
 *   after a random row. Without these, dealing would look good wherever turning a card is good.
 * - A table that a search passed through. Its chance is that of the best ending that the search
 *   could reach from it, less a little for each move on the way. These teach the search where to
 *   look. */

#include <math.h>
#include <stdio.h>

#include "coach.h"

enum {
  GROUP_ROW_COUNT = FEATURE_COUNT - RUN_HIGH_CARD_ROWS,
  MAX_LINES_PER_GAME = 150,
  /* A row changes the chance far more than a turned card, so it is averaged with random rows. */
  EXTRA_ROWS = 2,
  /* The share of searches that give these kinds of example. Spider's searches are much harder. */
  REJECTED_DEAL_PERCENT = ALTERNATES ? 100 : 50,
  SEARCH_EXAMPLE_PERCENT = ALTERNATES ? 40 : 100,
  SEARCH_EXAMPLES_WITHOUT_STOCK = 3,
  POINTS_PER_MOVE_TO_ENDING = POINTS_PER_LOG_ODDS / 25,
  /* No ending counts for more than this in a search's examples, so that distance still shows. */
  HIGHEST_ENDING_SCORE = 4 * POINTS_PER_LOG_ODDS
};
static const float TD_LAMBDA = 0.4, CHANCE_LOST_PER_MOVE = 0.00005;

/* A lost game is worth up to `consolation`, so that an evaluator can learn before it can win. */
typedef struct { SearchLimits limits; float consolation; uint64_t random_state; } Training;

/* How often the table has each feature in all, and in each run group. network.py reads this. */
typedef struct {
  float chance;
  Byte is_ending, counts[FEATURE_COUNT], counts_by_group[RUN_GROUPS][GROUP_ROW_COUNT];
} __attribute__((packed)) Example;

static float chance_of(int value) { return 1 / (1 + expf(-value / (float)POINTS_PER_LOG_ODDS)); }

static Example example_of(const Table *table, int is_ending, int about_to_deal) {
  Example example = {.is_ending = is_ending};
  Feature features[512];
  int count = header_features(&table->header, features);
  if (about_to_deal) features[count++] = about_to_deal_feature(&table->header);
  for (int slot = 0; slot < PILE_COUNT; slot++)
    count += pile_features(table->piles[slot]->cards, table->piles[slot]->size, features + count);
  while (count--) {
    int row = features[count] / 5, group = features[count] % 5;
    example.counts[row]++;
    if (group != EVERY_RUN_GROUP) example.counts_by_group[group][row - RUN_HIGH_CARD_ROWS]++;
  }
  return example;
}

static void write_example(Example example, float chance) {
  example.chance = chance;
  if (fwrite(&example, sizeof example, 1, stdout) != 1) abort();
}

static int random_number_below(Training *training, int bound) { return splitmix64(&training->random_state) % bound; }

/* Raise each table's `ending_score` to that of the best ending that it leads to. */
static void propagate_ending_scores(TableSearch *search) {
  ExpandedTable *tables = search->expanded;
  int count = 0;
  for (int at = 0; at < search->expanded_count; at++)
    tables[at].ending_score = MIN(tables[at].ending_score, HIGHEST_ENDING_SCORE);
  for (Link *link = search->links; link < search->links + search->link_count; link++) {
    SeenTable *to = seen_entry(search, link->to); /* the link's key becomes an expansion's number */
    if (to->length == EXPANDED) search->links[count++] = (Link){link->from_expansion, to->expansion};
  }
  for (int changed = 1, backwards = 1; changed; backwards = !backwards) {
    changed = 0;
    for (int at = 0; at < count; at++) {
      Link link = search->links[backwards ? count - 1 - at : at];
      int score = tables[link.to].ending_score - POINTS_PER_MOVE_TO_ENDING;
      if (score > tables[link.from_expansion].ending_score) tables[link.from_expansion].ending_score = score, changed = 1;
    }
  }
}

/* Write examples of a search. Half are tables of its best line, and half are any that it expanded. */
static void write_search_examples(Training *training, TableSearch *search, const Move *line, int length) {
  HiddenLayer layer;
  propagate_ending_scores(search);
  for (int left = search->start.header.stock ? 1 : SEARCH_EXAMPLES_WITHOUT_STOCK; left; left--) {
    ExpandedTable *node = search->expanded + random_number_below(training, search->expanded_count);
    if (length && random_number_below(training, 2)) {
      Table table = table_at_end(search->start, line, random_number_below(training, length));
      SeenTable *seen = seen_entry(search, key_and_layer(&table, &layer));
      if (seen->length == EXPANDED) node = search->expanded + seen->expansion;
    }
    int leads_nowhere = node->ending_score < -DEAD_END_PENALTY / 2;
    write_example(example_of(&node->table, 0, 0), leads_nowhere ? 0 : chance_of(node->ending_score));
  }
}

/* The consolation for an empty table, falling to about 0 for one on which nothing was achieved. */
static float worth_of_lost_game(const Training *training, const Game *game) {
  float disorder = 0;
  for (int slot = 0; slot < PILE_COUNT; slot++)
    for (int at = 0; at < game->sizes[slot]; at++) {
      const Byte *card = game->cards[slot] + at;
      disorder += *card >= FACE_DOWN_BIT ? 1 : at && card[-1] == *card + 1 ? 0 : 0.75;
    }
  return training->consolation * fmaxf(0, 1 - disorder / 80);
}

static void shuffle_unseen_cards(Training *training, Game *game) {
  Byte *unseen[104];
  int count = 0;
  for (int slot = 0; slot < PILE_COUNT; slot++)
    for (int at = 0; at < game->sizes[slot] && game->cards[slot][at] >= FACE_DOWN_BIT; at++)
      unseen[count++] = game->cards[slot] + at;
  for (int at = 0; at < game->header.stock; at++) unseen[count++] = game->stock + at;
  for (; count > 1; count--) {
    Byte *one = unseen[count - 1], *other = unseen[random_number_below(training, count)];
    int difference = (*one ^ *other) % FACE_DOWN_BIT; /* swap the cards, but not that bit */
    *one ^= difference, *other ^= difference;
  }
}

static float chance_at_end(const Table *table) {
  HiddenLayer layer;
  Key key = key_and_layer(table, &layer);
  return chance_of(table->header.stock ? ending_value(table, key, layer) : evaluate(&layer));
}

/* Deal a row of random unseen cards, and return the chance at the end of the best line. */
static float chance_after_random_row(Training *training, Game game) {
  static Move line[MAX_GAME_MOVES];
  TableSearch search;
  shuffle_unseen_cards(training, &game), play(&game, (Move){0, DEAL_TARGET, 0});
  int length = best_line(&game, training->limits, line, &search, NULL);
  free_search(&search);
  if (length == FINISH_IS_CERTAIN || search.winning_path) return 1;
  if (length == NO_USEFUL_MOVE) return worth_of_lost_game(training, &game);
  Table end = table_at_end(search.start, line, length);
  return chance_at_end(&end);
}

/* Write an example of the search's best table to deal on, before or after its spaces are filled.
 * This searches again, which makes the first search's tables invalid. */
static void write_rejected_deal(Training *training, const TableSearch *search, Game game) {
  static Move line[MAX_GAME_MOVES];
  HiddenLayer layer;
  const ExpandedTable *best = search->expanded;
  while (best->deal_value < search->best_deal_value) best++;
  Table filled = best->table;
  int path = best->path;
  fill_spaces(&filled, &path);
  if (key_and_layer(&filled, &layer) & REVEALED_COUNT_MASK) return;
  for (int at = 0, length = path_to_moves(path, line); at < length; at++) play(&game, line[at]);
  Example example = example_of(random_number_below(training, 2) ? &filled : &best->table, 1, 1);
  write_example(example, chance_after_random_row(training, game));
}

/* Where one line of a game ended. A line that fills spaces and deals gives two examples. */
typedef struct {
  Example examples[2];
  float chance, sum_for_extra_rows;
  int example_count, extra_rows, moves;
} Ending;

static Ending ending_of(const TableSearch *search, const Move *line, int length) {
  int deals = line[length - 1].target == DEAL_TARGET;
  Table end = table_at_end(search->start, line, length), unfilled = end;
  Ending ending = {{example_of(&end, 1, deals)}, chance_at_end(&end), 0, 1, deals * EXTRA_ROWS, length};
  for (int at = length - 2; deals && !ALTERNATES && at >= 0 && line[at].target < PILE_COUNT; at--) {
    Table before = table_at_end(search->start, line, at);
    if (before.piles[line[at].target]->size) break;
    unfilled = before, ending.example_count = 2;
  }
  ending.examples[1] = example_of(&unfilled, 1, deals);
  return ending;
}

/* Write the examples of a game's endings, working back from its result. */
static void write_endings(const Ending *endings, int count, float result) {
  for (float chance = result, next_estimate = result; count--;) {
    const Ending *ending = endings + count;
    chance += (ending->sum_for_extra_rows + next_estimate) / (ending->extra_rows + 1) - next_estimate;
    for (int at = 0; at < ending->example_count; at++) write_example(ending->examples[at], chance);
    chance = (TD_LAMBDA * chance + (1 - TD_LAMBDA) * ending->chance) * (1 - CHANCE_LOST_PER_MOVE * ending->moves);
    next_estimate = ending->chance;
  }
}

/* Play one game, a whole line at a time, write its examples, and return whether it was won. */
static int play_training_game(Training *training, Game game) {
  static Move line[MAX_GAME_MOVES];
  static Link links[1 << 22];
  static Ending endings[MAX_LINES_PER_GAME];
  TableSearch search;
  int count = 0, length = 1;
  for (int lines = 0; length > 0 && lines < MAX_LINES_PER_GAME; lines++) {
    length = best_line(&game, training->limits, line, &search, links);
    if (length != FINISH_IS_CERTAIN && random_number_below(training, 100) < SEARCH_EXAMPLE_PERCENT)
      write_search_examples(training, &search, line, length);
    if (ends_with_unseen_card(&search, line, length)) {
      endings[count++] = ending_of(&search, line, length);
      if (game.header.stock && line[length - 1].target != DEAL_TARGET &&
          random_number_below(training, 100) < REJECTED_DEAL_PERCENT)
        write_rejected_deal(training, &search, game);
    }
    free_search(&search);
    for (int at = 0; at < length; play(&game, line[at++]))
      for (int row = 0; line[at].target == DEAL_TARGET && row < EXTRA_ROWS; row++)
        endings[count - 1].sum_for_extra_rows += chance_after_random_row(training, game);
  }
  write_endings(endings, count, length == FINISH_IS_CERTAIN ? 1 : worth_of_lost_game(training, &game));
  return length == FINISH_IS_CERTAIN;
}
