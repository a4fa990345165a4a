/* The twins of coach/rows/lines.py and solver/sweeps.py, and a game for them to play. */

#include "tables.h"

enum { LONGEST = 20000, NO_END = 1 << 20, KEPT = 1500 };
typedef struct { Byte sizes[PILES], cards[PILES][TALLEST], stock[104]; Head head; } Game;

static uint64_t splitmix64(uint64_t *state) {
  uint64_t word = *state += 0x9E3779B97F4A7C15;
  word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9;
  word = (word ^ word >> 27) * 0x94D049BB133111EB;
  return word ^ word >> 31;
}

/* As core.deals, which skips one word in 10^17 that this does not. */
static Game dealt_game(uint64_t number) {
  Byte pack[104] = {PACK}, *next = pack;
  Game game = {{SIZES}};
  for (int last = 103; last; last--) {
    int other = splitmix64(&number) % (last + 1), card = pack[last];
    pack[last] = pack[other], pack[other] = card;
  }
  for (int slot = 0; slot < PILES; slot++)
    for (int at = 0; at < game.sizes[slot]; at++) game.cards[slot][at] = *next++ + DOWN * (at < game.sizes[slot] - 1);
  memcpy(game.stock, next, game.head.stock = pack + 104 - next);
  return game;
}

static void play(Game *game, Step step) {
  if (step.target == DEAL) {
    for (int slot = 0; slot < PILES && game->head.stock; slot++) game->cards[slot][game->sizes[slot]++] = game->stock[--game->head.stock];
    return;
  }
  Byte *cards = game->cards[step.source] + (game->sizes[step.source] -= step.count);
  if (step.target == HEAD) send(&game->head, *cards, step.count);
  else memcpy(game->cards[step.target] + game->sizes[step.target], cards, step.count), game->sizes[step.target] += step.count;
  if (game->sizes[step.source]) cards[-1] %= DOWN;
}

static Table table_of(const Game *game, int seeing_all) {
  Table table = {.head = game->head};
  for (int slot = 0; slot < PILES; slot++) {
    Byte cards[TALLEST];
    for (int at = 0; at < game->sizes[slot]; at++)
      cards[at] = game->cards[slot][at] >= DOWN && !seeing_all ? DOWN + UNSEEN : game->cards[slot][at];
    table.piles[slot] = pile_of(cards, game->sizes[slot]);
  }
  return table;
}

/* The coach's line: no steps where nothing useful is left, and -1 where the finish is certain. */
static int best_line(const Game *game, int effort, Step *line, Table *start) {
  Walk walk;
  Layer layer;
  if (!made || made_count > KEPT) forget_piles(effort < 1000 ? 15 : 18);
  forget_trails();
  *start = table_of(game, 0);
  if (!(sums(start, &layer) & UNFINISHED)) return -1;
  int stock = game->head.stock, best = 0, top = -2 * NO_END, score;
  for (begin_walk(&walk, start, 0); walk.waiting_count && walk.opened < (stock ? effort : ENDING * effort);) {
    Stop *stop = open_next(&walk);
    if (walk.win) break;
    for (int at = 0; at < walk.turn_count; at++)
      if ((score = walk.turns[at].value + TURN_BONUS - stop->length - 1) > top)
        top = score, best = extended(stop->trail, walk.turns[at].step);
    if (!stock) {
      if ((score = stop->value - stop->length - NO_END) > top) top = score, best = stop->trail;
    } else if (stop->peak || walk.opened == 1 || can_deal(&stop->table, stop->key)) {
      Table table = stop->table;
      int trail = stop->trail, steps = fill(&table, &trail), turned = sums(&table, &layer) & TURNED;
      if ((score = value_of(&layer) - stop->length - steps) > top)
        top = score, best = turned ? trail : extended(trail, (Step){0, DEAL, 0});
    }
  }
  end_walk(&walk);
  return unwound(walk.win ? walk.win : stock || walk.waiting_count || top > -NO_END / 2 ? best : 0, line);
}

/* Takes the first step of each line, as hints do. Gives the number of steps, and whether they win. */
static int follow(Game game, Step *steps, int *won) {
  static Step line[LONGEST];
  Table start;
  int count = 0, length;
  while ((length = best_line(&game, COACH_EFFORT, line, &start)) > 0) {
    if (count == LONGEST) abort();
    play(&game, steps[count++] = line[0]);
  }
  return *won = length < 0, count;
}

typedef struct { int score, order, trail; Table table; Key key; Walk *walk; } Ranked;
static long tables_opened;

static int by_score(const void *one, const void *other) {
  const Ranked *first = one, *second = other;
  return first->score != second->score ? (second->score > first->score) * 2 - 1 : first->order - second->order;
}

/* Python's nlargest: ties keep their order. */
static int largest(int most, Ranked *items, int count) {
  for (int at = 0; at < count; at++) items[at].order = at;
  qsort(items, count, sizeof *items, by_score);
  return MIN(most, count);
}

static int race(Walk *walks, int count, int width) {
  Ranked runners[count];
  int rounds = 32 - __builtin_clz(width);
  for (int at = 0; at < count; at++) runners[at].walk = walks + at;
  for (int round = 0; round < rounds && count; round++) {
    int going = 0;
    for (int at = 0; at < count; at++) {
      Walk *walk = runners[at].walk;
      for (int left = SWEEP_EFFORT * width / (rounds * count); left && walk->waiting_count && !walk->win; left--) open_next(walk), tables_opened++;
      if (walk->win) return walk->win;
      if (walk->waiting_count) runners[going++] = (Ranked){walk->best, .walk = walk};
    }
    count = largest((count + 1) / 2, runners, going);
  }
  return 0;
}

static int most_promising(Walk *walks, int count, int most, Ranked *ranked) {
  int total = 0;
  for (Walk *walk = walks; walk < walks + count; walk++) {
    for (int at = 0; at < walk->opened; at++) ranked[total + at] = (Ranked){walk->stops[at].value, 0, walk->stops[at].trail, walk->stops[at].table};
    for (int nth = 0, kept = largest(most, ranked + total, walk->opened); nth < kept; nth++) ranked[total++].score -= SIBLING_COST * nth;
  }
  return largest(most, ranked, total);
}

static int sweep(const Game *game, int width) {
  Walk *walks = malloc(width * sizeof *walks);
  Ranked *ranked = malloc((SWEEP_EFFORT + CHOICE) * width * sizeof *ranked);
  Layer layer;
  int win = 0;
  forget_piles(width < 16 ? 17 : 21), forget_trails();
  ranked[0] = (Ranked){.table = table_of(game, 1)};
  for (int count = 1; count && !win;) {
    for (int at = 0; at < count; at++) begin_walk(walks + at, &ranked[at].table, ranked[at].trail);
    win = race(walks, count, width);
    int choices = win || !walks->start.head.stock ? 0 : most_promising(walks, count, CHOICE * width, ranked), kept = 0;
    for (int at = 0; at < choices && !win; at++) {
      Ranked next = ranked[at];
      fill(&next.table, &next.trail);
      for (Pile **pile = next.table.piles; pile < next.table.piles + PILES && next.table.head.stock; pile++)
        *pile = with_cards(*pile, game->stock + --next.table.head.stock, 1);
      next.trail = extended(next.trail, (Step){0, DEAL, 0}), next.key = sums(&next.table, &layer), next.score = value_of(&layer);
      if (!(next.key & UNFINISHED)) win = next.trail;
      int same = 0;
      while (same < kept && ranked[same].key != next.key) same++;
      if (same == kept) ranked[kept++] = next;
    }
    while (count) end_walk(walks + --count);
    count = largest(width, ranked, kept);
  }
  return free(walks), free(ranked), win;
}

/* The steps to a certain finish; none if the sweeps up to that width find none. */
static int sweeps(Game game, int widest, Step *steps) {
  for (int width = 1, win; width <= widest; width *= 2) if ((win = sweep(&game, width))) return unwound(win, steps);
  return 0;
}
