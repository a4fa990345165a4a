/* A port of coach/review/ordinary_player.py, because fitting the chance of winning takes millions
 * of games. A test checks that both win the same games. It plays only Diavolo, where a card is
 * just its kind. */

#pragma once

#include "game.h"

/* Make a move. This returns 1, so that a caller can return it to say that it has moved. */
static inline int move_cards(Game *game, int source, int target, int count) {
  play(game, (Move){source, target, count});
  return 1;
}

/* Move the waste's card, or all the face-up cards of a pile. */
static inline int move_all(Game *game, int source, int target) {
  return move_cards(game, source, target, source == WASTE ? 1 : face_up_count(game, source));
}

static inline int pile_with_top(const Game *game, int top) {
  int pile = 0;
  while (game->tops[pile] != top) pile++;
  return pile;
}

static inline int is_only_place_for_child(const Game *game, int card, int own_copies) {
  return game->copies_to_come[child_of(card)] && game->exposed[card] == own_copies;
}

static inline int base_can_move(const Game *game, int pile) {
  return game->exposed[parent_of(game->bases[pile])] && (game->bases[pile] < BLACK_KING || game->face_down[pile]);
}

/* Send a finished run, or else move the deepest pile's base, or else play the waste's card. */
static int play_best_irreversible_move(Game *game) {
  int source = 0, target = 0, deepest = -1, card = waste_top(game);
  FOR_EACH_PILE(game, pile) {
    int base = game->bases[pile], depth = game->face_down[pile], to;
    if (game->tops[pile] < BLACK_TWO && may_send_run(game, pile)) to = SEQUENCE, depth += MAX_CARDS;
    else if (depth <= deepest) continue;
    else if (base == game->tops[pile] && (to = foundation_for(game, base))) {
    } else if (base_can_move(game, pile)) to = pile_with_top(game, parent_of(base));
    else continue;
    if (depth > deepest) source = pile, target = to, deepest = depth;
  }
  if (deepest >= 0) return move_all(game, source, target);
  if ((target = foundation_for(game, card))) return move_all(game, WASTE, target);
  return game->exposed[parent_of(card)] && move_all(game, WASTE, pile_with_top(game, parent_of(card)));
}

/* Take a card back, if that finishes a run or makes a place for a base or the waste's card. */
static int play_taking_back(Game *game) {
  for (int slot = 0; slot < game->rules.foundations; slot++) {
    int card = game->foundation_tops[slot];
    if (!card || !game->exposed[parent_of(card)]) continue;
    if (card < BLACK_TWO) {
      FOR_EACH_PILE(game, pile)
        if (game->tops[pile] == parent_of(card) && may_send_run(game, pile))
          return move_cards(game, FOUNDATION + slot, pile, 1) && move_all(game, pile, SEQUENCE);
      continue;
    }
    int source = WASTE, deepest = -1;
    FOR_EACH_PILE(game, pile)
      if (game->bases[pile] == child_of(card) && game->face_down[pile] > deepest)
        source = pile, deepest = game->face_down[pile];
    if (source != WASTE || waste_top(game) == child_of(card)) {
      int target = pile_with_top(game, parent_of(card));
      return move_cards(game, FOUNDATION + slot, target, 1) && move_all(game, source, target);
    }
  }
  return 0;
}

/* How many cards lie on this one in the pile's run, or 0 if it is not in the run. */
static inline int cards_covering(const Game *game, int pile, int card) {
  int count = rank_of(card) - rank_of(game->tops[pile]);
  return count > 0 && count < face_up_count(game, pile) && game->cards[pile][game->sizes[pile] - 1 - count] == card
             ? count
             : 0;
}

/* Send up a kept card if that allows an irreversible move, or else a covered copy of it. */
static int play_sending_kept_card_up(Game *game, const Move *kept, int kept_count) {
  for (const Move *move = kept; move < kept + kept_count; move++) {
    play(game, *move);
    if (play_best_irreversible_move(game)) return 1;
    undo(game, *move);
  }
  FOR_EACH_PILE(game, source)
    for (const Move *move = kept; move < kept + kept_count; move++) {
      int count = cards_covering(game, source, game->tops[move->source]);
      if (count) return move_cards(game, source, move->source, count) && move_cards(game, source, move->target, 1);
    }
  return 0;
}

/* Draw, and keep drawing while the waste's card could be of no use. This only saves time. */
static void draw_to_useful_card(Game *game, const Move *kept, int kept_count) {
  uint32_t useful = 3u << BLACK_ACE; /* a bit for each kind */
  FOR_EACH_PILE(game, pile) useful |= game->tops[pile] == NO_CARD ? 3u << BLACK_KING : 1u << child_of(game->tops[pile]);
  for (int slot = 0; slot < game->rules.foundations; slot++)
    useful |= 1u << child_of(game->foundation_tops[slot]) | 4u << game->foundation_tops[slot];
  for (int each = 0; each < kept_count; each++) useful |= 4u << game->tops[kept[each].source];
  do draw(game);
  while (game->stock_size && !(useful >> waste_top(game) & 1));
}

/* Make the player's next move or two. Return 0 at a dead end. */
static int take_ordinary_turn(Game *game) {
  Move kept[MAX_PILES]; /* the moves to a foundation that the player holds back */
  int kept_count = 0, card = waste_top(game), target = foundation_for(game, card);
  if (target && !(game->exposed[parent_of(card)] && is_only_place_for_child(game, card, 0)))
    return move_all(game, WASTE, target);
  FOR_EACH_PILE(game, pile)
    if ((target = foundation_for(game, card = game->tops[pile]))) {
      if ((card == game->bases[pile] && !base_can_move(game, pile)) || !is_only_place_for_child(game, card, 1))
        return move_cards(game, pile, target, 1);
      kept[kept_count++] = (Move){pile, target, 1};
    }
  if (play_best_irreversible_move(game) || play_taking_back(game) || play_sending_kept_card_up(game, kept, kept_count))
    return 1;
  if (game->stock_size) draw_to_useful_card(game, kept, kept_count);
  else if (game->waste_size && game->redeals) redeal(game);
  else if (kept_count) play(game, kept[0]);
  else return 0;
  return 1;
}

/* Play to a certain finish or a dead end. */
static void play_as_ordinary_player(Game *game) {
  while (!finish_is_certain(game) && !has_sent_too_many_runs(game) && take_ordinary_turn(game)) {
  }
}
