/* The rules of Spider and Rouge et Noir, on the card codes of diavolo/row_dealing/encoding.py.
 * The upper-case settings that are not defined here come from c_port.py. */

#pragma once

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

enum { PILE_COUNT = 10, MAX_PILE_SIZE = 80, RANK_MASK = 15, KING_RANK_CODE = 12, FACE_DOWN_BIT = 64 };
enum { FOUNDATION_TARGET = PILE_COUNT, DEAL_TARGET }; /* the targets of a move that are not piles */

typedef uint8_t Byte;
typedef struct { Byte stock, runs_sent[4], foundation_heights[4]; } Header;
typedef struct { Byte source, target, count; } Move;
typedef struct {
  Byte sizes[PILE_COUNT], cards[PILE_COUNT][MAX_PILE_SIZE], stock[104];
  Header header;
} Game;

static inline int foundation_for(const Header *header, int card) {
  int rank = card & RANK_MASK, lower = (rank + card / 16) % 2 * 2;
  return header->foundation_heights[lower + 1] == rank ? lower + 1
         : header->foundation_heights[lower] == rank   ? lower
                                                       : -1;
}

static void send_up(Header *header, int top, int count) {
  if (count == 13) header->runs_sent[top / 16]++;
  else header->foundation_heights[foundation_for(header, top)]++;
}

static uint64_t splitmix64(uint64_t *state) {
  uint64_t word = *state += 0x9E3779B97F4A7C15;
  word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9;
  word = (word ^ word >> 27) * 0x94D049BB133111EB;
  return word ^ word >> 31;
}

/* The same shuffle as core.deals, except that the Python rejects one random word in 10^17. */
static void shuffle(Byte *cards, int count, uint64_t seed) {
  for (int last = count - 1; last; last--) {
    int other = splitmix64(&seed) % (last + 1), card = cards[last];
    cards[last] = cards[other], cards[other] = card;
  }
}

static Game dealt_game(uint64_t number) {
  Byte pack[104] = {PACK_CODES}, *next = pack;
  Game game = {{PILE_SIZES}};
  shuffle(pack, 104, number);
  for (int slot = 0; slot < PILE_COUNT; slot++)
    for (int at = 0; at < game.sizes[slot]; at++)
      game.cards[slot][at] = *next++ + FACE_DOWN_BIT * (at < game.sizes[slot] - 1);
  memcpy(game.stock, next, game.header.stock = pack + 104 - next);
  return game;
}

static void play(Game *game, Move move) {
  if (move.target == DEAL_TARGET) {
    for (int slot = 0; slot < PILE_COUNT && game->header.stock; slot++)
      game->cards[slot][game->sizes[slot]++] = game->stock[--game->header.stock];
    return;
  }
  Byte *cards = game->cards[move.source] + (game->sizes[move.source] -= move.count);
  if (move.target == FOUNDATION_TARGET) send_up(&game->header, *cards, move.count);
  else
    memcpy(game->cards[move.target] + game->sizes[move.target], cards, move.count),
        game->sizes[move.target] += move.count;
  if (game->sizes[move.source]) cards[-1] %= FACE_DOWN_BIT;
}
