/* The functions of the C port that Python calls. c_port.py compiles it as a library. */

#include "ordinary_player.h"
#include "random_players.h"

/* A random player's result on a deal: 1 for a win, and 0 for a loss. `pack` holds each pile in
 * turn, and then the stock. If `log` is not null, it receives the moves, followed by one with a
 * count of 0. */
double random_player_result(const Rules *rules, int redeals, const Byte *pile_sizes, const Byte *pack, int pack_size,
                            const PlayerSettings *settings, uint64_t seed, Move *log) {
  RandomPlayer player = {{.rules = *rules, .redeals = redeals}, seed, log};
  Game *game = &player.game;
  FOR_EACH_PILE(game, pile) {
    int size = game->sizes[pile] = pile_sizes[pile];
    game->face_down[pile] = size ? size - 1 : 0;
    memcpy(game->cards[pile], pack, size);
    pack += size, pack_size -= size;
  }
  memcpy(game->stock, pack, game->stock_size = pack_size);
  start_game(game);
  play_at_random(&player, settings);
  if (log) player.log->count = 0;
  return finish_is_certain(game);
}

enum { DIAVOLO_PILES = 9, DIAVOLO_FOUNDATIONS = 4, UNSEEN_CARD = 30 };

/* A table of Diavolo, as `pack_table` in win_chance/playouts.py writes it. */
typedef struct {
  Byte bases[DIAVOLO_PILES], tops[DIAVOLO_PILES], face_down[DIAVOLO_PILES];
  Byte foundation_tops[DIAVOLO_FOUNDATIONS], runs_sent[2], redeals, stock_size, waste_size, unseen_count;
  Byte cards[MAX_CARDS];        /* the face-down cards pile by pile, then the stock, then the waste */
  Byte unseen_cards[MAX_CARDS]; /* in any order */
} PackedTable;

/* Return the card itself or, for an unseen one, take a random unseen card chosen by SplitMix64. */
static inline Byte dealt_card(PackedTable *table, Byte card, uint64_t *random_state) {
  if (card != UNSEEN_CARD) return card;
  uint64_t word = *random_state += 0x9E3779B97F4A7C15;
  word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9, word = (word ^ word >> 27) * 0x94D049BB133111EB;
  int at = (word >> 32) * table->unseen_count >> 32;
  card = table->unseen_cards[at], table->unseen_cards[at] = table->unseen_cards[--table->unseen_count];
  return card;
}

/* Lay the table out, with a new shuffle of its unseen cards. */
static void unpack(PackedTable table, const Rules *rules, uint64_t *random_state, Game *game) {
  *game = (Game){*rules, table.redeals, table.stock_size, table.waste_size};
  memcpy(game->foundation_tops, table.foundation_tops, DIAVOLO_FOUNDATIONS);
  memcpy(game->runs_sent, table.runs_sent, sizeof game->runs_sent);
  FOR_EACH_PILE(game, pile) {
    if (table.tops[pile] == UNSEEN_CARD)
      table.bases[pile] = table.tops[pile] = dealt_card(&table, UNSEEN_CARD, random_state);
    game->sizes[pile] = game->face_down[pile] = table.face_down[pile];
    for (int card = table.bases[pile]; card != NO_CARD && card >= table.tops[pile]; card = child_of(card))
      game->cards[pile][game->sizes[pile]++] = card;
  }
  const Byte *next = table.cards;
  FOR_EACH_PILE(game, pile)
    for (int at = 0; at < game->face_down[pile]; at++) game->cards[pile][at] = dealt_card(&table, *next++, random_state);
  for (int at = 0; at < game->stock_size; at++) game->stock[at] = dealt_card(&table, *next++, random_state);
  for (int at = 0; at < game->waste_size; at++) game->waste[at] = dealt_card(&table, *next++, random_state);
  start_game(game);
}

/* How many games the ordinary player wins from the table, each with a new shuffle of the unseen
 * cards. */
int playouts_won(const Rules *rules, const PackedTable *table, int playouts, uint64_t seed) {
  int won = 0;
  Game game;
  for (int each = 0; each < playouts; each++) {
    unpack(*table, rules, &seed, &game);
    play_as_ordinary_player(&game);
    won += finish_is_certain(&game);
  }
  return won;
}
