/* Fit the judge to the coach's own games, by temporal differences (Sutton's TD(lambda)).

   A row of weights is its own part plus those of up to four kin, such as "any run on a lower card",
   which see far more games. Some units begin as things that a player counts. */

#include <math.h>

#include "players.h"

enum {
  K_LIES_DEPTH = FEATURES, K_RANK_DEPTH = K_LIES_DEPTH + 20, K_RANK_LIES = K_RANK_DEPTH + 52,
  K_LIES = K_RANK_LIES + 65, K_TAIL = K_LIES + 5, K_LENGTH = K_TAIL + 13, K_DOWN = K_LENGTH + 13,
  K_BLOCKS = K_DOWN + 8, K_RUNS = K_BLOCKS + 6, K_KING = K_RUNS + 8, K_HEIGHT = K_KING + 6,
  K_PATTERN = K_HEIGHT + 14, PARTS = K_PATTERN + 31 * 7
};
enum { REMEMBERED = 200000, BATCH = 512, REPLAYS = 3, MOST_FEATURES = 221, MOST_LINES = 1000 };
/* Units 0 and 1 are a plain sum. These begin a unit for each rank: no top card has it; more runs
   need it than it can take; the same within a strand; a foundation needs it, and it is near. */
enum {
  U_NO_TOP = WEAVES ? SHARED + 13 : 2, U_NO_ROOM = WEAVES ? SHARED : 15, U_NO_OWN_ROOM = SHARED,
  U_GOES_UP = WEAVES ? SHARED + 26 : 0
};
static const float LAMBDA = 0.3, MOVE_COST = 0.00005;

typedef struct { float target; uint16_t count; Feature features[MOST_FEATURES]; } Sample;
static Sample samples[REMEMBERED];
static long sample_count;
static int kin[FEATURES][4];
typedef struct { uint16_t part, unit; } Pattern;
static Pattern patterns[FEATURES][WIDTH];
static int16_t row_of_signs[WIDTH], whole_rows[FEATURES][WIDTH];
/* The coach plays by `steady`, a running average of `parts`. */
static float parts[PARTS][WIDTH], steady[PARTS][WIDTH], rows[FEATURES][WIDTH];
static uint64_t dice = 12345;

static void name_kin(void) {
  for (int at = 0; at < F_TAIL; at++) {
    int rank = at / 20, lies = at / 4 % 5, depth = at % 4;
    int of_head[4] = {K_LIES_DEPTH + lies * 4 + depth, K_RANK_DEPTH + rank * 4 + depth, K_RANK_LIES + rank * 5 + lies, K_LIES + lies};
    memcpy(kin[F_HEAD + at], of_head, sizeof of_head);
  }
  for (int at = 0; at < 52; at++) kin[F_TAIL + at][0] = K_TAIL + at / 4;
  for (int at = 0; at < 26; at++) kin[F_LENGTH + at][0] = K_LENGTH + at / 2;
  for (int at = 0; at < 48; at++) {
    kin[F_SHAPE + at][0] = K_DOWN + at / 6, kin[F_SHAPE + at][1] = K_BLOCKS + at % 6;
    kin[F_WORK + at][0] = K_RUNS + at % 8, kin[F_WORK + at][1] = K_KING + at / 8;
  }
  for (int at = 0; at < 56; at++) kin[F_NEXT + at][0] = K_HEIGHT + at / 4;
  for (int unit = 0; unit < WIDTH; unit++) row_of_signs[unit] = unit % 2 ? -1 : 1;
  for (int rank = 0; rank <= KING; rank++) {
    row_of_signs[U_NO_TOP + rank] = row_of_signs[U_NO_ROOM + rank] = row_of_signs[U_NO_OWN_ROOM + rank] = -1;
    if (WEAVES) row_of_signs[U_GOES_UP + rank] = 1;
  }
  if (!WEAVES) row_of_signs[SHARED + 13] = -1, row_of_signs[SHARED + 15] = 1;
}

/* Units come in banks of 13, one for each rank. A bank shares a pattern: a weight for each sort of
   feature, by how far its rank is from the unit's. So what is learnt of one rank holds for all. */
static void name_patterns(void) {
  for (int unit = 2; unit < WIDTH; unit++) {
    int first = unit < SHARED ? 2 : SHARED, bank = (unit - first) / 13, rank = (unit - first) % 13;
    if (unit - rank + 13 > (unit < SHARED ? SHARED : WIDTH)) continue;
    if (bank >= (WEAVES ? 3 : unit < SHARED ? 2 : 1)) row_of_signs[unit] = bank % 3 == 1 ? 1 : -1;
    for (int row = 0; row < FEATURES; row++) {
      int sort, gap;
      if (row < F_TAIL) sort = row % 20, gap = row / 20 - rank;
      else if (row < F_LENGTH) sort = 20 + (row - F_TAIL) % 4, gap = (row - F_TAIL) / 4 - rank;
      else if (row >= F_NEXT) sort = 24 + (row - F_NEXT) % 4, gap = (row - F_NEXT) / 4 - rank;
      else if (row >= F_SPACE) sort = 28 + (row - F_SPACE) / 7, gap = (row - F_SPACE) % 7 - 3; /* these have no rank */
      else continue;
      patterns[row][unit] = (Pattern){K_PATTERN + sort * 7 + (gap < -3 ? 0 : MIN(gap, 3) + 3), unit - rank};
    }
  }
}

static void first_guess(void) {
  const float count = 0.08;
  for (int part = 0; part < PARTS; part++)
    for (int unit = 2; unit < WIDTH && (part >= FEATURES || !kin[part][0]); unit++)
      parts[part][unit] = ((splitmix64(&dice) >> 40) / 16777216. - 0.5) * (part >= K_PATTERN ? 0.02 : 0.004);
  for (int lies = FLOOR; lies <= HIGHER; lies++) parts[K_LIES + lies][0] = lies == FLOOR || (lies == NEAR && !WEAVES) ? -0.1 : -0.2;
  parts[K_RANK_LIES + KING * 5 + FLOOR][0] = 0.1, parts[F_SPACE][0] = 0.3;
  for (int at = 0; at < 8; at++) {
    parts[F_TURNED + at][0] = -0.2 * at - 0.1, parts[K_DOWN + at][0] = -0.2 * at;
    parts[F_DEALS + at][0] = 20, parts[F_DEALS + at][1] = 10;
  }
  for (int runs = 0; runs < 9; runs++) parts[F_RUNS + runs][0] = 0.1 * runs;
  for (int height = 0; height < 14; height++) parts[K_HEIGHT + height][0] = 0.01 * height;
  for (int rank = 0; rank <= KING; rank++) {
    for (int deals = 0; deals < 8; deals++) parts[F_DEALS + deals][U_NO_TOP + rank] += count / 2;
    parts[F_TAIL + rank * 4][U_NO_TOP + rank] -= count / 2;
    for (int at = 0; WEAVES && at < 8; at++) {
      parts[F_DEALS + at][U_GOES_UP + rank] -= 2 * count;
      if (at < 2) parts[F_NEXT + rank * 4 + 2 * at][U_GOES_UP + rank] += 1.5 * count;
      if (at < 3) parts[F_TAIL + rank * 4 + at][U_GOES_UP + rank] += count * (2 - at * 0.5);
    }
    if (WEAVES && rank == KING) parts[F_SPACE][U_NO_OWN_ROOM + KING] -= count;
    for (int lies = FACE_DOWN; WEAVES && rank == KING && lies <= LOWER; lies++) parts[K_RANK_LIES + KING * 5 + lies][U_NO_OWN_ROOM + KING] += count;
    for (int depth = 0; rank < KING && depth < 2 - WEAVES; depth++) {
      float *needs = parts[K_RANK_DEPTH + rank * 4 + depth], *takes = parts[F_TAIL + (rank + 1) * 4 + depth];
      if (!WEAVES) needs[U_NO_ROOM + rank] += count, takes[U_NO_ROOM + rank] -= count;
      needs[U_NO_OWN_ROOM + rank] += count / (2 - WEAVES), takes[U_NO_OWN_ROOM + rank] -= count / (2 - WEAVES);
    }
  }
}

static void add_up(float from[][WIDTH]) {
  memcpy(rows, from, sizeof rows);
  for (int row = 0; row < FEATURES; row++)
    for (int unit = 0; unit < WIDTH; unit++)
      if (patterns[row][unit].part) rows[row][unit] += from[patterns[row][unit].part][patterns[row][unit].unit];
  for (int row = 0; row < FEATURES; row++)
    for (int at = 0; at < 4 && kin[row][at]; at++)
      for (int unit = 0; unit < WIDTH; unit++) rows[row][unit] += from[kin[row][at]][unit];
}

static void play_by_steady(void) {
  add_up(steady);
  for (int row = 0; row < FEATURES; row++) for (int unit = 0; unit < WIDTH; unit++) whole_rows[row][unit] = lrintf(rows[row][unit] * POINTS);
  set_judge(whole_rows, row_of_signs), forget_piles(15);
}

static void add_gradient(const Sample *sample, float gradient[][WIDTH]) {
  float shared[SHARED] = {0}, own[5][OWN] = {{0}}, odds = 0;
  for (int at = 0; at < sample->count; at++) {
    const float *row = rows[sample->features[at] / 5];
    for (int unit = 0; unit < SHARED; unit++) shared[unit] += row[unit];
    for (int unit = 0; unit < OWN; unit++) own[sample->features[at] % 5][unit] += row[SHARED + unit];
  }
  for (int unit = 0; unit < SHARED; unit++) odds += fmaxf(shared[unit], 0) * row_of_signs[unit];
  for (int strand = 0; strand < STRANDS; strand++)
    for (int unit = 0; unit < OWN; unit++) odds += fmaxf(own[strand][unit] += own[EVERY_STRAND][unit], 0) * row_of_signs[SHARED + unit];
  float error = 1 / (1 + expf(-odds)) - sample->target;
  for (int unit = 0; unit < SHARED; unit++) shared[unit] = shared[unit] > 0 ? error * row_of_signs[unit] : 0;
  memset(own[EVERY_STRAND], 0, sizeof *own);
  for (int strand = 0; strand < STRANDS; strand++)
    for (int unit = 0; unit < OWN; unit++) own[EVERY_STRAND][unit] += own[strand][unit] = own[strand][unit] > 0 ? error * row_of_signs[SHARED + unit] : 0;
  for (int at = 0; at < sample->count; at++) {
    float *row = gradient[sample->features[at] / 5];
    for (int unit = 0; unit < SHARED; unit++) row[unit] += shared[unit];
    for (int unit = 0; unit < OWN; unit++) row[SHARED + unit] += own[sample->features[at] % 5][unit];
  }
}

/* One step of Adam. A part that has kin moves slower, and decays towards them. */
static void fit(float rate) {
  static float gradient[PARTS][WIDTH], mean[PARTS][WIDTH], square[PARTS][WIDTH], unseen = 1;
  add_up(parts), memset(gradient, 0, sizeof gradient), unseen *= 0.999f;
  for (int at = 0; at < BATCH; at++) add_gradient(samples + splitmix64(&dice) % MIN(sample_count, REMEMBERED), gradient);
  for (int row = 0; row < FEATURES; row++)
    for (int at = 0; at < 4 && kin[row][at]; at++)
      for (int unit = 0; unit < WIDTH; unit++) gradient[kin[row][at]][unit] += gradient[row][unit];
  for (int row = 0; row < FEATURES; row++)
    for (int unit = 0; unit < WIDTH; unit++)
      if (patterns[row][unit].part) gradient[patterns[row][unit].part][patterns[row][unit].unit] += gradient[row][unit];
  for (int part = 0; part < PARTS; part++)
    for (int unit = 0, has_kin = part < FEATURES && kin[part][0]; unit < WIDTH; unit++) {
      float slope = gradient[part][unit], decay = has_kin ? 0.5f : unit < 2 ? 0 : 0.02f;
      mean[part][unit] += 0.1f * (slope - mean[part][unit]);
      square[part][unit] += 0.001f * (slope * slope - square[part][unit]);
      float step = mean[part][unit] / (sqrtf(square[part][unit] / (1 - unseen)) + 0.3f) + decay * parts[part][unit];
      parts[part][unit] -= rate * (part >= K_PATTERN ? 3 : has_kin ? 0.5f : 1) * (unit < 2 ? 4 : 1) * step;
      steady[part][unit] += 0.01f * (parts[part][unit] - steady[part][unit]);
    }
}

static Sample *sample_of(const Table *table) {
  Sample *sample = samples + sample_count++ % REMEMBERED;
  Feature features[400];
  int count = of_head(&table->head, features);
  for (int slot = 0; slot < PILES; slot++) count += of_pile(table->piles[slot]->cards, table->piles[slot]->size, features + count);
  memcpy(sample->features, features, sizeof *features * (sample->count = MIN(count, MOST_FEATURES)));
  return sample;
}

/* Plays whole lines, and samples where each ends. A lost game is worth up to `consolation`. */
static int practise(uint64_t number, int effort, float consolation) {
  static Step line[LONGEST];
  static struct { Sample *end, *unfilled; float chance; int length; } lines[MOST_LINES];
  Game game = dealt_game(number);
  Table table, unfilled;
  Layer layer;
  int count = 0, length = 0, down = 0, left = 0;
  while (count < MOST_LINES && (length = best_line(&game, effort, line, &table)) > 0) {
    int deals = line[length - 1].target == DEAL, fills = 0;
    for (int at = 0; at < length; play(&game, line[at++]))
      if (line[at].target != DEAL) {
        int to_space = deals && !WEAVES && line[at].target != HEAD && !table.piles[line[at].target]->size;
        if ((fills = to_space ? fills + 1 : 0) == 1) unfilled = table;
        table = after(table, line[at]);
      }
    if (!(sums(&table, &layer) & UNFINISHED)) continue;
    lines[count].end = sample_of(&table), lines[count].unfilled = fills ? sample_of(&unfilled) : NULL;
    lines[count].chance = 1 / (1 + expf(-value_of(&layer) / (float)POINTS)), lines[count++].length = length;
  }
  for (int slot = 0; slot < PILES; slot++) for (int at = 0; at < game.sizes[slot]; at++) left++, down += game.cards[slot][at] >= DOWN;
  for (float target = length < 0 ? 1 : consolation * (1 - down / (WEAVES ? 56. : 88.) - left / 208.); count--;) {
    lines[count].end->target = target;
    if (lines[count].unfilled) lines[count].unfilled->target = target;
    target = (LAMBDA * target + (1 - LAMBDA) * lines[count].chance) * (1 - MOVE_COST * lines[count].length);
  }
  return length < 0;
}
