/* coach/review/ordinary.py again, because fitting the chance takes tens of millions of games.
 * A test holds the two together. Reads tables as `packed` in playouts.py writes them, and writes
 * for each how many of argv[1] playouts were won, as a 32-bit number. argv[2] is the seed. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TWOS = 4, KINGS = 26, SPACE = 28, BLANK = 30, UP = 9, TALON = 13, RUNS = 14, PACK = 104 };
#define PARENT(card) ((card) < KINGS ? ((card) + 2) ^ 1 : (card) < SPACE ? SPACE : 31)
#define CHILD(card) ((card) >= TWOS && (card) < SPACE ? ((card) - 2) ^ 1 : 0)
#define PILES(pile) for (int pile = 0; pile < 9; pile++)

typedef struct {
  uint8_t bases[9], tops[9], down[9], ups[4], runs[2], redeals, stock, waste, unseen;
  uint8_t cards[PACK]; /* face-down cards pile by pile, then the stock, then the waste */
  uint8_t pool[PACK];  /* the unseen cards */
} Table;

static Table t;
static uint8_t *under[9], *stock, waste[PACK], coming[32], in_view[32];

static int pile_with(int top) { return (uint8_t *)memchr(t.tops, top, 9) - t.tops; }
static int waste_top(void) { return t.waste ? waste[t.waste - 1] : SPACE; }
static void show(int pile, int top) { in_view[t.tops[pile]]--, in_view[t.tops[pile] = top]++; }
static int worth_keeping(int card, int self) { return coming[CHILD(card)] && in_view[card] == self; }
static int may_send(int pile) { return t.bases[pile] >= KINGS && t.runs[t.bases[pile] & 1] < 2; }
static int can_move(int pile) {
  return in_view[PARENT(t.bases[pile])] && (t.bases[pile] < KINGS || t.down[pile]);
}

static int foundation_for(int card) {
  for (int slot = 0; slot < 4 && card < SPACE; slot++) {
    int top = t.ups[slot], partner = t.ups[slot ^ 1];
    if (card >= TWOS ? top == card - 2 : !top && (!partner || (partner ^ card) & 1)) return UP + slot;
  }
  return 0;
}

static int play(int source, int target) {
  int card, top;
  if (source == TALON) {
    coming[card = top = waste[--t.waste]]--;
  } else if (source >= UP) {
    card = top = t.ups[source - UP];
    t.ups[source - UP] = card >= TWOS ? card - 2 : 0;
  } else {
    top = t.tops[source];
    if (target == RUNS || (target < UP && t.tops[target] == SPACE)) card = t.bases[source];
    else card = target < UP ? CHILD(t.tops[target]) : top;
    if (card != t.bases[source]) show(source, PARENT(card));
    else {
      t.bases[source] = t.down[source] ? under[source][--t.down[source]] : SPACE;
      coming[t.bases[source]]--;
      show(source, t.bases[source]);
    }
  }
  if (target == RUNS) t.runs[card & 1]++;
  else if (target >= UP) t.ups[target - UP] = card;
  else {
    if (t.tops[target] == SPACE) t.bases[target] = card;
    show(target, top);
  }
  return 1;
}

static int progress(void) {
  int source = 0, target = 0, deepest = -1, card = waste_top();
  PILES(pile) {
    int base = t.bases[pile], depth = t.down[pile], to;
    if (t.tops[pile] < TWOS && may_send(pile)) to = RUNS, depth += PACK;
    else if (depth <= deepest) continue;
    else if (base == t.tops[pile] && (to = foundation_for(base))) {}
    else if (can_move(pile)) to = pile_with(PARENT(base));
    else continue;
    if (depth > deepest) source = pile, target = to, deepest = depth;
  }
  if (deepest >= 0) return play(source, target);
  if ((target = foundation_for(card))) return play(TALON, target);
  return in_view[PARENT(card)] && play(TALON, pile_with(PARENT(card)));
}

static int take_back(void) {
  for (int slot = 0; slot < 4; slot++) {
    int card = t.ups[slot];
    if (!card || !in_view[PARENT(card)]) continue;
    if (card < TWOS) {
      PILES(pile) if (t.tops[pile] == PARENT(card) && may_send(pile))
        return play(UP + slot, pile) && play(pile, RUNS);
    } else if (waste_top() == CHILD(card) || memchr(t.bases, CHILD(card), 9)) {
      int source = TALON, deepest = -1, target = pile_with(PARENT(card));
      PILES(pile) if (t.bases[pile] == CHILD(card) && t.down[pile] > deepest)
        source = pile, deepest = t.down[pile];
      return play(UP + slot, target) && play(source, target);
    }
  }
  return 0;
}

static int holds(int pile, int card) {
  int apart = t.tops[pile] ^ card;
  return t.tops[pile] < card && card <= t.bases[pile] && !((apart ^ apart >> 1) & 1);
}

static int take_turn(void) {
  int kept[9], count = 0, card = waste_top(), target = foundation_for(card);
  if (target && !(in_view[PARENT(card)] && worth_keeping(card, 0))) return play(TALON, target);
  PILES(pile) if ((target = foundation_for(card = t.tops[pile]))) {
    if ((card == t.bases[pile] && !can_move(pile)) || !worth_keeping(card, 1)) return play(pile, target);
    kept[count++] = pile;
  }
  if (progress() || take_back()) return 1;
  for (int each = 0; each < count; each++) {
    play(kept[each], target = foundation_for(card = t.tops[kept[each]]));
    if (progress()) return 1;
    show(kept[each], card), t.ups[target - UP] = card - 2;
  }
  PILES(source) for (int each = 0; each < count; each++)
    if (holds(source, card = t.tops[kept[each]]))
      return play(source, kept[each]) && play(source, foundation_for(card));
  if (!t.stock && t.waste && t.redeals) {
    while (t.waste) stock[t.stock++] = waste[--t.waste];
    return t.redeals--;
  }
  if (!t.stock) return count && play(kept[0], foundation_for(t.tops[kept[0]]));
  uint32_t wanted = 1 << 2 | 1 << 3; /* the cards at which drawing must stop and look */
  PILES(pile) wanted |= t.tops[pile] == SPACE ? 3u << KINGS : 1u << CHILD(t.tops[pile]);
  for (int slot = 0; slot < 4; slot++) wanted |= 1u << CHILD(t.ups[slot]) | 4u << t.ups[slot];
  for (int each = 0; each < count; each++) wanted |= 4u << t.tops[kept[each]];
  do waste[t.waste++] = stock[--t.stock];
  while (t.stock && !(wanted >> waste_top() & 1));
  return 1;
}

static uint64_t state;
static uint8_t face(uint8_t card) { /* a blank draws one of the unseen cards, by SplitMix64 */
  if (card != BLANK) return card;
  uint64_t word = state += 0x9E3779B97F4A7C15;
  word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9, word = (word ^ word >> 27) * 0x94D049BB133111EB;
  int at = (word >> 32) * t.unseen >> 32;
  card = t.pool[at], t.pool[at] = t.pool[--t.unseen];
  return card;
}

static int won(const Table *start) {
  int count = 0;
  t = *start;
  memset(coming, 0, 32), memset(in_view, 0, 32);
  PILES(pile) {
    if (t.tops[pile] == BLANK) t.bases[pile] = t.tops[pile] = face(BLANK);
    in_view[t.tops[pile]]++, under[pile] = t.cards + count, count += t.down[pile];
  }
  stock = t.cards + count, count += t.stock + t.waste;
  for (int at = 0; at < count; at++) coming[t.cards[at] = face(t.cards[at])]++;
  memcpy(waste, stock + t.stock, t.waste);
  do {
    if (!t.stock && !t.waste && !memcmp(t.down, (uint8_t[9]){0}, 9)) return t.runs[0] < 3 && t.runs[1] < 3;
  } while (take_turn());
  return 0;
}

int main(int count, char **arguments) {
  if (count != 3) return 2;
  int playouts = atoi(arguments[1]), seed = atoi(arguments[2]);
  Table start;
  for (uint64_t number = 0; fread(&start, sizeof start, 1, stdin); number++) {
    uint32_t wins = 0;
    state = (uint64_t)seed << 48 | number << 24;
    for (int each = 0; each < playouts; each++) wins += won(&start);
    fwrite(&wins, sizeof wins, 1, stdout);
  }
  return 0;
}
