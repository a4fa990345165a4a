/* The twin of diavolo/rows/: features.py, judge.py, tables.py and walk.py, name for name. */

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef uint8_t Byte;
typedef uint64_t Key;
#define MIN(a, b) ((a) < (b) ? (a) : (b))

enum { PILES = 10, TALLEST = 80, RANK = 15, KING = 12, UNSEEN = 15, DOWN = 64, EVERY_STRAND = 4 };
enum { FLOOR, FACE_DOWN, NEAR, LOWER, HIGHER };
enum {
  F_HEAD = 0, F_TAIL = F_HEAD + 13 * 5 * 4, F_LENGTH = F_TAIL + 13 * 4, F_SHAPE = F_LENGTH + 13 * 2,
  F_WORK = F_SHAPE + 8 * 6, F_TURNED = F_WORK + 3 * 2 * 8, F_SPACE = F_TURNED + 8,
  F_DEALS = F_SPACE + 1, F_RUNS = F_DEALS + 8, F_NEXT = F_RUNS + 9, FEATURES = F_NEXT + 14 * 4
};
enum { OWN = WIDTH - SHARED, UNITS = (SHARED + STRANDS * OWN + 31) / 32 * 32 };
enum { SPACES = 0xF00, TURNED = 0xF0, UNFINISHED = 0xF, HEAD = PILES, DEAL, OPENED = -1 };

typedef int16_t Sixteen __attribute__((vector_size(32)));
typedef union { int16_t unit[UNITS]; Sixteen sixteen[UNITS / 16]; } __attribute__((aligned(64))) Layer;
typedef struct Pile { Layer layer; Key key; struct Pile *left[14]; Byte size, run, top, cards[TALLEST]; } Pile;
typedef struct { Byte stock, sent[4], heights[4]; } Head;
typedef struct { Pile *piles[PILES]; Head head; } Table;
typedef struct { Byte source, target, count; } Step;
typedef uint16_t Feature;
#define FEATURE(row, strand) ((row) * 5 + (strand))

static int of_pile(const Byte *cards, int size, Feature *out) {
  int count = 0, down = 0, runs = 0, blocks = 0, king = 0;
  if (!size) return *out = FEATURE(F_SPACE, EVERY_STRAND), 1;
  while (cards[down] >= DOWN) down++;
  if (cards[size - 1] == UNSEEN) return *out = FEATURE(F_TURNED + MIN(down, 7), EVERY_STRAND), 1;
  for (int end = size, start; end > down; end = start) {
    for (start = end - 1; start > down && cards[start - 1] == cards[start] + 1;) start--;
    int head = cards[start] & RANK, strand = cards[start] >> 4, lies = HIGHER;
    int depth = runs ? MIN(WEAVES ? runs : blocks + 1, 3) : 0;
    if (start == down) lies = down ? FACE_DOWN : FLOOR;
    else if ((cards[start - 1] & RANK) <= head) lies = LOWER;
    else if (!WEAVES) lies = (cards[start - 1] & RANK) == head + 1 ? NEAR : HIGHER;
    else for (int at = down; at < start; at++) if ((cards[at] & RANK) < head) lies = NEAR;
    out[count++] = FEATURE(F_HEAD + (head * 5 + lies) * 4 + depth, strand);
    out[count++] = FEATURE(F_TAIL + (cards[end - 1] & RANK) * 4 + depth, strand);
    out[count++] = FEATURE(F_LENGTH + (end - start - 1) * 2 + (depth > 1), strand);
    runs++, blocks += WEAVES || lies != NEAR, king |= head == KING;
  }
  out[count++] = FEATURE(F_SHAPE + MIN(down, 7) * 6 + MIN(blocks, 6) - 1, EVERY_STRAND);
  out[count++] = FEATURE(F_WORK + (MIN(down, 2) * 2 + king) * 8 + MIN(runs, 8) - 1, EVERY_STRAND);
  return count;
}

static int of_head(const Head *head, Feature *out) {
  int count = 0;
  out[count++] = FEATURE(F_DEALS + MIN((head->stock + 9) / 10, 7), EVERY_STRAND);
  for (int strand = 0; strand < STRANDS; strand++) out[count++] = FEATURE(F_RUNS + head->sent[strand], strand);
  for (int slot = 0; WEAVES && slot < 4; slot++)
    for (int other = 0, height = head->heights[slot]; other < 2; other++)
      out[count++] = FEATURE(F_NEXT + height * 4 + slot % 2 * 2 + other, (height + slot / 2 + other) % 2);
  return count;
}

static Layer spread[FEATURES * 5], signs;

static void set_judge(int16_t rows[][WIDTH], const int16_t *row_of_signs) {
  for (int unit = 0; unit < SHARED + STRANDS * OWN; unit++) {
    int own = unit >= SHARED, column = own ? SHARED + (unit - SHARED) % OWN : unit;
    signs.unit[unit] = row_of_signs[column];
    for (int row = 0; row < FEATURES; row++)
      for (int whose = 0; whose <= EVERY_STRAND; whose++)
        if (!own || whose == EVERY_STRAND || whose == (unit - SHARED) / OWN)
          spread[FEATURE(row, whose)].unit[unit] = rows[row][column];
  }
}

static void add_features(Layer *layer, const Feature *features, int count) {
  while (count--) for (int at = 0; at < UNITS / 16; at++) layer->sixteen[at] += spread[features[count]].sixteen[at];
}

static inline int value_of(const Layer *layer) {
  int sum = 0;
  for (int unit = 0; unit < UNITS; unit++) sum += (int16_t)(layer->unit[unit] > 0 ? layer->unit[unit] : 0) * signs.unit[unit];
  return sum;
}

static inline Key hash_of(const Byte *cards, int size) {
  Key mixed = 1;
  for (int at = 0; at < size; at++) mixed = (mixed << 8 | cards[at]) % 0x5DEECE66D4A1B7;
  mixed *= 0x9E3779B97F4A7C15;
  return (mixed ^ mixed >> 29) * 0x9E3779B97F4A7C15 >> 16 << 12;
}

/* Piles are made once, and are good until they are all forgotten. */
static Pile *made;
static struct Slot { uint32_t era, index; } *pile_slots;
static uint32_t made_count, era, pile_mask;

static void forget_piles(int bits) {
  if (!made) made = aligned_alloc(64, sizeof(Pile) << 21), pile_slots = calloc(1 << 21, sizeof *pile_slots);
  made_count = 0, era++, pile_mask = (1 << bits) - 1;
}

static Pile *pile_of(const Byte *cards, int size) {
  Key hash = hash_of(cards, size);
  uint32_t at = hash >> 20 & pile_mask;
  for (; pile_slots[at].era == era; at = (at + 1) & pile_mask)
    if (made[pile_slots[at].index].key >> 12 == hash >> 12) return made + pile_slots[at].index;
  if (made_count == pile_mask) abort();
  pile_slots[at] = (struct Slot){era, made_count};
  Pile *pile = memset(made + made_count++, 0, sizeof *pile);
  memcpy(pile->cards, cards, pile->size = size);
  if (size && (pile->top = cards[size - 1]) != UNSEEN)
    while (pile->run < size && cards[size - 1 - pile->run] == pile->top + pile->run) pile->run++;
  pile->key = hash | (size ? !pile->run << 4 | (pile->run < size) : 0x100);
  Feature features[3 * TALLEST];
  add_features(&pile->layer, features, of_pile(cards, size, features));
  return pile;
}

static inline Pile *left_of(Pile *pile, int count) {
  if (!pile->left[count]) {
    Byte cards[TALLEST];
    memcpy(cards, pile->cards, TALLEST);
    if (pile->size > count) cards[pile->size - count - 1] %= DOWN;
    pile->left[count] = pile_of(cards, pile->size - count);
  }
  return pile->left[count];
}

static Pile *with_cards(const Pile *onto, const Byte *more, int count) {
  Byte cards[TALLEST + 13];
  memcpy(cards, onto->cards, TALLEST), memcpy(cards + onto->size, more, count);
  return pile_of(cards, onto->size + count);
}

static inline Pile *built_on(Pile *onto, Pile *pile, int count) {
  static struct Shift { Pile *onto, *pile, *built; uint32_t era; int count; } shifts[1 << 14];
  struct Shift *shift = shifts + (((onto->key + 3 * pile->key) >> 20) + count) % (1 << 14);
  if (shift->era != era || shift->onto != onto || shift->pile != pile || shift->count != count)
    *shift = (struct Shift){onto, pile, with_cards(onto, pile->cards + pile->size - count, count), era, count};
  return shift->built;
}

static inline Key head_key(const Head *head) { return hash_of((const Byte *)head, sizeof *head) | (head->stock > 0); }

static Key sums(const Table *table, Layer *layer) {
  static struct { Layer layer; Key key; uint32_t era; } heads[256], *head;
  Feature features[20];
  Key key = head_key(&table->head);
  if ((head = heads + (key >> 20) % 256)->key != key || head->era != era) {
    add_features(memset(&head->layer, 0, sizeof *layer), features, of_head(&table->head, features));
    head->key = key, head->era = era;
  }
  for (int slot = 0; slot < PILES; slot++) key += table->piles[slot]->key;
  for (int at = 0; at < UNITS / 16; at++) {
    Sixteen sum = head->layer.sixteen[at];
    for (int slot = 0; slot < PILES; slot++) sum += table->piles[slot]->layer.sixteen[at];
    layer->sixteen[at] = sum;
  }
  return key;
}

static inline int foundation_for(const Head *head, int card) {
  int rank = card & RANK, lower = (rank + card / 16) % 2 * 2;
  return head->heights[lower + 1] == rank ? lower + 1 : head->heights[lower] == rank ? lower : -1;
}

static void send(Head *head, int top, int count) {
  if (count == 13) head->sent[top / 16]++;
  else head->heights[foundation_for(head, top)]++;
}

static Table after(Table table, Step step) {
  Pile *pile = table.piles[step.source];
  if (step.target == HEAD) send(&table.head, pile->top, step.count);
  else table.piles[step.target] = built_on(table.piles[step.target], pile, step.count);
  table.piles[step.source] = left_of(pile, step.count);
  return table;
}

static inline Key key_after(const Table *table, Key key, Step step) {
  Pile *pile = table->piles[step.source], *onto;
  key += left_of(pile, step.count)->key - pile->key;
  if (step.target != HEAD) return onto = table->piles[step.target], key - onto->key + built_on(onto, pile, step.count)->key;
  Table next = after(*table, step);
  return key - head_key(&table->head) + head_key(&next.head);
}

static inline int value_after(const Table *table, const Layer *layer, Step step) {
  Layer sum;
  if (step.target == HEAD) {
    Table next = after(*table, step);
    return sums(&next, &sum), value_of(&sum);
  }
  Pile *pile = table->piles[step.source], *onto = table->piles[step.target];
  Pile *left = left_of(pile, step.count), *built = built_on(onto, pile, step.count);
  for (int at = 0; at < UNITS / 16; at++)
    sum.sixteen[at] = layer->sixteen[at] + left->layer.sixteen[at] + built->layer.sixteen[at] - pile->layer.sixteen[at] - onto->layer.sixteen[at];
  return value_of(&sum);
}

static int first_space(const Table *table) {
  for (int slot = 0; slot < PILES; slot++) if (!table->piles[slot]->size) return slot;
  return -1;
}

static inline int is_idle(const Head *head, const Pile *pile, const Pile *onto, int count) {
  if (count == pile->run || onto->top != pile->top + count) return 0;
  if (WEAVES && count == pile->run - 1 && foundation_for(head, onto->top) >= 0) return 0;
  return onto->run + count <= pile->run || (onto->top & RANK) + onto->run != 13;
}

static int steps_of(const Table *table, Step *out) {
  int found = 0, space = first_space(table), mask = WEAVES ? DOWN - 1 : RANK;
  for (int source = 0; source < PILES; source++) {
    const Pile *pile = table->piles[source];
    if (!pile->run) continue;
    if (pile->run == 13 && !WEAVES) return *out = (Step){source, HEAD, 13}, 1;
    if (pile->run == 13 && table->head.sent[pile->top / 16] < 2) out[found++] = (Step){source, HEAD, 13};
    for (int target = 0; target < PILES; target++) {
      int count = (table->piles[target]->top & mask) - (pile->top & mask);
      if (count > 0 && count <= pile->run && table->piles[target]->run && !is_idle(&table->head, pile, table->piles[target], count))
        out[found++] = (Step){source, target, count};
    }
    int fits_space = !WEAVES || (pile->top & RANK) + pile->run == 13;
    if (space >= 0 && fits_space && pile->run < pile->size) out[found++] = (Step){source, space, pile->run};
    if (WEAVES && foundation_for(&table->head, pile->top) >= 0) out[found++] = (Step){source, HEAD, 1};
  }
  return found;
}

static int can_deal(const Table *table, Key key) {
  int cards = 0;
  for (int slot = 0; slot < PILES; slot++) cards += table->piles[slot]->size;
  return table->head.stock && (WEAVES || !(key & SPACES) || cards < PILES);
}

/* Trails are numbers, with 0 for none. They too are good until they are all forgotten. */
static struct Trail { Step step; int before; } *trails;
static int trail_count;

static void forget_trails(void) {
  if (!trails) trails = malloc(sizeof *trails << 25);
  trail_count = 1;
}

static inline int extended(int trail, Step step) { return trails[trail_count] = (struct Trail){step, trail}, trail_count++; }

static int unwound(int trail, Step *out) {
  if (!trail) return 0;
  int count = unwound(trails[trail].before, out);
  return out[count] = trails[trail].step, count + 1;
}

/* Changes the table and the trail, and gives the number of steps. */
static int fill(Table *table, int *trail) {
  Layer layer;
  int steps = 0;
  for (Key key; key = sums(table, &layer), !(key & TURNED || can_deal(table, key)); steps++) {
    Step best = {0};
    Key best_key = 0;
    int top = INT32_MIN, space = first_space(table);
    for (int source = 0; source < PILES; source++)
      for (int count = 1; count <= table->piles[source]->run && count < table->piles[source]->size; count++) {
        Step step = {source, space, count};
        int value = value_after(table, &layer, step);
        Key child = key_after(table, key, step);
        if (value > top || (value == top && child > best_key)) top = value, best_key = child, best = step;
      }
    *table = after(*table, best), *trail = extended(*trail, best);
  }
  return steps;
}

typedef struct { Key key; int value, length, parent, trail; } Met;
typedef struct { int order; Key key; } Waiting;
typedef struct { int value, length, trail, peak; Key key; Table table; } Stop;
typedef struct {
  Met *met;
  Waiting *waiting;
  Stop *stops;
  Table start;
  int mask, met_count, waiting_count, opened, win, best, turn_count;
  struct { int value; Step step; } turns[PILES * PILES];  /* of the last stop */
} Walk;

static inline Met *met_at(const Walk *walk, Key key) {
  int at = key >> 12 & walk->mask;
  while (walk->met[at].key && walk->met[at].key != key) at = (at + 1) & walk->mask;
  return walk->met + at;
}

static inline int sooner(Waiting one, Waiting other) { return one.order != other.order ? one.order > other.order : one.key > other.key; }

static inline void push(Walk *walk, Waiting item) {
  int at = walk->waiting_count++;
  for (; at && sooner(item, walk->waiting[(at - 1) / 2]); at = (at - 1) / 2) walk->waiting[at] = walk->waiting[(at - 1) / 2];
  walk->waiting[at] = item;
}

static inline Key pop(Walk *walk) {
  Waiting *heap = walk->waiting, first = heap[0], last = heap[--walk->waiting_count];
  int at = 0;
  for (int child; (child = 2 * at + 1) < walk->waiting_count; heap[at] = heap[child], at = child) {
    child += child + 1 < walk->waiting_count && sooner(heap[child + 1], heap[child]);
    if (!sooner(heap[child], last)) break;
  }
  return heap[at] = last, first.key;
}

static void make_room(Walk *walk, int size) {
  Met *old = walk->met;
  int old_size = old ? walk->mask + 1 : 0;
  walk->met = calloc(size, sizeof(Met)), walk->mask = size - 1;
  for (int at = 0; at < old_size; at++) if (old[at].key) *met_at(walk, old[at].key) = old[at];
  free(old);
  walk->waiting = realloc(walk->waiting, size / 2 * sizeof(Waiting));
  walk->stops = realloc(walk->stops, size / 2 * sizeof(Stop));
}

static void begin_walk(Walk *walk, const Table *start, int trail) {
  Layer layer;
  Key key = sums(start, &layer);
  *walk = (Walk){.start = *start, .met_count = 1, .best = INT32_MIN};
  make_room(walk, 1024);
  *met_at(walk, key) = (Met){key, value_of(&layer), 0, 0, trail};
  push(walk, (Waiting){0, key});
}

static void end_walk(Walk *walk) { free(walk->met), free(walk->waiting), free(walk->stops); }

static Stop *open_next(Walk *walk) {
  Step steps[12 * PILES];
  Layer layer;
  if (walk->met_count + 12 * PILES > walk->mask / 2) make_room(walk, 4 * (walk->mask + 1));
  Met *met = met_at(walk, pop(walk));
  int number = walk->opened++, further = met->length + 1;
  Stop *stop = walk->stops + number;
  *stop = (Stop){met->value, met->length, met->trail, 1, met->key,
                 number ? after(walk->stops[met->parent].table, trails[met->trail].step) : walk->start};
  met->length = OPENED, walk->turn_count = 0;
  if (stop->value > walk->best) walk->best = stop->value;
  sums(&stop->table, &layer);
  for (int at = 0, count = steps_of(&stop->table, steps); at < count; at++) {
    Key child = key_after(&stop->table, stop->key, steps[at]);
    if (child & TURNED) {
      walk->turns[walk->turn_count].value = value_after(&stop->table, &layer, steps[at]);
      walk->turns[walk->turn_count++].step = steps[at];
      continue;
    }
    if (!(child & UNFINISHED)) return walk->win = extended(stop->trail, steps[at]), stop;
    if (!(met = met_at(walk, child))->key) {
      *met = (Met){child, value_after(&stop->table, &layer, steps[at]), INT32_MAX}, walk->met_count++;
      push(walk, (Waiting){met->value - SPACE_DISCOUNT * (int)((child & SPACES) >> 8), child});
    }
    if (further < met->length) met->length = further, met->parent = number, met->trail = extended(stop->trail, steps[at]);
    if (met->value > stop->value) stop->peak = 0;
  }
  return stop;
}
