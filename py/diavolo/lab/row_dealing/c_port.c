/* The command line of the C port. c_port.py compiles and runs it.
 *
 *   c_port (follow or solve) WEIGHTS MAX_BEAM_WIDTH
 *
 * This reads deal numbers from standard input. For each it prints 1 for a win or 0, then the
 * moves.
 *
 *   c_port train CHECKPOINT FIRST_SEED GAMES TABLES_PER_HINT FIRST_RATE LAST_RATE CONSOLATION
 *
 * This writes the units' signs and then the weights to standard output, as 16-bit numbers. */

#include <stdio.h>

#include "training.h"

static void train(const char *checkpoint, uint64_t first, long games, int tables_per_hint, float rate, float last_rate,
                  float consolation) {
  FILE *file = fopen(checkpoint, "rb");
  assign_common_rows();
  if (RUN_GROUPS < 4) assign_patterns(); /* with four suits they make learning diverge */
  if (!file) initialise_parameters();
  else if (fread(parameters, sizeof parameters, 1, file) != 1) abort();
  memcpy(averaged_parameters, parameters, sizeof parameters), update_evaluator();
  for (long game = 1, samples_due = 0, won = 0; game <= games; game++) {
    long before = sample_count;
    won += play_training_game(first + game, tables_per_hint, consolation);
    if (sample_count > 10 * BATCH_SIZE &&
        (samples_due += REPLAYS_PER_SAMPLE * (sample_count - before)) >= 4 * BATCH_SIZE) {
      for (; samples_due >= BATCH_SIZE; samples_due -= BATCH_SIZE) adam_step(rate + (last_rate - rate) * game / games);
      update_evaluator();
    }
    if (game % 2000 == 0 || game == games) {
      fprintf(stderr, "%ld games: %.1f%% of the last won\n", game, 100. * won / ((game - 1) % 2000 + 1)), won = 0;
      if (!(file = fopen(checkpoint, "wb")) || fwrite(averaged_parameters, sizeof averaged_parameters, 1, file) != 1 ||
          fclose(file))
        abort();
    }
  }
  fwrite(stored_signs, sizeof stored_signs, 1, stdout), fwrite(integer_weights, sizeof integer_weights, 1, stdout);
}

int main(int argc, char **argv) {
  static Move moves[MAX_GAME_MOVES];
  if (argc == 9 && !strcmp(argv[1], "train"))
    return train(argv[2], atoll(argv[3]), atol(argv[4]), atoi(argv[5]), atof(argv[6]), atof(argv[7]), atof(argv[8])), 0;
  FILE *file = argc == 4 ? fopen(argv[2], "rb") : NULL;
  if (!file || fread(stored_signs, sizeof stored_signs, 1, file) != 1 ||
      fread(integer_weights, sizeof integer_weights, 1, file) != 1)
    return 2;
  set_evaluator(integer_weights, stored_signs);
  for (long long number; scanf("%lld", &number) == 1; puts(""), fflush(stdout)) {
    int won, length;
    if (!strcmp(argv[1], "follow")) length = follow_hints(dealt_game(number), moves, &won);
    else won = (length = beam_search(dealt_game(number), atoi(argv[3]), moves)) > 0;
    printf("%d", won);
    for (int at = 0; at < length; at++) printf(" %d,%d,%d", moves[at].source, moves[at].target, moves[at].count);
  }
}
