/* The rules of the games with a waste: Diavolo and the Klondikes. Tests replay the players' moves
 * through core, and compare their games with the Python's.
 *
 * A card's *kind* is twice its rank, plus one if it is red, as in coach/review/compact_table.py.
 * Where suits matter, the cards of one suit of each colour also have SECOND_SUIT_BIT. */

#pragma once

#include <stdint.h>
#include <string.h>

enum { MAX_PILES = 10, MAX_FOUNDATIONS = 8, MAX_PILE_SIZE = 24, MAX_CARDS = 104 };
enum { KING = 13, RUNS_PER_COLOUR = 2 };
enum { BLACK_ACE = 2, BLACK_TWO = 4, BLACK_KING = 26, NO_CARD = 28, NO_PARENT = 31, KIND_COUNT = 32 };
enum { SECOND_SUIT_BIT = 32 };
/* The places that follow the tableau's. A move from STOCK draws, and a move to it redeals. */
enum { FOUNDATION = MAX_PILES, WASTE = FOUNDATION + MAX_FOUNDATIONS, SEQUENCE, STOCK };

typedef uint8_t Byte;
typedef struct { Byte source, target, count; } Move;
typedef struct { int piles, foundations, by_colour, draw, take_back; } Rules;
typedef struct {
  Rules rules;
  int redeals; /* how many are left, or a negative number if there is no limit */
  int stock_size, waste_size;
  Byte sizes[MAX_PILES], face_down[MAX_PILES], cards[MAX_PILES][MAX_PILE_SIZE];
  Byte foundation_tops[MAX_FOUNDATIONS]; /* 0 for an empty one */
  Byte runs_sent[2];                     /* under black kings, and under red ones */
  Byte stock[MAX_CARDS], waste[MAX_CARDS];
  /* These follow from the fields above. `start_game` sets them, and `play` keeps them true. */
  Byte tops[MAX_PILES], bases[MAX_PILES]; /* the kinds at the two ends of each pile's face-up cards */
  Byte exposed[KIND_COUNT];               /* how many piles end in each kind, or in NO_CARD */
  Byte copies_to_come[KIND_COUNT];        /* those that are face down, or in the stock or the waste */
} Game;

#define FOR_EACH_PILE(game, pile) for (int pile = 0; pile < (game)->rules.piles; pile++)

static inline int kind_of(int card) { return card % SECOND_SUIT_BIT; }
static inline int rank_of(int card) { return kind_of(card) / 2; }
static inline int is_red(int card) { return card & 1; }

/* The kind that a card can be built on. For a king it is NO_CARD, which stands for a space. */
static inline int parent_of(int kind) { return kind < BLACK_KING ? (kind + 2) ^ 1 : kind < NO_CARD ? NO_CARD : NO_PARENT; }

/* The kind that can be built on a card, or 0 if there is none. */
static inline int child_of(int kind) { return kind >= BLACK_TWO && kind < NO_CARD ? (kind - 2) ^ 1 : 0; }

static inline int face_up_count(const Game *game, int pile) { return game->sizes[pile] - game->face_down[pile]; }
static inline int waste_top(const Game *game) { return game->waste_size ? game->waste[game->waste_size - 1] : NO_CARD; }
static inline int pile_top(const Game *game, int pile) {
  return game->sizes[pile] ? game->cards[pile][game->sizes[pile] - 1] : NO_CARD;
}

/* The first foundation that takes the card, or 0 if none does. Foundations by colour stand in
 * pairs of a red one and a black one. */
static inline int foundation_for(const Game *game, int card) {
  const Byte *tops = game->foundation_tops;
  if (kind_of(card) >= BLACK_TWO) {
    for (int slot = 0; slot < game->rules.foundations && card != NO_CARD; slot++)
      if (tops[slot] == card - 2) return FOUNDATION + slot;
  } else {
    for (int slot = 0; slot < game->rules.foundations; slot++)
      if (!tops[slot] && !(game->rules.by_colour && tops[slot ^ 1] && is_red(tops[slot ^ 1]) == is_red(card)))
        return FOUNDATION + slot;
  }
  return 0;
}

/* Whether a run under the pile's base could be sent once it is finished, without losing the game. */
static inline int may_send_run(const Game *game, int pile) {
  int base = game->bases[pile];
  return game->rules.by_colour && rank_of(base) == KING && game->runs_sent[is_red(base)] < RUNS_PER_COLOUR;
}

static inline int has_sent_too_many_runs(const Game *game) {
  return game->runs_sent[0] > RUNS_PER_COLOUR || game->runs_sent[1] > RUNS_PER_COLOUR;
}

static inline int finish_is_certain(const Game *game) {
  if (game->stock_size || game->waste_size) return 0;
  FOR_EACH_PILE(game, pile)
    if (game->face_down[pile]) return 0;
  return !has_sent_too_many_runs(game);
}

static inline void update_pile_ends(Game *game, int pile) {
  game->exposed[game->tops[pile]]--;
  game->exposed[game->tops[pile] = kind_of(pile_top(game, pile))]++;
  game->bases[pile] = game->sizes[pile] ? kind_of(game->cards[pile][game->face_down[pile]]) : NO_CARD;
}

/* Call this once the cards have been laid out in a game that was all zeros. */
static void start_game(Game *game) {
  game->exposed[0] = game->rules.piles;
  FOR_EACH_PILE(game, pile) {
    update_pile_ends(game, pile);
    for (int at = 0; at < game->face_down[pile]; at++) game->copies_to_come[kind_of(game->cards[pile][at])]++;
  }
  for (int at = 0; at < game->stock_size; at++) game->copies_to_come[kind_of(game->stock[at])]++;
  for (int at = 0; at < game->waste_size; at++) game->copies_to_come[kind_of(game->waste[at])]++;
}

static inline void draw(Game *game) {
  for (int left = game->rules.draw; left && game->stock_size; left--)
    game->waste[game->waste_size++] = game->stock[--game->stock_size];
}

static inline void redeal(Game *game) {
  while (game->waste_size) game->stock[game->stock_size++] = game->waste[--game->waste_size];
  game->redeals--;
}

/* Make a move, which must be legal, and turn any card that it uncovers. */
static void play(Game *game, Move move) {
  if (move.source == STOCK) return draw(game);
  if (move.target == STOCK) return redeal(game);
  Byte card, *moved = &card;
  if (move.source == WASTE) {
    card = game->waste[--game->waste_size];
    game->copies_to_come[kind_of(card)]--;
  } else if (move.source >= FOUNDATION) {
    card = game->foundation_tops[move.source - FOUNDATION];
    game->foundation_tops[move.source - FOUNDATION] = kind_of(card) >= BLACK_TWO ? card - 2 : 0;
  } else {
    moved = game->cards[move.source] + (game->sizes[move.source] -= move.count);
    if (game->face_down[move.source] && !face_up_count(game, move.source))
      game->face_down[move.source]--, game->copies_to_come[kind_of(moved[-1])]--;
    update_pile_ends(game, move.source);
  }
  if (move.target == SEQUENCE) {
    game->runs_sent[is_red(*moved)]++;
  } else if (move.target >= FOUNDATION) {
    game->foundation_tops[move.target - FOUNDATION] = *moved;
  } else {
    for (int at = 0; at < move.count; at++) game->cards[move.target][game->sizes[move.target]++] = moved[at];
    update_pile_ends(game, move.target);
  }
}

/* Take back a move between piles and foundations that turned no card. */
static inline void undo(Game *game, Move move) { play(game, (Move){move.target, move.source, move.count}); }
