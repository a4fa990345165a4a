/* What the random players of both C ports have in common. grades/random_players.py describes them. */

#pragma once

#include <stdint.h>

/* The fields are those of `PlayerSettings` in grades/random_players.py. */
typedef struct { int lookahead, foundation_lead, blind_draw_percent; } PlayerSettings;

enum { MAX_CHOICES = 200, MAX_LOOKAHEAD = 3 };

static inline int random_below(uint64_t *state, int bound) {
  *state = *state * 6364136223846793005u + 1442695040888963407u;
  return (*state >> 33) % bound;
}
