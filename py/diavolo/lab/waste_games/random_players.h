/* Players who choose at random among the irreversible moves that they notice. See
 * grades/random_players.py. */

#pragma once

#include "../random_players.h"
#include "game.h"

typedef struct {
  Game game;
  uint64_t random_state;
  Move *log; /* where the next move is recorded, or null */
} RandomPlayer;

static void play_and_log(RandomPlayer *player, Move move) {
  if (player->log) *player->log++ = move;
  play(&player->game, move);
}

/* Append each move onto a pile of the `count` cards that start with this one, and return the new
 * end of the list. */
static Move *add_moves_to_piles(const Game *game, int source, int card, int count, Move *list) {
  int parent = parent_of(kind_of(card));
  if (game->exposed[parent])
    FOR_EACH_PILE(game, target)
      if (game->tops[target] == parent) {
        *list++ = (Move){source, target, count};
        if (parent == NO_CARD) break; /* one space is as good as another */
      }
  return list;
}

static Move *add_move_to_foundation(const Game *game, int source, int card, Move *list) {
  int target = foundation_for(game, card);
  if (target) *list++ = (Move){source, target, 1};
  return list;
}

/* List the moves that play the waste's card, take a whole run, or send a finished one. */
static int irreversible_moves(const Game *game, Move *list) {
  Move *end = add_move_to_foundation(game, WASTE, waste_top(game), list);
  end = add_moves_to_piles(game, WASTE, waste_top(game), 1, end);
  FOR_EACH_PILE(game, pile) {
    int run = face_up_count(game, pile), base = game->bases[pile];
    if (run == KING && may_send_run(game, pile)) *end++ = (Move){pile, SEQUENCE, KING};
    if (!run || (rank_of(base) == KING && !game->face_down[pile])) continue;
    if (run == 1) end = add_move_to_foundation(game, pile, pile_top(game, pile), end);
    end = add_moves_to_piles(game, pile, base, run, end);
  }
  return end - list;
}

/* List the moves that send a card up, take one back, or move part of a run to another pile. */
static int reversible_moves(const Game *game, Move *list) {
  Move *end = list;
  FOR_EACH_PILE(game, pile) {
    end = add_move_to_foundation(game, pile, pile_top(game, pile), end);
    for (int count = 1; count < face_up_count(game, pile); count++)
      end = add_moves_to_piles(game, pile, game->cards[pile][game->sizes[pile] - count], count, end);
  }
  for (int slot = 0; game->rules.take_back && slot < game->rules.foundations; slot++)
    if (game->foundation_tops[slot])
      end = add_moves_to_piles(game, FOUNDATION + slot, game->foundation_tops[slot], 1, end);
  return end - list;
}

/* Find `depth` reversible moves followed by an irreversible one. This is called only when no
 * shorter line exists, so the reversible moves never uncover a face-down card. */
static int find_line(RandomPlayer *player, int depth, Move *line) {
  Game *game = &player->game;
  Move list[MAX_CHOICES];
  int count = depth ? reversible_moves(game, list) : irreversible_moves(game, list);
  int first = count ? random_below(&player->random_state, count) : 0;
  for (int tried = 0; tried < count; tried++) {
    *line = list[(first + tried) % count];
    if (!depth) return 1;
    play(game, *line);
    int found = find_line(player, depth - 1, line + 1);
    undo(game, *line);
    if (found) return 1;
  }
  return 0;
}

static int play_random_line(RandomPlayer *player, int lookahead) {
  Move line[MAX_LOOKAHEAD + 1];
  for (int depth = 0; depth <= lookahead; depth++)
    if (find_line(player, depth, line)) {
      for (int at = 0; at <= depth; at++) play_and_log(player, line[at]);
      return 1;
    }
  return 0;
}

/* Send up a card from the tableau that is at most `foundation_lead` above the lowest foundation. */
static int send_card_up(RandomPlayer *player, int foundation_lead) {
  const Game *game = &player->game;
  int lowest = KING, target;
  for (int slot = 0; slot < game->rules.foundations; slot++)
    if (rank_of(game->foundation_tops[slot]) < lowest) lowest = rank_of(game->foundation_tops[slot]);
  FOR_EACH_PILE(game, pile)
    if (rank_of(game->tops[pile]) <= lowest + foundation_lead && (target = foundation_for(game, pile_top(game, pile)))) {
      play_and_log(player, (Move){pile, target, 1});
      return 1;
    }
  return 0;
}

/* Play to a certain finish or a dead end. */
static void play_at_random(RandomPlayer *player, const PlayerSettings *settings) {
  const Game *game = &player->game;
  for (int idle_passes = 0; !finish_is_certain(game);) {
    int draws_blindly =
        game->stock_size && !idle_passes && random_below(&player->random_state, 100) < settings->blind_draw_percent;
    if (!draws_blindly && (play_random_line(player, settings->lookahead) ||
                           send_card_up(player, idle_passes ? KING : settings->foundation_lead)))
      idle_passes = 0;
    else if (game->stock_size) play_and_log(player, (Move){STOCK, WASTE, 1});
    else if (game->redeals && game->waste_size && idle_passes++ < 2) play_and_log(player, (Move){WASTE, STOCK, 1});
    else if (!send_card_up(player, KING)) break;
  }
}
