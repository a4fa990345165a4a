/* A port to C of coach/review/ordinary_player.py, because fitting the chance of winning takes
 * tens of millions of games. A test checks that both win the same games. Cards and places are
 * numbered as in coach/review/compact_table.py.
 *
 *   playouts PLAYOUTS_PER_TABLE SEED
 *
 * This reads tables from standard input, as `pack_table` in playouts.py writes them. For each,
 * it writes the number of playouts won as a 32-bit number. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
  BLACK_TWO = 4,
  BLACK_KING = 26,
  EMPTY_PILE_CODE = 28,
  UNSEEN_CODE = 30,
  FIRST_FOUNDATION = 9,
  TALON_PLACE = 13,
  SEQUENCE_PLACE = 14,
  CARDS_IN_PACK = 104
};
#define PARENT_CODE(card) ((card) < BLACK_KING ? ((card) + 2) ^ 1 : (card) < EMPTY_PILE_CODE ? EMPTY_PILE_CODE : 31)
#define CHILD_CODE(card) ((card) >= BLACK_TWO && (card) < EMPTY_PILE_CODE ? ((card) - 2) ^ 1 : 0)
#define FOR_EACH_PILE(pile) for (int pile = 0; pile < 9; pile++)

typedef struct {
  uint8_t bases[9], tops[9], face_down[9], foundation_tops[4], runs_sent[2], redeals, stock, waste, unseen;
  uint8_t cards[CARDS_IN_PACK]; /* face-down cards pile by pile, then the stock, then the waste */
  uint8_t unseen_cards[CARDS_IN_PACK]; /* in any order */
} PackedTable;

static PackedTable table;
static uint8_t *face_down_cards[9], *stock, waste[CARDS_IN_PACK], copies_to_come[32], exposed[32];

static int pile_with_top(int top) { return (uint8_t *)memchr(table.tops, top, 9) - table.tops; }
static int waste_top(void) { return table.waste ? waste[table.waste - 1] : EMPTY_PILE_CODE; }
static void set_top(int pile, int top) { exposed[table.tops[pile]]--, exposed[table.tops[pile] = top]++; }
static int is_only_place_for_child(int card, int own_copies) {
  return copies_to_come[CHILD_CODE(card)] && exposed[card] == own_copies;
}
static int may_send_run(int pile) {
  return table.bases[pile] >= BLACK_KING && table.runs_sent[table.bases[pile] & 1] < 2;
}
static int base_can_move(int pile) {
  return exposed[PARENT_CODE(table.bases[pile])] && (table.bases[pile] < BLACK_KING || table.face_down[pile]);
}

static int foundation_for(int card) {
  for (int slot = 0; slot < 4 && card < EMPTY_PILE_CODE; slot++) {
    int top = table.foundation_tops[slot], partner = table.foundation_tops[slot ^ 1];
    if (card >= BLACK_TWO ? top == card - 2 : !top && (!partner || (partner ^ card) & 1))
      return FIRST_FOUNDATION + slot;
  }
  return 0;
}

/* Make a legal move. This returns 1, so that a caller can return it to say that it has moved. */
static int play(int source, int target) {
  int card, top;
  if (source == TALON_PLACE) {
    copies_to_come[card = top = waste[--table.waste]]--;
  } else if (source >= FIRST_FOUNDATION) {
    card = top = table.foundation_tops[source - FIRST_FOUNDATION];
    table.foundation_tops[source - FIRST_FOUNDATION] = card >= BLACK_TWO ? card - 2 : 0;
  } else {
    top = table.tops[source];
    if (target == SEQUENCE_PLACE || (target < FIRST_FOUNDATION && table.tops[target] == EMPTY_PILE_CODE))
      card = table.bases[source];
    else card = target < FIRST_FOUNDATION ? CHILD_CODE(table.tops[target]) : top;
    if (card != table.bases[source]) set_top(source, PARENT_CODE(card));
    else {
      table.bases[source] =
          table.face_down[source] ? face_down_cards[source][--table.face_down[source]] : EMPTY_PILE_CODE;
      copies_to_come[table.bases[source]]--;
      set_top(source, table.bases[source]);
    }
  }
  if (target == SEQUENCE_PLACE) table.runs_sent[card & 1]++;
  else if (target >= FIRST_FOUNDATION) table.foundation_tops[target - FIRST_FOUNDATION] = card;
  else {
    if (table.tops[target] == EMPTY_PILE_CODE) table.bases[target] = card;
    set_top(target, top);
  }
  return 1;
}

static int play_irreversible_move(void) {
  int source = 0, target = 0, deepest = -1, card = waste_top();
  FOR_EACH_PILE(pile) {
    int base = table.bases[pile], depth = table.face_down[pile], to;
    if (table.tops[pile] < BLACK_TWO && may_send_run(pile)) to = SEQUENCE_PLACE, depth += CARDS_IN_PACK;
    else if (depth <= deepest) continue;
    else if (base == table.tops[pile] && (to = foundation_for(base))) {
    } else if (base_can_move(pile)) to = pile_with_top(PARENT_CODE(base));
    else continue;
    if (depth > deepest) source = pile, target = to, deepest = depth;
  }
  if (deepest >= 0) return play(source, target);
  if ((target = foundation_for(card))) return play(TALON_PLACE, target);
  return exposed[PARENT_CODE(card)] && play(TALON_PLACE, pile_with_top(PARENT_CODE(card)));
}

static int play_taking_back(void) {
  for (int slot = 0; slot < 4; slot++) {
    int card = table.foundation_tops[slot];
    if (!card || !exposed[PARENT_CODE(card)]) continue;
    if (card < BLACK_TWO) {
      FOR_EACH_PILE(pile)
        if (table.tops[pile] == PARENT_CODE(card) && may_send_run(pile))
          return play(FIRST_FOUNDATION + slot, pile) && play(pile, SEQUENCE_PLACE);
    } else if (waste_top() == CHILD_CODE(card) || memchr(table.bases, CHILD_CODE(card), 9)) {
      int source = TALON_PLACE, deepest = -1, target = pile_with_top(PARENT_CODE(card));
      FOR_EACH_PILE(pile)
        if (table.bases[pile] == CHILD_CODE(card) && table.face_down[pile] > deepest)
          source = pile, deepest = table.face_down[pile];
      return play(FIRST_FOUNDATION + slot, target) && play(source, target);
    }
  }
  return 0;
}

static int has_covered_card(int pile, int card) {
  int apart = table.tops[pile] ^ card;
  return table.tops[pile] < card && card <= table.bases[pile] && !((apart ^ apart >> 1) & 1);
}

/* Make the player's next move or two. Return 0 at a dead end. */
static int take_turn(void) {
  int kept[9], count = 0, card = waste_top(), target = foundation_for(card);
  if (target && !(exposed[PARENT_CODE(card)] && is_only_place_for_child(card, 0))) return play(TALON_PLACE, target);
  FOR_EACH_PILE(pile)
    if ((target = foundation_for(card = table.tops[pile]))) {
      if ((card == table.bases[pile] && !base_can_move(pile)) || !is_only_place_for_child(card, 1))
        return play(pile, target);
      kept[count++] = pile;
    }
  if (play_irreversible_move() || play_taking_back()) return 1;
  for (int each = 0; each < count; each++) {
    play(kept[each], target = foundation_for(card = table.tops[kept[each]]));
    if (play_irreversible_move()) return 1;
    set_top(kept[each], card), table.foundation_tops[target - FIRST_FOUNDATION] = card - 2;
  }
  FOR_EACH_PILE(source)
    for (int each = 0; each < count; each++)
      if (has_covered_card(source, card = table.tops[kept[each]]))
        return play(source, kept[each]) && play(source, foundation_for(card));
  if (!table.stock && table.waste && table.redeals) {
    while (table.waste) stock[table.stock++] = waste[--table.waste];
    return table.redeals--;
  }
  if (!table.stock) return count && play(kept[0], foundation_for(table.tops[kept[0]]));
  uint32_t wanted = 1 << 2 | 1 << 3; /* a bit for each card that is worth stopping at */
  FOR_EACH_PILE(pile)
    wanted |= table.tops[pile] == EMPTY_PILE_CODE ? 3u << BLACK_KING : 1u << CHILD_CODE(table.tops[pile]);
  for (int slot = 0; slot < 4; slot++)
    wanted |= 1u << CHILD_CODE(table.foundation_tops[slot]) | 4u << table.foundation_tops[slot];
  for (int each = 0; each < count; each++) wanted |= 4u << table.tops[kept[each]];
  do waste[table.waste++] = stock[--table.stock];
  while (table.stock && !(wanted >> waste_top() & 1));
  return 1;
}

static uint64_t random_state;
/* Return the card itself or, for an unseen one, a random unseen card chosen by SplitMix64. */
static uint8_t dealt_card(uint8_t card) {
  if (card != UNSEEN_CODE) return card;
  uint64_t word = random_state += 0x9E3779B97F4A7C15;
  word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9, word = (word ^ word >> 27) * 0x94D049BB133111EB;
  int at = (word >> 32) * table.unseen >> 32;
  card = table.unseen_cards[at], table.unseen_cards[at] = table.unseen_cards[--table.unseen];
  return card;
}

static int wins_playout(const PackedTable *start) {
  int count = 0;
  table = *start;
  memset(copies_to_come, 0, 32), memset(exposed, 0, 32);
  FOR_EACH_PILE(pile) {
    if (table.tops[pile] == UNSEEN_CODE) table.bases[pile] = table.tops[pile] = dealt_card(UNSEEN_CODE);
    exposed[table.tops[pile]]++, face_down_cards[pile] = table.cards + count, count += table.face_down[pile];
  }
  stock = table.cards + count, count += table.stock + table.waste;
  for (int at = 0; at < count; at++) copies_to_come[table.cards[at] = dealt_card(table.cards[at])]++;
  memcpy(waste, stock + table.stock, table.waste);
  do {
    if (!table.stock && !table.waste && !memcmp(table.face_down, (uint8_t[9]){0}, 9))
      return table.runs_sent[0] < 3 && table.runs_sent[1] < 3;
  } while (take_turn());
  return 0;
}

int main(int count, char **arguments) {
  if (count != 3) return 2;
  int playouts = atoi(arguments[1]), seed = atoi(arguments[2]);
  PackedTable start;
  for (uint64_t number = 0; fread(&start, sizeof start, 1, stdin); number++) {
    uint32_t wins = 0;
    random_state = (uint64_t)seed << 48 | number << 24;
    for (int each = 0; each < playouts; each++) wins += wins_playout(&start);
    fwrite(&wins, sizeof wins, 1, stdout);
  }
  return 0;
}
