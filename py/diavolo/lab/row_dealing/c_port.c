/* The command line of the C port. c_port.py compiles and runs it. WEIGHTS is a file of 16-bit
 * numbers: the units' signs, and then a row for each feature.
 *
 *   c_port WEIGHTS follow
 *   c_port WEIGHTS solve MAX_BEAM_WIDTH
 *
 * These read deal numbers from standard input. For each they print 1 for a win or 0, then the
 * moves.
 *
 *   c_port WEIGHTS train FIRST_SEED GAMES TABLES TABLES_WITHOUT_STOCK CONSOLATION ENDGAME_BREAK_COST
 *
 * This writes examples to standard output, and the number of wins to standard error. */

#include "beam_search.h"
#include "random_players.h"
#include "self_play.h"

static void write_examples(char **arguments) {
  uint64_t first = strtoull(arguments[0], NULL, 10);
  SearchLimits limits = {atoi(arguments[2]), atoi(arguments[3]), REPEAT_PENALTY, atoi(arguments[5])};
  Training training = {limits, atof(arguments[4]), ~first};
  int wins = 0;
  for (int game = 0; game < atoi(arguments[1]); game++) wins += play_training_game(&training, dealt_game(first + game));
  fprintf(stderr, "%d\n", wins);
}

int main(int argc, char **argv) {
  static int16_t signs[STORED_UNITS], weights[FEATURE_COUNT][STORED_UNITS];
  static Move moves[MAX_GAME_MOVES];
  FILE *file = argc > 2 ? fopen(argv[1], "rb") : NULL;
  if (!file || fread(signs, sizeof signs, 1, file) != 1 || fread(weights, sizeof weights, 1, file) != 1) return 2;
  set_evaluator(weights, signs);
  if (!strcmp(argv[2], "train")) return write_examples(argv + 3), 0;
  for (long long number; scanf("%lld", &number) == 1; puts(""), fflush(stdout)) {
    int won, length;
    if (!strcmp(argv[2], "follow")) length = follow_hints(dealt_game(number), moves, &won);
    else won = (length = beam_search(dealt_game(number), atoi(argv[3]), moves)) > 0;
    printf("%d", won);
    for (int at = 0; at < length; at++) printf(" %d,%d,%d", moves[at].source, moves[at].target, moves[at].count);
  }
}
