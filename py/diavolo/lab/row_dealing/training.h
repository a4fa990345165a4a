/* Train the evaluator on the coach's own games, by temporal differences: Sutton's TD(lambda).
 *
 * Most features are rare, so their weights share parameters. A feature's row of weights is the
 * sum of its own row of parameters and up to four common rows, which are trained far more often.
 * For example, the feature "the top run starts with a 9 that lies on a lower card" also uses the
 * row for "any run on a lower card". Some hidden units start as things that a player would
 * count. */

#include <math.h>

#include "players.h"

/* The first row of each type of common parameter. They follow the features' own rows. */
enum {
  COMMON_LIES_ON_AND_DEPTH = FEATURE_COUNT,
  COMMON_RANK_AND_DEPTH = COMMON_LIES_ON_AND_DEPTH + 20,
  COMMON_RANK_AND_LIES_ON = COMMON_RANK_AND_DEPTH + 52,
  COMMON_LIES_ON = COMMON_RANK_AND_LIES_ON + 65,
  COMMON_LOW_RANK = COMMON_LIES_ON + 5,
  COMMON_RUN_LENGTH = COMMON_LOW_RANK + 13,
  COMMON_FACE_DOWN_COUNT = COMMON_RUN_LENGTH + 13,
  COMMON_BLOCK_COUNT = COMMON_FACE_DOWN_COUNT + 8,
  COMMON_RUN_COUNT = COMMON_BLOCK_COUNT + 6,
  COMMON_FACE_DOWN_AND_KING = COMMON_RUN_COUNT + 8,
  COMMON_FOUNDATION_HEIGHT = COMMON_FACE_DOWN_AND_KING + 6,
  PATTERN_ROWS = COMMON_FOUNDATION_HEIGHT + 14,
  PARAMETER_ROWS = PATTERN_ROWS + 31 * 7
};
enum {
  REPLAY_BUFFER_SIZE = 200000,
  BATCH_SIZE = 512,
  REPLAYS_PER_SAMPLE = 3,
  MAX_SAMPLE_FEATURES = 221,
  MAX_LINES_PER_GAME = 1000
};
/* Units 0 and 1 together are a plain sum of the features. Each constant below starts 13 units,
 * one for each rank, which at first detect that: no top card has the rank; more runs need the
 * rank than it can take; the same is true within one run group; or a foundation needs the rank
 * and it is near the top of a pile. */
enum {
  RANK_NOT_ON_TOP_UNITS = ALTERNATES ? SHARED_UNITS + 13 : 2,
  RANK_SHORTAGE_UNITS = ALTERNATES ? SHARED_UNITS : 15,
  GROUP_SHORTAGE_UNITS = SHARED_UNITS,
  GOES_UP_UNITS = ALTERNATES ? SHARED_UNITS + 26 : 0
};
static const float TD_LAMBDA = 0.3, MOVE_COST = 0.00005;

typedef struct { float target; uint16_t count; Feature features[MAX_SAMPLE_FEATURES]; } Sample;
static Sample samples[REPLAY_BUFFER_SIZE];
static long sample_count;
static int common_rows[FEATURE_COUNT][4];
typedef struct { uint16_t parameter, unit; } PatternWeight;
static PatternWeight patterns[FEATURE_COUNT][STORED_UNITS];
static int16_t stored_signs[STORED_UNITS], integer_weights[FEATURE_COUNT][STORED_UNITS];
/* The training games are played with a running average of the parameters. */
static float parameters[PARAMETER_ROWS][STORED_UNITS], averaged_parameters[PARAMETER_ROWS][STORED_UNITS],
    weights[FEATURE_COUNT][STORED_UNITS];
static uint64_t random_state = 12345;

static void assign_common_rows(void) {
  for (int at = 0; at < RUN_LOW_CARD_ROWS; at++) {
    int rank = at / 20, lies_on = at / 4 % 5, depth = at % 4;
    int for_high_card[4] = {COMMON_LIES_ON_AND_DEPTH + lies_on * 4 + depth, COMMON_RANK_AND_DEPTH + rank * 4 + depth,
                            COMMON_RANK_AND_LIES_ON + rank * 5 + lies_on, COMMON_LIES_ON + lies_on};
    memcpy(common_rows[RUN_HIGH_CARD_ROWS + at], for_high_card, sizeof for_high_card);
  }
  for (int at = 0; at < 52; at++) common_rows[RUN_LOW_CARD_ROWS + at][0] = COMMON_LOW_RANK + at / 4;
  for (int at = 0; at < 26; at++) common_rows[RUN_LENGTH_ROWS + at][0] = COMMON_RUN_LENGTH + at / 2;
  for (int at = 0; at < 48; at++) {
    common_rows[BLOCK_COUNT_ROWS + at][0] = COMMON_FACE_DOWN_COUNT + at / 6;
    common_rows[BLOCK_COUNT_ROWS + at][1] = COMMON_BLOCK_COUNT + at % 6;
    common_rows[RUN_COUNT_ROWS + at][0] = COMMON_RUN_COUNT + at % 8;
    common_rows[RUN_COUNT_ROWS + at][1] = COMMON_FACE_DOWN_AND_KING + at / 8;
  }
  for (int at = 0; at < 56; at++) common_rows[FOUNDATION_ROWS + at][0] = COMMON_FOUNDATION_HEIGHT + at / 4;
  for (int unit = 0; unit < STORED_UNITS; unit++) stored_signs[unit] = unit % 2 ? -1 : 1;
  for (int rank = 0; rank <= KING_RANK_CODE; rank++) {
    stored_signs[RANK_NOT_ON_TOP_UNITS + rank] = stored_signs[RANK_SHORTAGE_UNITS + rank] =
        stored_signs[GROUP_SHORTAGE_UNITS + rank] = -1;
    if (ALTERNATES) stored_signs[GOES_UP_UNITS + rank] = 1;
  }
  if (!ALTERNATES) stored_signs[SHARED_UNITS + 13] = -1, stored_signs[SHARED_UNITS + 15] = 1;
}

/* Hidden units come in banks of 13, one for each rank. The units of a bank share a pattern: one
 * weight for each type of feature and each distance from the feature's rank to the unit's. So
 * what is learnt about one rank applies to all. */
static void assign_patterns(void) {
  for (int unit = 2; unit < STORED_UNITS; unit++) {
    int first = unit < SHARED_UNITS ? 2 : SHARED_UNITS, bank = (unit - first) / 13, rank = (unit - first) % 13;
    if (unit - rank + 13 > (unit < SHARED_UNITS ? SHARED_UNITS : STORED_UNITS)) continue;
    if (bank >= (ALTERNATES ? 3 : unit < SHARED_UNITS ? 2 : 1)) stored_signs[unit] = bank % 3 == 1 ? 1 : -1;
    for (int row = 0; row < FEATURE_COUNT; row++) {
      int sort, gap;
      if (row < RUN_LOW_CARD_ROWS) sort = row % 20, gap = row / 20 - rank;
      else if (row < RUN_LENGTH_ROWS)
        sort = 20 + (row - RUN_LOW_CARD_ROWS) % 4, gap = (row - RUN_LOW_CARD_ROWS) / 4 - rank;
      else if (row >= FOUNDATION_ROWS)
        sort = 24 + (row - FOUNDATION_ROWS) % 4, gap = (row - FOUNDATION_ROWS) / 4 - rank;
      else if (row >= SPACE_ROW)
        sort = 28 + (row - SPACE_ROW) / 7, gap = (row - SPACE_ROW) % 7 - 3; /* these have no rank */
      else continue;
      patterns[row][unit] = (PatternWeight){PATTERN_ROWS + sort * 7 + (gap < -3 ? 0 : MIN(gap, 3) + 3), unit - rank};
    }
  }
}

static void initialise_parameters(void) {
  const float count = 0.08;
  for (int parameter = 0; parameter < PARAMETER_ROWS; parameter++)
    for (int unit = 2; unit < STORED_UNITS && (parameter >= FEATURE_COUNT || !common_rows[parameter][0]); unit++)
      parameters[parameter][unit] =
          ((splitmix64(&random_state) >> 40) / 16777216. - 0.5) * (parameter >= PATTERN_ROWS ? 0.02 : 0.004);
  for (int lies_on = ON_NOTHING; lies_on <= ON_HIGHER_CARD; lies_on++)
    parameters[COMMON_LIES_ON + lies_on][0] =
        lies_on == ON_NOTHING || (lies_on == ON_NEAR_CARD && !ALTERNATES) ? -0.1 : -0.2;
  parameters[COMMON_RANK_AND_LIES_ON + KING_RANK_CODE * 5 + ON_NOTHING][0] = 0.1, parameters[SPACE_ROW][0] = 0.3;
  for (int at = 0; at < 8; at++) {
    parameters[REVEALED_CARD_ROWS + at][0] = -0.2 * at - 0.1, parameters[COMMON_FACE_DOWN_COUNT + at][0] = -0.2 * at;
    parameters[DEALS_LEFT_ROWS + at][0] = 20, parameters[DEALS_LEFT_ROWS + at][1] = 10;
  }
  for (int runs = 0; runs < 9; runs++) parameters[RUNS_SENT_ROWS + runs][0] = 0.1 * runs;
  for (int height = 0; height < 14; height++) parameters[COMMON_FOUNDATION_HEIGHT + height][0] = 0.01 * height;
  for (int rank = 0; rank <= KING_RANK_CODE; rank++) {
    for (int deals = 0; deals < 8; deals++)
      parameters[DEALS_LEFT_ROWS + deals][RANK_NOT_ON_TOP_UNITS + rank] += count / 2;
    parameters[RUN_LOW_CARD_ROWS + rank * 4][RANK_NOT_ON_TOP_UNITS + rank] -= count / 2;
    for (int at = 0; ALTERNATES && at < 8; at++) {
      parameters[DEALS_LEFT_ROWS + at][GOES_UP_UNITS + rank] -= 2 * count;
      if (at < 2) parameters[FOUNDATION_ROWS + rank * 4 + 2 * at][GOES_UP_UNITS + rank] += 1.5 * count;
      if (at < 3) parameters[RUN_LOW_CARD_ROWS + rank * 4 + at][GOES_UP_UNITS + rank] += count * (2 - at * 0.5);
    }
    if (ALTERNATES && rank == KING_RANK_CODE) parameters[SPACE_ROW][GROUP_SHORTAGE_UNITS + KING_RANK_CODE] -= count;
    for (int lies_on = ON_FACE_DOWN_CARD; ALTERNATES && rank == KING_RANK_CODE && lies_on <= ON_LOWER_CARD; lies_on++)
      parameters[COMMON_RANK_AND_LIES_ON + KING_RANK_CODE * 5 + lies_on][GROUP_SHORTAGE_UNITS + KING_RANK_CODE] +=
          count;
    for (int depth = 0; rank < KING_RANK_CODE && depth < 2 - ALTERNATES; depth++) {
      float *needs = parameters[COMMON_RANK_AND_DEPTH + rank * 4 + depth],
            *takes = parameters[RUN_LOW_CARD_ROWS + (rank + 1) * 4 + depth];
      if (!ALTERNATES) needs[RANK_SHORTAGE_UNITS + rank] += count, takes[RANK_SHORTAGE_UNITS + rank] -= count;
      needs[GROUP_SHORTAGE_UNITS + rank] += count / (2 - ALTERNATES);
      takes[GROUP_SHORTAGE_UNITS + rank] -= count / (2 - ALTERNATES);
    }
  }
}

static void compute_weights(float from[][STORED_UNITS]) {
  memcpy(weights, from, sizeof weights);
  for (int row = 0; row < FEATURE_COUNT; row++)
    for (int unit = 0; unit < STORED_UNITS; unit++)
      if (patterns[row][unit].parameter)
        weights[row][unit] += from[patterns[row][unit].parameter][patterns[row][unit].unit];
  for (int row = 0; row < FEATURE_COUNT; row++)
    for (int at = 0; at < 4 && common_rows[row][at]; at++)
      for (int unit = 0; unit < STORED_UNITS; unit++) weights[row][unit] += from[common_rows[row][at]][unit];
}

static void update_evaluator(void) {
  compute_weights(averaged_parameters);
  for (int row = 0; row < FEATURE_COUNT; row++)
    for (int unit = 0; unit < STORED_UNITS; unit++)
      integer_weights[row][unit] = lrintf(weights[row][unit] * POINTS_PER_LOG_ODDS);
  set_evaluator(integer_weights, stored_signs), reset_pile_pool(15);
}

static void add_gradient(const Sample *sample, float gradient[][STORED_UNITS]) {
  float shared[SHARED_UNITS] = {0}, own[5][UNITS_PER_GROUP] = {{0}}, odds = 0;
  for (int at = 0; at < sample->count; at++) {
    const float *row = weights[sample->features[at] / 5];
    for (int unit = 0; unit < SHARED_UNITS; unit++) shared[unit] += row[unit];
    for (int unit = 0; unit < UNITS_PER_GROUP; unit++) own[sample->features[at] % 5][unit] += row[SHARED_UNITS + unit];
  }
  for (int unit = 0; unit < SHARED_UNITS; unit++) odds += fmaxf(shared[unit], 0) * stored_signs[unit];
  for (int group = 0; group < RUN_GROUPS; group++)
    for (int unit = 0; unit < UNITS_PER_GROUP; unit++)
      odds += fmaxf(own[group][unit] += own[EVERY_RUN_GROUP][unit], 0) * stored_signs[SHARED_UNITS + unit];
  float error = 1 / (1 + expf(-odds)) - sample->target;
  for (int unit = 0; unit < SHARED_UNITS; unit++) shared[unit] = shared[unit] > 0 ? error * stored_signs[unit] : 0;
  memset(own[EVERY_RUN_GROUP], 0, sizeof *own);
  for (int group = 0; group < RUN_GROUPS; group++)
    for (int unit = 0; unit < UNITS_PER_GROUP; unit++)
      own[EVERY_RUN_GROUP][unit] += own[group][unit] =
          own[group][unit] > 0 ? error * stored_signs[SHARED_UNITS + unit] : 0;
  for (int at = 0; at < sample->count; at++) {
    float *row = gradient[sample->features[at] / 5];
    for (int unit = 0; unit < SHARED_UNITS; unit++) row[unit] += shared[unit];
    for (int unit = 0; unit < UNITS_PER_GROUP; unit++) row[SHARED_UNITS + unit] += own[sample->features[at] % 5][unit];
  }
}

/* One step of Adam. The own row of a feature that has common rows learns more slowly and decays
 * faster, so that the common rows do most of the work. */
static void adam_step(float rate) {
  static float gradient[PARAMETER_ROWS][STORED_UNITS], mean[PARAMETER_ROWS][STORED_UNITS],
      square[PARAMETER_ROWS][STORED_UNITS], bias = 1;
  compute_weights(parameters), memset(gradient, 0, sizeof gradient), bias *= 0.999f;
  for (int at = 0; at < BATCH_SIZE; at++)
    add_gradient(samples + splitmix64(&random_state) % MIN(sample_count, REPLAY_BUFFER_SIZE), gradient);
  for (int row = 0; row < FEATURE_COUNT; row++)
    for (int at = 0; at < 4 && common_rows[row][at]; at++)
      for (int unit = 0; unit < STORED_UNITS; unit++) gradient[common_rows[row][at]][unit] += gradient[row][unit];
  for (int row = 0; row < FEATURE_COUNT; row++)
    for (int unit = 0; unit < STORED_UNITS; unit++)
      if (patterns[row][unit].parameter)
        gradient[patterns[row][unit].parameter][patterns[row][unit].unit] += gradient[row][unit];
  for (int parameter = 0; parameter < PARAMETER_ROWS; parameter++)
    for (int unit = 0, has_common_rows = parameter < FEATURE_COUNT && common_rows[parameter][0]; unit < STORED_UNITS;
         unit++) {
      float derivative = gradient[parameter][unit], decay = has_common_rows ? 0.5f : unit < 2 ? 0 : 0.02f;
      mean[parameter][unit] += 0.1f * (derivative - mean[parameter][unit]);
      square[parameter][unit] += 0.001f * (derivative * derivative - square[parameter][unit]);
      float update = mean[parameter][unit] / (sqrtf(square[parameter][unit] / (1 - bias)) + 0.3f) +
                     decay * parameters[parameter][unit];
      parameters[parameter][unit] -= rate *
                                     (parameter >= PATTERN_ROWS ? 3
                                      : has_common_rows         ? 0.5f
                                                                : 1) *
                                     (unit < 2 ? 4 : 1) * update;
      averaged_parameters[parameter][unit] +=
          0.01f * (parameters[parameter][unit] - averaged_parameters[parameter][unit]);
    }
}

static Sample *add_sample(const Table *table) {
  Sample *sample = samples + sample_count++ % REPLAY_BUFFER_SIZE;
  Feature features[400];
  int count = header_features(&table->header, features);
  for (int slot = 0; slot < PILE_COUNT; slot++)
    count += pile_features(table->piles[slot]->cards, table->piles[slot]->size, features + count);
  memcpy(sample->features, features, sizeof *features * (sample->count = MIN(count, MAX_SAMPLE_FEATURES)));
  return sample;
}

/* Play one game a whole line at a time, add a sample for the table where each line ends, and
 * return whether the game was won. A lost game is worth at most `consolation`. */
static int play_training_game(uint64_t number, int tables_per_hint, float consolation) {
  static Move line[MAX_GAME_MOVES];
  static struct {
    Sample *end, *unfilled;
    float chance;
    int length;
  } lines[MAX_LINES_PER_GAME];
  Game game = dealt_game(number);
  Table table, unfilled;
  HiddenLayer layer;
  int count = 0, length = 0, down = 0, left = 0;
  while (count < MAX_LINES_PER_GAME && (length = best_line(&game, tables_per_hint, line, &table)) > 0) {
    int deals = line[length - 1].target == DEAL_TARGET, fills = 0;
    for (int at = 0; at < length; play(&game, line[at++]))
      if (line[at].target != DEAL_TARGET) {
        int to_space =
            deals && !ALTERNATES && line[at].target != FOUNDATION_TARGET && !table.piles[line[at].target]->size;
        if ((fills = to_space ? fills + 1 : 0) == 1) unfilled = table;
        table = table_after(table, line[at]);
      }
    if (!(key_and_layer(&table, &layer) & UNFINISHED_COUNT_MASK)) continue;
    lines[count].end = add_sample(&table), lines[count].unfilled = fills ? add_sample(&unfilled) : NULL;
    lines[count].chance = 1 / (1 + expf(-evaluate(&layer) / (float)POINTS_PER_LOG_ODDS));
    lines[count++].length = length;
  }
  for (int slot = 0; slot < PILE_COUNT; slot++)
    for (int at = 0; at < game.sizes[slot]; at++) left++, down += game.cards[slot][at] >= FACE_DOWN_BIT;
  for (float target = length < 0 ? 1 : consolation * (1 - down / (ALTERNATES ? 56. : 88.) - left / 208.); count--;) {
    lines[count].end->target = target;
    if (lines[count].unfilled) lines[count].unfilled->target = target;
    target = (TD_LAMBDA * target + (1 - TD_LAMBDA) * lines[count].chance) * (1 - MOVE_COST * lines[count].length);
  }
  return length < 0;
}
