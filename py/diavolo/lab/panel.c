/* The panel: fair players who choose by lot among the gains that they notice. See panel.py.
 *
 * A card is 4 * (rank - 1) + suit, with the red suits odd. The rules stand here a second time for
 * speed; tests/coach/test_grades.py replays the panel's moves through core. */

#include <stdint.h>
#include <string.h>

enum { PILES = 10, FOUNDATIONS = 8, KING = 13, TALON = 80, CHOICES = 200 };
/* Places, after the tableau's. A move from STOCK is a draw, and one to it a redeal. */
enum { FOUNDATION = PILES, WASTE = FOUNDATION + FOUNDATIONS, SEQUENCE, STOCK };

typedef struct { int foundations, by_colour, draw, deals_rows, redeals, take_back, piles, dealt[PILES]; } Rules;
typedef struct { int foresight, lead, lapses; } Player;
typedef struct { uint8_t from, to, count; } Move;
typedef struct {
    const Rules *rules;
    uint8_t cards[WASTE + 1][TALON], height[WASTE + 1], down[PILES], stock[TALON];
    int in_stock, redeals, runs[2], logged;
    uint64_t chance;
    Move *log;
} Table;

static int rank(int card) { return card / 4 + 1; }
static int red(int card) { return card & 1; }
static int top(const Table *t, int place) { return t->cards[place][t->height[place] - 1]; }
static int builds_on(int card, int below) { return rank(card) + 1 == rank(below) && red(card) != red(below); }

static int lot(Table *t, int bound) {
    t->chance = t->chance * 6364136223846793005u + 1442695040888963407u;
    return (t->chance >> 33) % bound;
}

/* How many face-up cards on top of a pile are in order. */
static int run_on(const Table *t, int pile) {
    int start = t->height[pile] - 1;
    if (!t->rules->deals_rows || start < 0) return t->height[pile] - t->down[pile];
    while (start > t->down[pile] && builds_on(t->cards[pile][start], t->cards[pile][start - 1])) start--;
    return t->height[pile] - start;
}

static int foundation_for(const Table *t, int card) {
    for (int f = FOUNDATION; f < FOUNDATION + t->rules->foundations; f++) {
        if (t->height[f] != rank(card) - 1) continue;
        int first = t->cards[f][0], partner = f ^ 1;
        if (!t->rules->by_colour ? !t->height[f] || first % 4 == card % 4
            : t->height[f]       ? red(first) == red(card)
                                 : !t->height[partner] || red(t->cards[partner][0]) != red(card))
            return f;
    }
    return 0;
}

/* Add to the list every move of `count` cards onto a pile. */
static Move *onto_piles(const Table *t, int from, int count, Move *list) {
    int card = t->cards[from][t->height[from] - count];
    for (int to = 0; to < t->rules->piles; to++)
        if (t->height[to] ? builds_on(card, top(t, to)) : rank(card) == KING) {
            *list++ = (Move){from, to, count};
            if (!t->height[to]) break; /* spaces are alike */
        }
    return list;
}

static Move *upwards(const Table *t, int from, Move *list) {
    int to = foundation_for(t, top(t, from));
    if (to) *list++ = (Move){from, to, 1};
    return list;
}

static int king_in_space(const Table *t, int pile, int run) {
    return run == t->height[pile] && rank(t->cards[pile][0]) == KING;
}

/* A gain can't be undone: it plays the waste's card, lifts a whole run, or sends a finished one. */
static int gains(const Table *t, Move *list) {
    Move *end = list;
    if (t->height[WASTE]) end = onto_piles(t, WASTE, 1, upwards(t, WASTE, end));
    for (int pile = 0; pile < t->rules->piles; pile++) {
        int run = run_on(t, pile);
        if (run == KING && t->rules->by_colour && t->runs[red(top(t, pile))] < 2)
            *end++ = (Move){pile, SEQUENCE, KING};
        if (!run || king_in_space(t, pile, run)) continue;
        end = onto_piles(t, pile, run, run == 1 ? upwards(t, pile, end) : end);
    }
    return end - list;
}

/* A shift gains nothing by itself: a card goes up or comes back, or part of a run crosses over. */
static int shifts(const Table *t, Move *list) {
    Move *end = list;
    for (int pile = 0; pile < t->rules->piles; pile++) {
        int run = run_on(t, pile);
        if (run) end = upwards(t, pile, end);
        for (int count = 1; count < run; count++) end = onto_piles(t, pile, count, end);
    }
    for (int f = FOUNDATION; t->rules->take_back && f < WASTE; f++)
        if (t->height[f]) end = onto_piles(t, f, 1, end);
    return end - list;
}

static void carry(Table *t, int from, int to, int count) {
    t->height[from] -= count;
    memcpy(t->cards[to] + t->height[to], t->cards[from] + t->height[from], count);
    t->height[to] += count;
}

static void play(Table *t, Move move) {
    if (t->log) t->log[t->logged++] = move;
    if (move.from == STOCK) {
        int rows = t->rules->deals_rows;
        for (int n = 0; n < (rows ? t->rules->piles : t->rules->draw) && t->in_stock; n++)
            t->cards[rows ? n : WASTE][t->height[rows ? n : WASTE]++] = t->stock[--t->in_stock];
    } else if (move.to == STOCK) {
        while (t->height[WASTE]) t->stock[t->in_stock++] = t->cards[WASTE][--t->height[WASTE]];
        t->redeals--;
    } else if (move.to == SEQUENCE) {
        t->runs[red(top(t, move.from))]++;
        t->height[move.from] -= KING;
    } else {
        carry(t, move.from, move.to, move.count);
    }
    if (move.from < PILES && t->down[move.from] && t->down[move.from] == t->height[move.from])
        t->down[move.from]--;
}

/* Find so many shifts and then a gain. It is asked only where fewer shifts lead to no gain, so no
 * shift lifts a whole run, and no face-down card is looked at. */
static int find(Table *t, int depth, Move *line) {
    Move list[CHOICES];
    int count = depth ? shifts(t, list) : gains(t, list), first = count ? lot(t, count) : 0;
    for (int n = 0; n < count; n++) {
        Move move = *line = list[(first + n) % count];
        if (!depth) return 1;
        carry(t, move.from, move.to, move.count);
        int found = find(t, depth - 1, line + 1);
        carry(t, move.to, move.from, move.count);
        if (found) return 1;
    }
    return 0;
}

static int gain(Table *t, int foresight) {
    Move line[4];
    for (int depth = 0; depth <= foresight; depth++)
        if (find(t, depth, line)) {
            for (int n = 0; n <= depth; n++) play(t, line[n]);
            return 1;
        }
    return 0;
}

/* Send up a card of the tableau that is no more than `lead` above the lowest foundation. */
static int send_up(Table *t, int lead) {
    int lowest = KING;
    for (int f = FOUNDATION; f < FOUNDATION + t->rules->foundations; f++)
        if (t->height[f] < lowest) lowest = t->height[f];
    for (int pile = 0; pile < t->rules->piles; pile++) {
        Move move;
        if (t->height[pile] && rank(top(t, pile)) <= lowest + lead && upwards(t, pile, &move) > &move) {
            play(t, move);
            return 1;
        }
    }
    return 0;
}

static int finish_is_certain(const Table *t) {
    if (t->in_stock || t->height[WASTE]) return 0;
    for (int pile = 0; pile < t->rules->piles; pile++)
        if (run_on(t, pile) < t->height[pile]) return 0;
    return 1;
}

/* Whether a player wins a deal, given pile after pile and then the stock. A log, if there is one,
 * gets the moves and then one that carries no cards. */
int wins(const Rules *rules, const uint8_t *pack, int size, const Player *player, uint64_t seed, Move *log) {
    Table table = {.rules = rules, .redeals = rules->redeals, .chance = seed, .log = log}, *t = &table;
    for (int pile = 0; pile < rules->piles; pile++) {
        int dealt = t->height[pile] = rules->dealt[pile];
        memcpy(t->cards[pile], pack, dealt);
        t->down[pile] = dealt ? dealt - 1 : 0;
        pack += dealt, size -= dealt;
    }
    memcpy(t->stock, pack, t->in_stock = size);
    for (int idle_passes = 0; !finish_is_certain(t);) {
        int lapse = t->in_stock && !idle_passes && lot(t, 100) < player->lapses;
        if (!lapse && (gain(t, player->foresight) || send_up(t, idle_passes ? KING : player->lead)))
            idle_passes = 0;
        else if (t->in_stock)
            play(t, (Move){STOCK, WASTE, 1});
        else if (t->redeals && t->height[WASTE] && idle_passes++ < 2)
            play(t, (Move){WASTE, STOCK, 1});
        else if (!send_up(t, KING))
            break;
    }
    if (log) log[t->logged].count = 0;
    return finish_is_certain(t);
}
