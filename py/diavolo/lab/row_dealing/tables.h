/* A port to C of diavolo/row_dealing/: the features, the evaluator and the compact tables. The
 * Python explains the ideas, and a test checks that both make the same moves.
 *
 * The main difference is memory. Each distinct pile is made once, in a pool, so a table is ten
 * pointers and a header. A pile holds its share of the table's key and of the hidden layer. */

#pragma once

#include "game.h"

typedef uint64_t Key;
enum { UNSEEN_CARD = 15, EVERY_RUN_GROUP = 4 };
enum { ON_NOTHING, ON_FACE_DOWN_CARD, ON_LOWER_CARD, ON_HIGHER_CARD, ON_NEAR_CARD };
enum {
  UNITS_PER_GROUP = STORED_UNITS - SHARED_UNITS,
  LAYER_UNITS = (SHARED_UNITS + RUN_GROUPS * UNITS_PER_GROUP + 15) / 16 * 16
};
enum {
  SPACE_COUNT_MASK = 0xF00,
  REVEALED_COUNT_MASK = 0xF0,
  UNFINISHED_COUNT_MASK = 0xF
};

typedef int16_t SixteenUnits __attribute__((vector_size(32)));
typedef union {
  int16_t unit[LAYER_UNITS];
  SixteenUnits sixteen[LAYER_UNITS / 16];
} __attribute__((aligned(32))) HiddenLayer;
/* `run` is how many cards on top move together, and `without_top[n]` caches the pile that is
 * left when n cards go. */
typedef struct Pile {
  HiddenLayer layer;
  Key key;
  struct Pile *without_top[14];
  Byte size, run, top, face_down, breaks, cards[MAX_PILE_SIZE];
} Pile;
typedef struct { Pile *piles[PILE_COUNT]; Header header; } Table;
typedef uint16_t Feature;
#define FEATURE(row, group) ((row) * 5 + (group))

static int pile_features(const Byte *cards, int size, Feature *out) {
  int count = 0, down = 0, runs = 0, blocks = 0, king = 0;
  if (!size) return *out = FEATURE(SPACE_ROWS, EVERY_RUN_GROUP), 1;
  while (cards[down] >= FACE_DOWN_BIT) down++;
  if (cards[size - 1] == UNSEEN_CARD) return *out = FEATURE(REVEALED_CARD_ROWS + MIN(down, 7), EVERY_RUN_GROUP), 1;
  for (int end = size, start; end > down; end = start) {
    for (start = end - 1; start > down && cards[start - 1] == cards[start] + 1;) start--;
    int high_rank = cards[start] & RANK_MASK, group = cards[start] >> 4, lies_on = ON_HIGHER_CARD;
    int depth = runs ? MIN(ALTERNATES ? runs : blocks + 1, 4) : 0;
    if (start == down) lies_on = down ? ON_FACE_DOWN_CARD : ON_NOTHING;
    else if ((cards[start - 1] & RANK_MASK) <= high_rank) lies_on = ON_LOWER_CARD;
    else if (!ALTERNATES) lies_on = (cards[start - 1] & RANK_MASK) == high_rank + 1 ? ON_NEAR_CARD : ON_HIGHER_CARD;
    else
      for (int at = down; at < start; at++)
        if ((cards[at] & RANK_MASK) < high_rank) lies_on = ON_NEAR_CARD;
    out[count++] = FEATURE(RUN_HIGH_CARD_ROWS + (high_rank * 5 + lies_on) * 5 + depth, group);
    out[count++] = FEATURE(RUN_LOW_CARD_ROWS + (cards[end - 1] & RANK_MASK) * 5 + depth, group);
    out[count++] = FEATURE(RUN_LENGTH_ROWS + (end - start - 1) * 2 + (depth > 1), group);
    if ((ALTERNATES || lies_on != ON_NEAR_CARD) && !blocks++)
      out[count++] = FEATURE(TOP_BLOCK_ROWS + (high_rank * 3 + MIN(lies_on, 2)) * 3 + MIN(runs, 2), EVERY_RUN_GROUP);
    runs++, king |= high_rank == KING_RANK_CODE;
  }
  int base = cards[down];
  out[count++] = FEATURE(BASE_ROWS + ((base & RANK_MASK) * 4 + MIN(down, 3)) * 3 + MIN(blocks, 3) - 1, base >> 4);
  out[count++] = FEATURE(BLOCK_COUNT_ROWS + MIN(down, 7) * 6 + MIN(blocks, 6) - 1, EVERY_RUN_GROUP);
  out[count++] = FEATURE(RUN_COUNT_ROWS + (MIN(down, 2) * 2 + king) * 8 + MIN(runs, 8) - 1, EVERY_RUN_GROUP);
  return count;
}

static inline int deals_left(const Header *header) { return MIN((header->stock + 9) / 10, 7); }

static inline Feature about_to_deal_feature(const Header *header) {
  return FEATURE(ABOUT_TO_DEAL_ROWS + deals_left(header), EVERY_RUN_GROUP);
}

static int header_features(const Header *header, Feature *out) {
  int count = 0;
  out[count++] = FEATURE(DEALS_LEFT_ROWS + deals_left(header), EVERY_RUN_GROUP);
  for (int group = 0; group < RUN_GROUPS; group++)
    out[count++] = FEATURE(RUNS_SENT_ROWS + header->runs_sent[group], group);
  for (int slot = 0; ALTERNATES && slot < 4; slot++)
    for (int other = 0, height = header->foundation_heights[slot]; other < 2; other++)
      out[count++] = FEATURE(FOUNDATION_ROWS + height * 4 + slot % 2 * 2 + other, (height + slot / 2 + other) % 2);
  return count;
}

/* What each feature adds to the hidden layer, and the sign with which each unit counts. */
static HiddenLayer feature_layers[FEATURE_COUNT * 5], unit_signs;

static void set_evaluator(int16_t weights[][STORED_UNITS], const int16_t *stored_signs) {
  for (int unit = 0; unit < SHARED_UNITS + RUN_GROUPS * UNITS_PER_GROUP; unit++) {
    int own = unit >= SHARED_UNITS, column = own ? SHARED_UNITS + (unit - SHARED_UNITS) % UNITS_PER_GROUP : unit;
    unit_signs.unit[unit] = stored_signs[column];
    for (int row = 0; row < FEATURE_COUNT; row++)
      for (int whose = 0; whose <= EVERY_RUN_GROUP; whose++)
        if (!own || whose == EVERY_RUN_GROUP || whose == (unit - SHARED_UNITS) / UNITS_PER_GROUP)
          feature_layers[FEATURE(row, whose)].unit[unit] = weights[row][column];
  }
}

static inline void add_features(HiddenLayer *layer, const Feature *features, int count) {
  HiddenLayer sum = *layer;
  while (count--)
    for (int at = 0; at < LAYER_UNITS / 16; at++) sum.sixteen[at] += feature_layers[features[count]].sixteen[at];
  *layer = sum;
}

static inline int evaluate(const HiddenLayer *layer) {
  int sum = 0;
  for (int unit = 0; unit < LAYER_UNITS; unit++)
    sum += (int16_t)(layer->unit[unit] > 0 ? layer->unit[unit] : 0) * unit_signs.unit[unit];
  return sum;
}

static inline Key hash_cards(const Byte *cards, int size) {
  Key mixed = 1;
  for (int at = 0; at < size; at++) mixed = (mixed << 8 | cards[at]) % 0x5DEECE66D4A1B7;
  mixed *= 0x9E3779B97F4A7C15;
  return (mixed ^ mixed >> 29) * 0x9E3779B97F4A7C15 >> 16 << 12;
}

/* The pool of piles. A pointer into it is valid until the next `reset_pile_pool`, which starts a
 * new generation and so invalidates every cache. */
static Pile *pile_pool;
static struct PileSlot {
  uint32_t generation, index;
} *pile_slots;
static uint32_t pile_pool_count, generation, pile_mask;

static void reset_pile_pool(int bits) {
  if (!pile_pool) pile_pool = aligned_alloc(64, sizeof(Pile) << 21), pile_slots = calloc(1 << 21, sizeof *pile_slots);
  pile_pool_count = 0, generation++, pile_mask = (1 << bits) - 1;
}

static Pile *interned_pile(const Byte *cards, int size) {
  Key hash = hash_cards(cards, size);
  uint32_t at = hash >> 20 & pile_mask;
  for (; pile_slots[at].generation == generation; at = (at + 1) & pile_mask)
    if (pile_pool[pile_slots[at].index].key >> 12 == hash >> 12) return pile_pool + pile_slots[at].index;
  if (pile_pool_count == pile_mask) abort();
  pile_slots[at] = (struct PileSlot){generation, pile_pool_count};
  Pile *pile = memset(pile_pool + pile_pool_count++, 0, sizeof *pile);
  memcpy(pile->cards, cards, pile->size = size);
  if (size && (pile->top = cards[size - 1]) != UNSEEN_CARD)
    while (pile->run < size && cards[size - 1 - pile->run] == pile->top + pile->run) pile->run++;
  while (pile->face_down < size && cards[pile->face_down] >= FACE_DOWN_BIT) pile->face_down++;
  for (int at = pile->face_down + 1; at < size; at++) pile->breaks += cards[at - 1] != cards[at] + 1;
  pile->key = hash | (size ? !pile->run << 4 | (pile->run < size) : 0x100);
  Feature features[4 * MAX_PILE_SIZE];
  add_features(&pile->layer, features, pile_features(cards, size, features));
  return pile;
}

static inline Pile *without_top_cards(Pile *pile, int count) {
  if (!pile->without_top[count]) {
    Byte cards[MAX_PILE_SIZE];
    memcpy(cards, pile->cards, MAX_PILE_SIZE);
    if (pile->size > count) cards[pile->size - count - 1] %= FACE_DOWN_BIT;
    pile->without_top[count] = interned_pile(cards, pile->size - count);
  }
  return pile->without_top[count];
}

static Pile *with_cards_added(const Pile *onto, const Byte *more, int count) {
  Byte cards[MAX_PILE_SIZE + 13];
  memcpy(cards, onto->cards, MAX_PILE_SIZE), memcpy(cards + onto->size, more, count);
  return interned_pile(cards, onto->size + count);
}

static inline Pile *with_run_moved_onto(Pile *onto, Pile *pile, int count) {
  static struct CachedBuild {
    Pile *onto, *pile, *built;
    uint32_t generation;
    int count;
  } cache[1 << 14];
  struct CachedBuild *entry = cache + (((onto->key + 3 * pile->key) >> 20) + count) % (1 << 14);
  if (entry->generation != generation || entry->onto != onto || entry->pile != pile || entry->count != count)
    *entry = (struct CachedBuild){onto, pile, with_cards_added(onto, pile->cards + pile->size - count, count),
                                  generation, count};
  return entry->built;
}

static inline Key header_key(const Header *header) {
  return hash_cards((const Byte *)header, sizeof *header) | (header->stock > 0);
}

static Key key_and_layer(const Table *table, HiddenLayer *layer) {
  static struct {
    HiddenLayer layer;
    Key key;
    uint32_t generation;
  } headers[256], *header;
  Feature features[20];
  Key key = header_key(&table->header);
  if ((header = headers + (key >> 20) % 256)->key != key || header->generation != generation) {
    add_features(memset(&header->layer, 0, sizeof *layer), features, header_features(&table->header, features));
    header->key = key, header->generation = generation;
  }
  for (int slot = 0; slot < PILE_COUNT; slot++) key += table->piles[slot]->key;
  for (int at = 0; at < LAYER_UNITS / 16; at++) {
    SixteenUnits sum = header->layer.sixteen[at];
    for (int slot = 0; slot < PILE_COUNT; slot++) sum += table->piles[slot]->layer.sixteen[at];
    layer->sixteen[at] = sum;
  }
  return key;
}

static Table table_after(Table table, Move move) {
  Pile *pile = table.piles[move.source];
  if (move.target == FOUNDATION_TARGET) send_up(&table.header, pile->top, move.count);
  else table.piles[move.target] = with_run_moved_onto(table.piles[move.target], pile, move.count);
  table.piles[move.source] = without_top_cards(pile, move.count);
  return table;
}

static Table table_after_deal(Table table, const Byte *stock) {
  for (Pile **pile = table.piles; pile < table.piles + PILE_COUNT && table.header.stock; pile++)
    *pile = with_cards_added(*pile, stock + --table.header.stock, 1);
  return table;
}

static Table table_after_turning(Table table, Byte card) {
  Byte cards[MAX_PILE_SIZE];
  for (Pile **pile = table.piles; pile < table.piles + PILE_COUNT; pile++)
    if ((*pile)->top == UNSEEN_CARD) {
      memcpy(cards, (*pile)->cards, MAX_PILE_SIZE), cards[(*pile)->size - 1] = card;
      *pile = interned_pile(cards, (*pile)->size);
    }
  return table;
}

static inline Key source_key_after(const Table *table, Move move) {
  return without_top_cards(table->piles[move.source], move.count)->key;
}

static inline Key target_key_after(const Table *table, Move move) {
  if (move.target != FOUNDATION_TARGET)
    return with_run_moved_onto(table->piles[move.target], table->piles[move.source], move.count)->key;
  Table next = table_after(*table, move);
  return header_key(&next.header);
}

static inline Key key_after(const Table *table, Key key, Move move) {
  key -= move.target == FOUNDATION_TARGET ? header_key(&table->header) : table->piles[move.target]->key;
  return key - table->piles[move.source]->key + source_key_after(table, move) + target_key_after(table, move);
}

static inline int value_after(const Table *table, const HiddenLayer *layer, Move move) {
  HiddenLayer sum;
  if (move.target == FOUNDATION_TARGET) {
    Table next = table_after(*table, move);
    return key_and_layer(&next, &sum), evaluate(&sum);
  }
  Pile *pile = table->piles[move.source], *onto = table->piles[move.target];
  Pile *left = without_top_cards(pile, move.count), *built = with_run_moved_onto(onto, pile, move.count);
  for (int at = 0; at < LAYER_UNITS / 16; at++)
    sum.sixteen[at] = layer->sixteen[at] + left->layer.sixteen[at] + built->layer.sixteen[at] -
                      pile->layer.sixteen[at] - onto->layer.sixteen[at];
  return evaluate(&sum);
}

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

/* The value of a table where a line ends, by turning a card or by dealing. */
static inline int ending_value(const Table *table, Key key, HiddenLayer layer) {
  Feature about_to_deal = about_to_deal_feature(&table->header);
  add_features(&layer, &about_to_deal, !(key & REVEALED_COUNT_MASK));
  return evaluate(&layer);
}

static int first_space(const Table *table) {
  for (int slot = 0; slot < PILE_COUNT; slot++)
    if (!table->piles[slot]->size) return slot;
  return -1;
}

/* Moving part of a run between two equal cards is pointless, unless it lets the run's last card
 * go up or lengthens a king's run. */
static inline int is_pointless_split(const Header *header, const Pile *pile, const Pile *onto, int count) {
  if (count == pile->run || onto->top != pile->top + count) return 0;
  if (ALTERNATES && count == pile->run - 1 && foundation_for(header, onto->top) >= 0) return 0;
  return onto->run + count <= pile->run || (onto->top & RANK_MASK) + onto->run != 13;
}

static int promising_moves(const Table *table, Move *out) {
  int found = 0, space = first_space(table), mask = ALTERNATES ? FACE_DOWN_BIT - 1 : RANK_MASK;
  for (int source = 0; source < PILE_COUNT; source++) {
    const Pile *pile = table->piles[source];
    if (!pile->run) continue;
    if (pile->run == 13 && !ALTERNATES) return *out = (Move){source, FOUNDATION_TARGET, 13}, 1;
    if (pile->run == 13 && table->header.runs_sent[pile->top / 16] < 2)
      out[found++] = (Move){source, FOUNDATION_TARGET, 13};
    for (int target = 0; target < PILE_COUNT; target++) {
      int count = (table->piles[target]->top & mask) - (pile->top & mask);
      if (count > 0 && count <= pile->run && table->piles[target]->run &&
          !is_pointless_split(&table->header, pile, table->piles[target], count))
        out[found++] = (Move){source, target, count};
    }
    int fits_space = !ALTERNATES || (pile->top & RANK_MASK) + pile->run == 13;
    if (space >= 0 && fits_space && pile->run < pile->size) out[found++] = (Move){source, space, pile->run};
    if (ALTERNATES && foundation_for(&table->header, pile->top) >= 0)
      out[found++] = (Move){source, FOUNDATION_TARGET, 1};
  }
  return found;
}

static int can_deal(const Table *table, Key key) {
  int cards = 0;
  for (int slot = 0; slot < PILE_COUNT; slot++) cards += table->piles[slot]->size;
  return table->header.stock && (ALTERNATES || !(key & SPACE_COUNT_MASK) || cards < PILE_COUNT);
}

/* A path is an index into this pool of linked nodes, or 0 if it is empty. It is valid until the
 * next `reset_paths`. */
static struct PathNode {
  Move move;
  int before;
} *path_nodes;
static int path_node_count;

static void reset_paths(void) {
  if (!path_nodes) path_nodes = malloc(sizeof *path_nodes << 25);
  path_node_count = 1;
}

static inline int extended_path(int path, Move move) {
  return path_nodes[path_node_count] = (struct PathNode){move, path}, path_node_count++;
}

static int path_to_moves(int path, Move *out) {
  if (!path) return 0;
  int count = path_to_moves(path_nodes[path].before, out);
  return out[count] = path_nodes[path].move, count + 1;
}

/* Fill spaces until a row can be dealt or an unseen card turns. This updates the table and the
 * path, and returns the number of moves. */
static int fill_spaces(Table *table, int *path) {
  HiddenLayer layer;
  int moves = 0;
  for (Key key; key = key_and_layer(table, &layer), !(key & REVEALED_COUNT_MASK || can_deal(table, key)); moves++) {
    Move best = {0};
    Key best_key = 0;
    HiddenLayer dealing = layer;
    Feature about_to_deal = about_to_deal_feature(&table->header);
    add_features(&dealing, &about_to_deal, 1);
    int top = INT32_MIN, space = first_space(table);
    for (int source = 0; source < PILE_COUNT; source++)
      for (int count = 1; count <= table->piles[source]->run && count < table->piles[source]->size; count++) {
        Move move = {source, space, count};
        Key child = key_after(table, key, move);
        int value = value_after(table, child & REVEALED_COUNT_MASK ? &layer : &dealing, move);
        if (value > top || (value == top && child > best_key)) top = value, best_key = child, best = move;
      }
    *table = table_after(*table, best), *path = extended_path(*path, best);
  }
  return moves;
}
