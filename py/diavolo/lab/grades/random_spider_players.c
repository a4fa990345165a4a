/* Spider players who make the move that leaves the table most in order, with a little
 * randomness. See random_players.py. tests/coach/test_grades.py replays their moves through
 * core. */

#include "random_players.h"

/* The cost of a card that lies on a face-down card, on a parent of another suit, on a card that
 * is no parent, or in a space. A line's random bonus is less than any of these. */
enum {
  ON_FACE_DOWN_COST = 96,
  OFF_SUIT_COST = 32,
  OUT_OF_ORDER_COST = 64,
  FILLED_SPACE_COST = 48,
  RANDOM_BONUS_LIMIT = 32
};

typedef struct {
  uint8_t cards[MAX_PILES][MAX_PILE_SIZE], height[MAX_PILES], face_down[MAX_PILES];
  const uint8_t *stock;
  int in_stock, logged;
  uint64_t random_state;
  Move *log;
} Table;
typedef struct { int saving, length; Move moves[3]; } Line;

static int builds_on(int card, int below) { return card / 4 + 1 == below / 4; }

static int top_run_length(const Table *t, int pile) {
  int start = t->height[pile] - 1;
  while (start > t->face_down[pile] && t->cards[pile][start] + 4 == t->cards[pile][start - 1]) start--;
  return t->height[pile] ? t->height[pile] - start : 0;
}

/* The cost of the card if it lay on the lowest `height` cards of the pile. */
static int cost_of_card(const Table *t, int card, int pile, int height) {
  if (!height) return FILLED_SPACE_COST;
  if (height == t->face_down[pile]) return ON_FACE_DOWN_COST;
  int below = t->cards[pile][height - 1];
  return card + 4 == below ? 0 : builds_on(card, below) ? OFF_SUIT_COST : OUT_OF_ORDER_COST;
}

static void play(Table *t, Move move) {
  if (t->log) t->log[t->logged++] = move;
  if (move.from == STOCK)
    for (int pile = 0; pile < MAX_PILES; pile++) t->cards[pile][t->height[pile]++] = t->stock[--t->in_stock];
  else if (move.to == SEQUENCE) t->height[move.from] -= KING;
  else move_cards(t->cards, t->height, move.from, move.to, move.count);
  if (move.from < MAX_PILES && t->face_down[move.from] && t->face_down[move.from] == t->height[move.from])
    t->face_down[move.from]--;
}

/* Try every line of `depth` more moves, and keep the one that saves most. No line goes past a
 * face-down card. With `filling`, try only the moves into a space, whatever they cost. */
static void find_line(Table *t, int depth, int filling, Line line, Line *best) {
  for (int from = 0; from < MAX_PILES; from++) {
    int run = top_run_length(t, from);
    for (int count = filling && run == t->height[from] ? run > 1 : run, spaces = 0, to = 0; count && to < MAX_PILES;
         to++) {
      int left = t->height[from] - count, card = t->cards[from][left], height = t->height[to];
      if (height ? filling || !builds_on(card, t->cards[to][height - 1]) : !left || spaces++) continue;
      Line next = line;
      next.saving += cost_of_card(t, card, from, left) - cost_of_card(t, card, to, height);
      next.moves[next.length++] = (Move){from, to, count};
      if (depth == 1) {
        if ((filling || next.saving > 0) && (next.saving += random_below(&t->random_state, RANDOM_BONUS_LIMIT),
                                             !best->length || next.saving > best->saving))
          *best = next;
      } else if (!left || left > t->face_down[from]) {
        move_cards(t->cards, t->height, from, to, count);
        find_line(t, depth - 1, 0, next, best);
        move_cards(t->cards, t->height, to, from, count);
      }
    }
  }
}

static int play_best_line(Table *t, int depth, int filling) {
  Line best = {0};
  find_line(t, depth, filling, best, &best);
  for (int n = 0; n < best.length; n++) play(t, best.moves[n]);
  return best.length;
}

static int improve_table(Table *t, int lookahead) {
  for (int pile = 0; pile < MAX_PILES; pile++)
    if (top_run_length(t, pile) == KING) return play(t, (Move){pile, SEQUENCE, KING}), 1;
  for (int depth = 1; depth <= lookahead + 1; depth++)
    if (play_best_line(t, depth, 0)) return 1;
  return 0;
}

/* How many cards the player leaves face down. `pack` and `log` are as for `wins_deal` in
 * random_players.c. */
int cards_left_face_down(const int *dealt, const uint8_t *pack, int size, int lookahead, uint64_t seed, Move *log) {
  Table table = {.random_state = seed, .log = log}, *t = &table;
  for (int pile = 0; pile < MAX_PILES; pack += dealt[pile], size -= dealt[pile++]) {
    memcpy(t->cards[pile], pack, t->height[pile] = dealt[pile]);
    t->face_down[pile] = dealt[pile] - 1;
  }
  for (t->stock = pack, t->in_stock = size;; play(t, (Move){STOCK, 0, 1})) {
    while (improve_table(t, lookahead)) {
    }
    while (t->in_stock && play_best_line(t, 1, 1)) {
    }
    if (!t->in_stock || memchr(t->height, 0, MAX_PILES)) break;
  }
  if (log) log[t->logged].count = 0;
  int left = 0;
  for (int pile = 0; pile < MAX_PILES; pile++) left += t->face_down[pile];
  return left;
}
