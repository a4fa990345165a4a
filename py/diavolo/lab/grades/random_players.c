/* Players who choose at random among the irreversible moves that they notice. See
 * random_players.py.
 *
 * The rules are repeated here for speed. tests/coach/test_grades.py replays the moves through
 * core. */

#include "random_players.h"

enum { MAX_CHOICES = 200 };

typedef struct {
  int foundations, by_colour, draw, deals_rows, redeals, take_back, piles, dealt[MAX_PILES];
} Rules;
typedef struct { int lookahead, foundation_lead, blind_draw_percent; } PlayerSettings;
typedef struct {
  const Rules *rules;
  uint8_t cards[WASTE + 1][MAX_PILE_SIZE], height[WASTE + 1], face_down[MAX_PILES], stock[MAX_PILE_SIZE];
  int in_stock, redeals, runs_sent[2], logged;
  uint64_t random_state;
  Move *log;
} Table;

static int rank(int card) { return card / 4 + 1; }
static int is_red(int card) { return card & 1; }
static int top_card(const Table *t, int place) { return t->cards[place][t->height[place] - 1]; }
static int builds_on(int card, int below) { return rank(card) + 1 == rank(below) && is_red(card) != is_red(below); }

/* How many face-up cards on top of a pile are in order. */
static int top_run_length(const Table *t, int pile) {
  int start = t->height[pile] - 1;
  if (!t->rules->deals_rows || start < 0) return t->height[pile] - t->face_down[pile];
  while (start > t->face_down[pile] && builds_on(t->cards[pile][start], t->cards[pile][start - 1])) start--;
  return t->height[pile] - start;
}

static int foundation_for(const Table *t, int card) {
  for (int f = FOUNDATION; f < FOUNDATION + t->rules->foundations; f++) {
    if (t->height[f] != rank(card) - 1) continue;
    int first = t->cards[f][0], partner = f ^ 1;
    if (!t->rules->by_colour ? !t->height[f] || first % 4 == card % 4
        : t->height[f]       ? is_red(first) == is_red(card)
                             : !t->height[partner] || is_red(t->cards[partner][0]) != is_red(card))
      return f;
  }
  return 0;
}

/* Append each move of `count` cards onto a pile, and return the new end of the list. */
static Move *add_moves_to_piles(const Table *t, int from, int count, Move *list) {
  int card = t->cards[from][t->height[from] - count];
  for (int to = 0; to < t->rules->piles; to++)
    if (t->height[to] ? builds_on(card, top_card(t, to)) : rank(card) == KING) {
      *list++ = (Move){from, to, count};
      if (!t->height[to]) break; /* one space is as good as another */
    }
  return list;
}

static Move *add_move_to_foundation(const Table *t, int from, Move *list) {
  int to = foundation_for(t, top_card(t, from));
  if (to) *list++ = (Move){from, to, 1};
  return list;
}

static int king_in_space(const Table *t, int pile, int run) {
  return run == t->height[pile] && rank(t->cards[pile][0]) == KING;
}

/* List the moves that play the waste's card, take a whole run, or send a finished one. */
static int irreversible_moves(const Table *t, Move *list) {
  Move *end = list;
  if (t->height[WASTE]) end = add_moves_to_piles(t, WASTE, 1, add_move_to_foundation(t, WASTE, end));
  for (int pile = 0; pile < t->rules->piles; pile++) {
    int run = top_run_length(t, pile);
    if (run == KING && t->rules->by_colour && t->runs_sent[is_red(top_card(t, pile))] < 2)
      *end++ = (Move){pile, SEQUENCE, KING};
    if (!run || king_in_space(t, pile, run)) continue;
    end = add_moves_to_piles(t, pile, run, run == 1 ? add_move_to_foundation(t, pile, end) : end);
  }
  return end - list;
}

/* List the moves that send a card up, take one back, or move part of a run to another pile. */
static int reversible_moves(const Table *t, Move *list) {
  Move *end = list;
  for (int pile = 0; pile < t->rules->piles; pile++) {
    int run = top_run_length(t, pile);
    if (run) end = add_move_to_foundation(t, pile, end);
    for (int count = 1; count < run; count++) end = add_moves_to_piles(t, pile, count, end);
  }
  for (int f = FOUNDATION; t->rules->take_back && f < WASTE; f++)
    if (t->height[f]) end = add_moves_to_piles(t, f, 1, end);
  return end - list;
}

static void play(Table *t, Move move) {
  if (t->log) t->log[t->logged++] = move;
  if (move.from == STOCK) {
    int rows = t->rules->deals_rows;
    for (int n = 0; n < (rows ? t->rules->piles : t->rules->draw) && t->in_stock; n++)
      t->cards[rows ? n : WASTE][t->height[rows ? n : WASTE]++] = t->stock[--t->in_stock];
  } else if (move.to == STOCK) {
    while (t->height[WASTE]) t->stock[t->in_stock++] = t->cards[WASTE][--t->height[WASTE]];
    t->redeals--;
  } else if (move.to == SEQUENCE) {
    t->runs_sent[is_red(top_card(t, move.from))]++;
    t->height[move.from] -= KING;
  } else {
    move_cards(t->cards, t->height, move.from, move.to, move.count);
  }
  if (move.from < MAX_PILES && t->face_down[move.from] && t->face_down[move.from] == t->height[move.from])
    t->face_down[move.from]--;
}

/* Find `depth` reversible moves followed by an irreversible one. This is called only when no
 * shorter line exists, so the reversible moves never uncover a face-down card. */
static int find_line(Table *t, int depth, Move *line) {
  Move list[MAX_CHOICES];
  int count = depth ? reversible_moves(t, list) : irreversible_moves(t, list),
      first = count ? random_below(&t->random_state, count) : 0;
  for (int n = 0; n < count; n++) {
    Move move = *line = list[(first + n) % count];
    if (!depth) return 1;
    move_cards(t->cards, t->height, move.from, move.to, move.count);
    int found = find_line(t, depth - 1, line + 1);
    move_cards(t->cards, t->height, move.to, move.from, move.count);
    if (found) return 1;
  }
  return 0;
}

static int play_irreversible_move(Table *t, int lookahead) {
  Move line[4];
  for (int depth = 0; depth <= lookahead; depth++)
    if (find_line(t, depth, line)) {
      for (int n = 0; n <= depth; n++) play(t, line[n]);
      return 1;
    }
  return 0;
}

/* Send up a card from the tableau that is at most `foundation_lead` above the lowest foundation. */
static int send_up(Table *t, int foundation_lead) {
  int lowest = KING;
  for (int f = FOUNDATION; f < FOUNDATION + t->rules->foundations; f++)
    if (t->height[f] < lowest) lowest = t->height[f];
  for (int pile = 0; pile < t->rules->piles; pile++) {
    Move move;
    if (t->height[pile] && rank(top_card(t, pile)) <= lowest + foundation_lead &&
        add_move_to_foundation(t, pile, &move) > &move) {
      play(t, move);
      return 1;
    }
  }
  return 0;
}

static int finish_is_certain(const Table *t) {
  if (t->in_stock || t->height[WASTE]) return 0;
  for (int pile = 0; pile < t->rules->piles; pile++)
    if (top_run_length(t, pile) < t->height[pile]) return 0;
  return 1;
}

/* Whether the player wins a deal. `pack` holds each pile in turn, and then the stock. If `log`
 * is not null, it receives the moves, followed by one with a count of 0. */
int wins_deal(const Rules *rules, const uint8_t *pack, int size, const PlayerSettings *player, uint64_t seed,
              Move *log) {
  Table table = {.rules = rules, .redeals = rules->redeals, .random_state = seed, .log = log}, *t = &table;
  for (int pile = 0; pile < rules->piles; pile++) {
    int dealt = t->height[pile] = rules->dealt[pile];
    memcpy(t->cards[pile], pack, dealt);
    t->face_down[pile] = dealt ? dealt - 1 : 0;
    pack += dealt, size -= dealt;
  }
  memcpy(t->stock, pack, t->in_stock = size);
  for (int idle_passes = 0; !finish_is_certain(t);) {
    int draws_blindly = t->in_stock && !idle_passes && random_below(&t->random_state, 100) < player->blind_draw_percent;
    if (!draws_blindly &&
        (play_irreversible_move(t, player->lookahead) || send_up(t, idle_passes ? KING : player->foundation_lead)))
      idle_passes = 0;
    else if (t->in_stock) play(t, (Move){STOCK, WASTE, 1});
    else if (t->redeals && t->height[WASTE] && idle_passes++ < 2) play(t, (Move){WASTE, STOCK, 1});
    else if (!send_up(t, KING)) break;
  }
  if (log) log[t->logged].count = 0;
  return finish_is_certain(t);
}
