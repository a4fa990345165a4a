/* A port to C of diavolo/row_dealing/: the card codes, the features, the evaluator, the compact
 * tables and the table search. The Python explains the ideas, and a test checks that both make
 * the same moves. The upper-case settings that are not defined here come from c_port.py.
 *
 * The main difference is memory. Each distinct pile is made once, in a pool, so a table is ten
 * pointers and a header. A pile holds its share of the table's key and of the hidden layer. */

#include "game.h"

typedef uint64_t Key;
enum { UNSEEN_CARD = 15, EVERY_RUN_GROUP = 4 };
enum { ON_NOTHING, ON_FACE_DOWN_CARD, ON_NEAR_CARD, ON_LOWER_CARD, ON_HIGHER_CARD };
enum {
  RUN_HIGH_CARD_ROWS = 0,
  RUN_LOW_CARD_ROWS = RUN_HIGH_CARD_ROWS + 13 * 5 * 4,
  RUN_LENGTH_ROWS = RUN_LOW_CARD_ROWS + 13 * 4,
  BLOCK_COUNT_ROWS = RUN_LENGTH_ROWS + 13 * 2,
  RUN_COUNT_ROWS = BLOCK_COUNT_ROWS + 8 * 6,
  REVEALED_CARD_ROWS = RUN_COUNT_ROWS + 3 * 2 * 8,
  SPACE_ROW = REVEALED_CARD_ROWS + 8,
  DEALS_LEFT_ROWS = SPACE_ROW + 1,
  RUNS_SENT_ROWS = DEALS_LEFT_ROWS + 8,
  FOUNDATION_ROWS = RUNS_SENT_ROWS + 9,
  FEATURE_COUNT = FOUNDATION_ROWS + 14 * 4
};
enum {
  UNITS_PER_GROUP = STORED_UNITS - SHARED_UNITS,
  LAYER_UNITS = (SHARED_UNITS + RUN_GROUPS * UNITS_PER_GROUP + 31) / 32 * 32
};
enum {
  SPACE_COUNT_MASK = 0xF00,
  REVEALED_COUNT_MASK = 0xF0,
  UNFINISHED_COUNT_MASK = 0xF,
  EXPANDED = -1
};

typedef int16_t SixteenUnits __attribute__((vector_size(32)));
typedef union {
  int16_t unit[LAYER_UNITS];
  SixteenUnits sixteen[LAYER_UNITS / 16];
} __attribute__((aligned(64))) HiddenLayer;
/* `run` is how many cards on top move together, and `without_top[n]` caches the pile that is
 * left when n cards go. */
typedef struct Pile {
  HiddenLayer layer;
  Key key;
  struct Pile *without_top[14];
  Byte size, run, top, cards[MAX_PILE_SIZE];
} Pile;
typedef struct { Pile *piles[PILE_COUNT]; Header header; } Table;
typedef uint16_t Feature;
#define FEATURE(row, group) ((row) * 5 + (group))

static int pile_features(const Byte *cards, int size, Feature *out) {
  int count = 0, down = 0, runs = 0, blocks = 0, king = 0;
  if (!size) return *out = FEATURE(SPACE_ROW, EVERY_RUN_GROUP), 1;
  while (cards[down] >= FACE_DOWN_BIT) down++;
  if (cards[size - 1] == UNSEEN_CARD) return *out = FEATURE(REVEALED_CARD_ROWS + MIN(down, 7), EVERY_RUN_GROUP), 1;
  for (int end = size, start; end > down; end = start) {
    for (start = end - 1; start > down && cards[start - 1] == cards[start] + 1;) start--;
    int high_rank = cards[start] & RANK_MASK, group = cards[start] >> 4, lies_on = ON_HIGHER_CARD;
    int depth = runs ? MIN(ALTERNATES ? runs : blocks + 1, 3) : 0;
    if (start == down) lies_on = down ? ON_FACE_DOWN_CARD : ON_NOTHING;
    else if ((cards[start - 1] & RANK_MASK) <= high_rank) lies_on = ON_LOWER_CARD;
    else if (!ALTERNATES) lies_on = (cards[start - 1] & RANK_MASK) == high_rank + 1 ? ON_NEAR_CARD : ON_HIGHER_CARD;
    else
      for (int at = down; at < start; at++)
        if ((cards[at] & RANK_MASK) < high_rank) lies_on = ON_NEAR_CARD;
    out[count++] = FEATURE(RUN_HIGH_CARD_ROWS + (high_rank * 5 + lies_on) * 4 + depth, group);
    out[count++] = FEATURE(RUN_LOW_CARD_ROWS + (cards[end - 1] & RANK_MASK) * 4 + depth, group);
    out[count++] = FEATURE(RUN_LENGTH_ROWS + (end - start - 1) * 2 + (depth > 1), group);
    runs++, blocks += ALTERNATES || lies_on != ON_NEAR_CARD, king |= high_rank == KING_RANK_CODE;
  }
  out[count++] = FEATURE(BLOCK_COUNT_ROWS + MIN(down, 7) * 6 + MIN(blocks, 6) - 1, EVERY_RUN_GROUP);
  out[count++] = FEATURE(RUN_COUNT_ROWS + (MIN(down, 2) * 2 + king) * 8 + MIN(runs, 8) - 1, EVERY_RUN_GROUP);
  return count;
}

static int header_features(const Header *header, Feature *out) {
  int count = 0;
  out[count++] = FEATURE(DEALS_LEFT_ROWS + MIN((header->stock + 9) / 10, 7), EVERY_RUN_GROUP);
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

static void add_features(HiddenLayer *layer, const Feature *features, int count) {
  while (count--)
    for (int at = 0; at < LAYER_UNITS / 16; at++) layer->sixteen[at] += feature_layers[features[count]].sixteen[at];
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
  pile->key = hash | (size ? !pile->run << 4 | (pile->run < size) : 0x100);
  Feature features[3 * MAX_PILE_SIZE];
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

static inline Key key_after(const Table *table, Key key, Move move) {
  Pile *pile = table->piles[move.source], *onto;
  key += without_top_cards(pile, move.count)->key - pile->key;
  if (move.target != FOUNDATION_TARGET)
    return onto = table->piles[move.target], key - onto->key + with_run_moved_onto(onto, pile, move.count)->key;
  Table next = table_after(*table, move);
  return key - header_key(&table->header) + header_key(&next.header);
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
    int top = INT32_MIN, space = first_space(table);
    for (int source = 0; source < PILE_COUNT; source++)
      for (int count = 1; count <= table->piles[source]->run && count < table->piles[source]->size; count++) {
        Move move = {source, space, count};
        int value = value_after(table, &layer, move);
        Key child = key_after(table, key, move);
        if (value > top || (value == top && child > best_key)) top = value, best_key = child, best = move;
      }
    *table = table_after(*table, best), *path = extended_path(*path, best);
  }
  return moves;
}

/* A best-first search. `seen` is a hash table with open addressing, and `queue` is a binary
 * heap. */
typedef struct { Key key; int value, length, parent, path; } SeenTable;
typedef struct { int order; Key key; } QueueItem;
typedef struct { int value, length, path, is_local_best; Key key; Table table; } ExpandedTable;
typedef struct {
  SeenTable *seen;
  QueueItem *queue;
  ExpandedTable *expanded;
  Table start;
  int mask, seen_count, queue_size, expanded_count, winning_path, best, revealing_count;
  struct {
    int value;
    Move move;
  } revealing_moves[PILE_COUNT * PILE_COUNT]; /* those of the last table expanded */
} TableSearch;

static inline SeenTable *seen_entry(const TableSearch *search, Key key) {
  int at = key >> 12 & search->mask;
  while (search->seen[at].key && search->seen[at].key != key) at = (at + 1) & search->mask;
  return search->seen + at;
}

static inline int comes_first(QueueItem one, QueueItem other) {
  return one.order != other.order ? one.order > other.order : one.key > other.key;
}

static inline void queue_push(TableSearch *search, QueueItem item) {
  int at = search->queue_size++;
  for (; at && comes_first(item, search->queue[(at - 1) / 2]); at = (at - 1) / 2)
    search->queue[at] = search->queue[(at - 1) / 2];
  search->queue[at] = item;
}

static inline Key queue_pop(TableSearch *search) {
  QueueItem *heap = search->queue, first = heap[0], last = heap[--search->queue_size];
  int at = 0;
  for (int child; (child = 2 * at + 1) < search->queue_size; heap[at] = heap[child], at = child) {
    child += child + 1 < search->queue_size && comes_first(heap[child + 1], heap[child]);
    if (!comes_first(heap[child], last)) break;
  }
  return heap[at] = last, first.key;
}

static void grow_search(TableSearch *search, int size) {
  SeenTable *old = search->seen;
  int old_size = old ? search->mask + 1 : 0;
  search->seen = calloc(size, sizeof(SeenTable)), search->mask = size - 1;
  for (int at = 0; at < old_size; at++)
    if (old[at].key) *seen_entry(search, old[at].key) = old[at];
  free(old);
  search->queue = realloc(search->queue, size / 2 * sizeof(QueueItem));
  search->expanded = realloc(search->expanded, size / 2 * sizeof(ExpandedTable));
}

static void begin_search(TableSearch *search, const Table *start, int path) {
  HiddenLayer layer;
  Key key = key_and_layer(start, &layer);
  *search = (TableSearch){.start = *start, .seen_count = 1, .best = INT32_MIN};
  grow_search(search, 1024);
  *seen_entry(search, key) = (SeenTable){key, evaluate(&layer), 0, 0, path};
  queue_push(search, (QueueItem){0, key});
}

static void free_search(TableSearch *search) { free(search->seen), free(search->queue), free(search->expanded); }

/* Expand the best table in the queue. If that finds a certain finish, set `winning_path`. */
static ExpandedTable *expand_next(TableSearch *search) {
  Move moves[12 * PILE_COUNT];
  HiddenLayer layer;
  if (search->seen_count + 12 * PILE_COUNT > search->mask / 2) grow_search(search, 4 * (search->mask + 1));
  SeenTable *seen = seen_entry(search, queue_pop(search));
  int number = search->expanded_count++, further = seen->length + 1;
  ExpandedTable *node = search->expanded + number;
  *node = (ExpandedTable){
      seen->value,
      seen->length,
      seen->path,
      1,
      seen->key,
      number ? table_after(search->expanded[seen->parent].table, path_nodes[seen->path].move) : search->start};
  seen->length = EXPANDED, search->revealing_count = 0;
  if (node->value > search->best) search->best = node->value;
  key_and_layer(&node->table, &layer);
  for (int at = 0, count = promising_moves(&node->table, moves); at < count; at++) {
    Key child = key_after(&node->table, node->key, moves[at]);
    if (child & REVEALED_COUNT_MASK) {
      search->revealing_moves[search->revealing_count].value = value_after(&node->table, &layer, moves[at]);
      search->revealing_moves[search->revealing_count++].move = moves[at];
      continue;
    }
    if (!(child & UNFINISHED_COUNT_MASK)) return search->winning_path = extended_path(node->path, moves[at]), node;
    if (!(seen = seen_entry(search, child))->key) {
      *seen = (SeenTable){child, value_after(&node->table, &layer, moves[at]), INT32_MAX}, search->seen_count++;
      queue_push(search, (QueueItem){seen->value - PRIORITY_DISCOUNT_PER_SPACE * (int)((child & SPACE_COUNT_MASK) >> 8), child});
    }
    if (further < seen->length)
      seen->length = further, seen->parent = number, seen->path = extended_path(node->path, moves[at]);
    if (seen->value > node->value) node->is_local_best = 0;
  }
  return node;
}
