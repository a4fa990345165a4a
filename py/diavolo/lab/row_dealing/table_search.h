/* A port to C of diavolo/row_dealing/table_search.py. */

#pragma once

#include "tables.h"

enum { EXPANDED = -1, MAX_MOVES = 12 * PILE_COUNT };

typedef struct { Key key; int value, length, parent, path, expansion; } SeenTable;
typedef struct { Key key; int best_priority, times_made; } SeenPart;
typedef struct { int order; Key key; } QueueItem;
/* `ending_score` and `Link` are only for training, which needs to know where each table leads. */
typedef struct { int value, deal_value, length, path, ending_score; Key key; Table table; } ExpandedTable;
typedef struct { int from_expansion; Key to; } Link;
/* `seen` and `parts` are hash tables with open addressing, and `queue` is a binary heap. */
typedef struct {
  SeenTable *seen;
  SeenPart *parts;
  QueueItem *queue;
  ExpandedTable *expanded;
  Link *links;
  Table start;
  int cost_per_face_down_card, cost_per_break;
  int repeat_penalty, mask, seen_count, part_count, queue_size, expanded_count, link_count;
  int winning_path, best_deal_value, revealing_count;
  struct {
    int value;
    Move move;
  } revealing_moves[MAX_MOVES]; /* those of the last table expanded */
} TableSearch;

static inline SeenPart *part_entry(const TableSearch *search, Key key) {
  int at = key >> 12 & search->mask;
  while (search->parts[at].key && search->parts[at].key != key) at = (at + 1) & search->mask;
  return search->parts + at;
}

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
  TableSearch old = *search;
  search->seen = calloc(size, sizeof(SeenTable)), search->parts = calloc(size, sizeof(SeenPart));
  search->mask = size - 1;
  for (int at = 0; old.seen && at <= old.mask; at++) {
    if (old.seen[at].key) *seen_entry(search, old.seen[at].key) = old.seen[at];
    if (old.parts[at].key) *part_entry(search, old.parts[at].key) = old.parts[at];
  }
  free(old.seen), free(old.parts);
  search->queue = realloc(search->queue, size / 2 * sizeof(QueueItem));
  search->expanded = realloc(search->expanded, size / 2 * sizeof(ExpandedTable));
}

static void begin_search(TableSearch *search, const Table *start, int path, int repeat_penalty) {
  HiddenLayer layer;
  Key key = key_and_layer(start, &layer);
  *search = (TableSearch){.start = *start, .repeat_penalty = repeat_penalty, .seen_count = 1, .best_deal_value = INT32_MIN};
  grow_search(search, 1024);
  *seen_entry(search, key) = (SeenTable){key, evaluate(&layer), 0, 0, path};
  queue_push(search, (QueueItem){0, key});
}

static void free_search(TableSearch *search) {
  free(search->seen), free(search->parts), free(search->queue), free(search->expanded);
}

/* How many times the search has made this part, or 0 if it never made it in so good a table. */
static inline int times_repeated(TableSearch *search, Key key, int priority) {
  SeenPart *part = part_entry(search, key);
  if (!part->key) *part = (SeenPart){key, INT32_MIN}, search->part_count++;
  int times = part->times_made++;
  if (priority <= part->best_priority) return times;
  return part->best_priority = priority, 0;
}

static inline int disorder_cost(const TableSearch *search, Table table) {
  int cost = 0;
  for (Pile **pile = table.piles; pile < table.piles + PILE_COUNT; pile++)
    cost += search->cost_per_face_down_card * (*pile)->face_down + search->cost_per_break * (*pile)->breaks;
  return cost;
}

/* Expand the best table in the queue. If that finds a certain finish, set `winning_path`. */
static ExpandedTable *expand_next(TableSearch *search) {
  Move moves[MAX_MOVES];
  HiddenLayer layer;
  if (search->seen_count + MAX_MOVES > search->mask / 2 || search->part_count > search->mask / 2)
    grow_search(search, 4 * (search->mask + 1));
  SeenTable *seen = seen_entry(search, queue_pop(search));
  int number = search->expanded_count++, further = seen->length + 1;
  ExpandedTable *node = search->expanded + number;
  *node = (ExpandedTable){.value = seen->value, .length = seen->length, .path = seen->path, .key = seen->key};
  node->table = number ? table_after(search->expanded[seen->parent].table, path_nodes[seen->path].move) : search->start;
  seen->length = EXPANDED, seen->expansion = number, search->revealing_count = 0;
  key_and_layer(&node->table, &layer);
  node->deal_value = node->table.header.stock ? ending_value(&node->table, node->key, layer) : node->value;
  if (node->deal_value > search->best_deal_value) search->best_deal_value = node->deal_value;
  for (int at = 0, count = promising_moves(&node->table, moves); at < count; at++) {
    Key child = key_after(&node->table, node->key, moves[at]);
    if (child & REVEALED_COUNT_MASK) {
      search->revealing_moves[search->revealing_count].value = value_after(&node->table, &layer, moves[at]);
      search->revealing_moves[search->revealing_count++].move = moves[at];
      continue;
    }
    if (!(child & UNFINISHED_COUNT_MASK)) return search->winning_path = extended_path(node->path, moves[at]), node;
    if (search->links) search->links[search->link_count++] = (Link){number, child};
    if (!(seen = seen_entry(search, child))->key) {
      *seen = (SeenTable){child, value_after(&node->table, &layer, moves[at]), INT32_MAX}, search->seen_count++;
      int priority = seen->value - PRIORITY_DISCOUNT_PER_SPACE * (int)((child & SPACE_COUNT_MASK) >> 8);
      if (search->cost_per_face_down_card || search->cost_per_break)
        priority -= disorder_cost(search, table_after(node->table, moves[at]));
      int repeats = times_repeated(search, source_key_after(&node->table, moves[at]), priority);
      repeats += times_repeated(search, target_key_after(&node->table, moves[at]), priority);
      queue_push(search, (QueueItem){priority - search->repeat_penalty * repeats, child});
    }
    if (further < seen->length)
      seen->length = further, seen->parent = number, seen->path = extended_path(node->path, moves[at]);
  }
  return node;
}
