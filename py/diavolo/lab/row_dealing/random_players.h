/* The random players of Spider and Rouge et Noir, which grade the deals. grades/random_players.py
 * describes them, and a test replays their moves through core. */

#pragma once

#include "../random_players.h"
#include "game.h"

typedef struct {
  Game game;
  uint64_t random_state;
  Move *log; /* where the next move is recorded, or null */
} RandomPlayer;

enum { FINISHED_RUN_LENGTH = KING_RANK_CODE + 1 };

static void play_and_log(RandomPlayer *player, Move move) {
  if (player->log) *player->log++ = move;
  play(&player->game, move);
}

static void deal_and_log(RandomPlayer *player) { play_and_log(player, (Move){0, DEAL_TARGET, 1}); }

/* The lowest of the `count` cards on top of a pile. */
static inline int card_from_top(const Game *game, int pile, int count) {
  return game->cards[pile][game->sizes[pile] - count];
}

/* How many cards on top of a pile move together. */
static inline int top_run_length(const Game *game, int pile) {
  int length = game->sizes[pile] > 0;
  while (length < game->sizes[pile] && card_from_top(game, pile, length + 1) == card_from_top(game, pile, length) + 1)
    length++;
  return length;
}

static inline int pile_takes(const Game *game, int pile, int card) {
  if (!game->sizes[pile]) return !ALTERNATES || (card & RANK_MASK) == KING_RANK_CODE;
  int top = card_from_top(game, pile, 1);
  return ALTERNATES ? top == card + 1 : (top & RANK_MASK) == (card & RANK_MASK) + 1;
}

/* Rouge et Noir's players choose at random among the irreversible moves that they notice. */

/* Append each move of `count` cards onto a pile, and return the new end of the list. */
static Move *add_moves_to_piles(const Game *game, int source, int count, Move *list) {
  for (int target = 0, card = card_from_top(game, source, count); target < PILE_COUNT; target++)
    if (pile_takes(game, target, card)) {
      *list++ = (Move){source, target, count};
      if (!game->sizes[target]) break; /* one space is as good as another */
    }
  return list;
}

static inline int top_card_can_go_up(const Game *game, int pile) {
  return game->sizes[pile] && foundation_for(&game->header, card_from_top(game, pile, 1)) >= 0;
}

/* List the moves that take a whole run, or send a finished one that is not a third of its colour. */
static int irreversible_moves(const Game *game, Move *list) {
  Move *end = list;
  for (int pile = 0; pile < PILE_COUNT; pile++) {
    int run = top_run_length(game, pile);
    if (!run) continue;
    int base = card_from_top(game, pile, run);
    if (run == FINISHED_RUN_LENGTH && game->header.runs_sent[base / 16] < 2)
      *end++ = (Move){pile, FOUNDATION_TARGET, run};
    if (run == game->sizes[pile] && (base & RANK_MASK) == KING_RANK_CODE) continue;
    if (run == 1 && top_card_can_go_up(game, pile)) *end++ = (Move){pile, FOUNDATION_TARGET, 1};
    end = add_moves_to_piles(game, pile, run, end);
  }
  return end - list;
}

/* List the moves that send a card up, or move part of a run to another pile. */
static int preparing_moves(const Game *game, Move *list) {
  Move *end = list;
  for (int pile = 0; pile < PILE_COUNT; pile++) {
    if (top_card_can_go_up(game, pile)) *end++ = (Move){pile, FOUNDATION_TARGET, 1};
    for (int count = 1, run = top_run_length(game, pile); count < run; count++)
      end = add_moves_to_piles(game, pile, count, end);
  }
  return end - list;
}

/* Find `depth` preparing moves followed by an irreversible one. This is called only when no
 * shorter line exists, so the preparing moves never uncover a face-down card. */
static int find_random_line(const Game *game, uint64_t *random_state, int depth, Move *line) {
  Move list[MAX_CHOICES];
  int count = depth ? preparing_moves(game, list) : irreversible_moves(game, list);
  int first = count ? random_below(random_state, count) : 0;
  for (int tried = 0; tried < count; tried++) {
    *line = list[(first + tried) % count];
    if (!depth) return 1;
    Game next = *game;
    play(&next, *line);
    if (find_random_line(&next, random_state, depth - 1, line + 1)) return 1;
  }
  return 0;
}

static int play_random_line(RandomPlayer *player, int lookahead) {
  Move line[MAX_LOOKAHEAD + 1];
  for (int depth = 0; depth <= lookahead; depth++)
    if (find_random_line(&player->game, &player->random_state, depth, line)) {
      for (int at = 0; at <= depth; at++) play_and_log(player, line[at]);
      return 1;
    }
  return 0;
}

/* Send up a card that is at most `foundation_lead` above the lowest foundation. */
static int send_card_up(RandomPlayer *player, int foundation_lead) {
  const Game *game = &player->game;
  const Byte *heights = game->header.foundation_heights;
  int lowest = MIN(MIN(heights[0], heights[1]), MIN(heights[2], heights[3]));
  for (int pile = 0; pile < PILE_COUNT; pile++)
    if (top_card_can_go_up(game, pile) && (card_from_top(game, pile, 1) & RANK_MASK) < lowest + foundation_lead) {
      play_and_log(player, (Move){pile, FOUNDATION_TARGET, 1});
      return 1;
    }
  return 0;
}

static int all_cards_are_in_order(const Game *game) {
  for (int pile = 0; pile < PILE_COUNT; pile++)
    if (top_run_length(game, pile) < game->sizes[pile]) return 0;
  return !game->header.stock;
}

static int wins_rouge_et_noir_at_random(RandomPlayer *player, const PlayerSettings *settings) {
  while (!all_cards_are_in_order(&player->game)) {
    int has_stock = player->game.header.stock;
    int deals_blindly = has_stock && random_below(&player->random_state, 100) < settings->blind_draw_percent;
    if (!deals_blindly &&
        (play_random_line(player, settings->lookahead) || send_card_up(player, settings->foundation_lead)))
      continue;
    if (has_stock) deal_and_log(player);
    else if (!send_card_up(player, FINISHED_RUN_LENGTH)) return 0;
  }
  return 1;
}

/* Spider's players make the move that leaves the table most in order, with a little randomness. */

/* The cost of a card that lies on a face-down card, on a parent of another suit, on a card that
 * is no parent, or in a space. A line's random bonus is less than any of these. */
enum {
  ON_FACE_DOWN_COST = 96,
  OFF_SUIT_COST = 32,
  OUT_OF_ORDER_COST = 64,
  FILLED_SPACE_COST = 48,
  RANDOM_BONUS_LIMIT = 32
};

typedef struct { int saving, length; Move moves[MAX_LOOKAHEAD + 1]; } TidyingLine;

/* The cost of the card if it lay on the lowest `height` cards of the pile. */
static int cost_of_card(const Game *game, int card, int pile, int height) {
  if (!height) return FILLED_SPACE_COST;
  int below = game->cards[pile][height - 1];
  if (below >= FACE_DOWN_BIT) return ON_FACE_DOWN_COST;
  if (below == card + 1) return 0;
  return (below & RANK_MASK) == (card & RANK_MASK) + 1 ? OFF_SUIT_COST : OUT_OF_ORDER_COST;
}

/* Try every line of `depth` more moves, and keep the one that saves most. No line goes past a
 * face-down card. With `filling`, try only the moves into a space, whatever they cost. */
static void find_tidying_line(RandomPlayer *player, int depth, int filling, TidyingLine line, TidyingLine *best) {
  Game *game = &player->game;
  for (int source = 0; source < PILE_COUNT; source++) {
    int run = top_run_length(game, source), count = filling && run == game->sizes[source] ? run > 1 : run;
    if (!count) continue;
    int left = game->sizes[source] - count, card = game->cards[source][left];
    for (int target = 0, spaces = 0; target < PILE_COUNT; target++) {
      int height = game->sizes[target];
      if (height ? filling || !pile_takes(game, target, card) : !left || spaces++) continue;
      TidyingLine next = line;
      next.saving += cost_of_card(game, card, source, left) - cost_of_card(game, card, target, height);
      next.moves[next.length++] = (Move){source, target, count};
      if (depth == 1 && (filling || next.saving > 0)) {
        next.saving += random_below(&player->random_state, RANDOM_BONUS_LIMIT);
        if (!best->length || next.saving > best->saving) *best = next;
      } else if (depth > 1 && (!left || game->cards[source][left - 1] < FACE_DOWN_BIT)) {
        play(game, (Move){source, target, count});
        find_tidying_line(player, depth - 1, 0, next, best);
        play(game, (Move){target, source, count});
      }
    }
  }
}

static int play_tidying_line(RandomPlayer *player, int depth, int filling) {
  TidyingLine best = {0};
  find_tidying_line(player, depth, filling, best, &best);
  for (int at = 0; at < best.length; at++) play_and_log(player, best.moves[at]);
  return best.length;
}

static int tidy_table(RandomPlayer *player, int lookahead) {
  for (int pile = 0; pile < PILE_COUNT; pile++)
    if (top_run_length(&player->game, pile) == FINISHED_RUN_LENGTH) {
      play_and_log(player, (Move){pile, FOUNDATION_TARGET, FINISHED_RUN_LENGTH});
      return 1;
    }
  for (int depth = 1; depth <= lookahead + 1; depth++)
    if (play_tidying_line(player, depth, 0)) return 1;
  return 0;
}

static int face_down_total(const Game *game) {
  int total = 0;
  for (int pile = 0; pile < PILE_COUNT; pile++)
    for (int at = 0; at < game->sizes[pile]; at++) total += game->cards[pile][at] >= FACE_DOWN_BIT;
  return total;
}

static double share_turned_in_spider(RandomPlayer *player, const PlayerSettings *settings) {
  const Game *game = &player->game;
  int dealt_face_down = face_down_total(game);
  for (;; deal_and_log(player)) {
    while (tidy_table(player, settings->lookahead)) {
    }
    while (game->header.stock && play_tidying_line(player, 1, 1)) {
    }
    if (!game->header.stock || memchr(game->sizes, 0, PILE_COUNT)) break;
  }
  return 1 - (double)face_down_total(game) / dealt_face_down;
}

/* A random player's result on a deal. `pack` holds each pile in turn, and then the stock. If `log`
 * is not null, it receives the moves, followed by one with a count of 0. */
double random_player_result(const Byte *pack, int pack_size, const PlayerSettings *settings, uint64_t seed, Move *log) {
  RandomPlayer player = {{{PILE_SIZES}}, seed, log};
  Game *game = &player.game;
  for (int pile = 0; pile < PILE_COUNT; pile++) {
    memcpy(game->cards[pile], pack, game->sizes[pile]);
    pack += game->sizes[pile], pack_size -= game->sizes[pile];
  }
  memcpy(game->stock, pack, game->header.stock = pack_size);
  double result = ALTERNATES ? wins_rouge_et_noir_at_random(&player, settings) : share_turned_in_spider(&player, settings);
  if (log) player.log->count = 0;
  return result;
}
