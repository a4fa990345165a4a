/* What random_players.c and random_spider_players.c have in common. A card's number is
 * 4 * (rank - 1) + suit, and the red suits are odd. */

#include <stdint.h>
#include <string.h>

enum { MAX_PILES = 10, MAX_FOUNDATIONS = 8, KING = 13, MAX_PILE_SIZE = 104 };
/* The places that follow the tableau's. A move from STOCK draws, and a move to it redeals. */
enum { FOUNDATION = MAX_PILES, WASTE = FOUNDATION + MAX_FOUNDATIONS, SEQUENCE, STOCK };

typedef struct { uint8_t from, to, count; } Move;

static int random_below(uint64_t *state, int bound) {
  *state = *state * 6364136223846793005u + 1442695040888963407u;
  return (*state >> 33) % bound;
}

static void move_cards(uint8_t cards[][MAX_PILE_SIZE], uint8_t *height, int from, int to, int count) {
  height[from] -= count;
  memcpy(cards[to] + height[to], cards[from] + height[from], count);
  height[to] += count;
}
