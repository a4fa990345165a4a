/* The command line of the twin. twin.py builds and runs it.

   twin follow|sweeps JUDGE WIDEST   for each deal on standard input: number, won, tables opened, steps
   twin learn PARTS FIRST GAMES EFFORT RATE LAST-RATE CONSOLATION   prints the signs and the rows */

#include <stdio.h>

#include "learning.h"

static void learn(const char *path, uint64_t first, long games, int effort, float rate, float last_rate, float consolation) {
  FILE *file = fopen(path, "rb");
  name_kin();
  if (STRANDS < 4) name_patterns(); /* with four suits they make learning diverge */
  if (!file) first_guess();
  else if (fread(parts, sizeof parts, 1, file) != 1) abort();
  memcpy(steady, parts, sizeof parts), play_by_steady();
  for (long game = 1, owed = 0, won = 0; game <= games; game++) {
    long before = sample_count;
    won += practise(first + game, effort, consolation);
    if (sample_count > 10 * BATCH && (owed += REPLAYS * (sample_count - before)) >= 4 * BATCH) {
      for (; owed >= BATCH; owed -= BATCH) fit(rate + (last_rate - rate) * game / games);
      play_by_steady();
    }
    if (game % 2000 == 0 || game == games) {
      fprintf(stderr, "%ld games: %.1f%% of the last won\n", game, 100. * won / ((game - 1) % 2000 + 1)), won = 0;
      if (!(file = fopen(path, "wb")) || fwrite(steady, sizeof steady, 1, file) != 1 || fclose(file)) abort();
    }
  }
  fwrite(row_of_signs, sizeof row_of_signs, 1, stdout), fwrite(whole_rows, sizeof whole_rows, 1, stdout);
}

int main(int count, char **given) {
  static Step steps[LONGEST];
  if (count == 9 && !strcmp(given[1], "learn"))
    return learn(given[2], atoll(given[3]), atol(given[4]), atoi(given[5]), atof(given[6]), atof(given[7]), atof(given[8])), 0;
  FILE *file = count == 4 ? fopen(given[2], "rb") : NULL;
  if (!file || fread(row_of_signs, sizeof row_of_signs, 1, file) != 1 || fread(whole_rows, sizeof whole_rows, 1, file) != 1) return 2;
  set_judge(whole_rows, row_of_signs);
  for (long long number; scanf("%lld", &number) == 1; puts(""), fflush(stdout)) {
    int won, length;
    tables_opened = 0;
    if (!strcmp(given[1], "follow")) length = follow(dealt_game(number), steps, &won);
    else won = (length = sweeps(dealt_game(number), atoi(given[3]), steps)) > 0;
    printf("%lld %d %ld", number, won, tables_opened);
    for (int at = 0; at < length; at++) printf(" %d,%d,%d", steps[at].source, steps[at].target, steps[at].count);
  }
}
