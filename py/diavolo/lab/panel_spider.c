/* The panel for Spider: fair players who make the tidiest move, give or take a whim. See panel.py.
 *
 * Cards and moves are as in panel.c, and tests/coach/test_grades.py replays these through core too. */

#include <stdint.h>
#include <string.h>

enum { PILES = 10, KING = 13, PACK = 104, SEQUENCE = 19, STOCK };
/* What a pile costs for each face-down card, for each card on a parent of another suit, for each on
 * no parent, and for not being a space. A whim is worth less than any of them. */
enum { HIDDEN = 96, OFF_SUIT = 32, ASTRAY = 64, TAKEN = 48, WHIM = 32 };

typedef struct { uint8_t from, to, count; } Move;
typedef struct {
    uint8_t cards[PILES][PACK], height[PILES], down[PILES];
    const uint8_t *stock;
    int in_stock, logged;
    uint64_t chance;
    Move *log;
} Table;
typedef struct { int worth, length; Move moves[3]; } Line;

static int builds_on(int card, int below) { return card / 4 + 1 == below / 4; }

static int lot(Table *t, int bound) {
    t->chance = t->chance * 6364136223846793005u + 1442695040888963407u;
    return (t->chance >> 33) % bound;
}

static int run_on(const Table *t, int pile) {
    int start = t->height[pile] - 1;
    while (start > t->down[pile] && t->cards[pile][start] + 4 == t->cards[pile][start - 1]) start--;
    return t->height[pile] ? t->height[pile] - start : 0;
}

/* The cost of a card's lying on so many cards of a pile. */
static int cost(const Table *t, int card, int pile, int height) {
    if (!height) return TAKEN;
    if (height == t->down[pile]) return HIDDEN;
    int below = t->cards[pile][height - 1];
    return card + 4 == below ? 0 : builds_on(card, below) ? OFF_SUIT : ASTRAY;
}

static void carry(Table *t, int from, int to, int count) {
    t->height[from] -= count;
    memcpy(t->cards[to] + t->height[to], t->cards[from] + t->height[from], count);
    t->height[to] += count;
}

static void play(Table *t, Move move) {
    if (t->log) t->log[t->logged++] = move;
    if (move.from == STOCK)
        for (int pile = 0; pile < PILES; pile++) t->cards[pile][t->height[pile]++] = t->stock[--t->in_stock];
    else if (move.to == SEQUENCE)
        t->height[move.from] -= KING;
    else
        carry(t, move.from, move.to, move.count);
    if (move.from < PILES && t->down[move.from] && t->down[move.from] == t->height[move.from])
        t->down[move.from]--;
}

/* Try every line of `depth` more moves that saves something. No line goes past a face-down card.
 * With `filling`, it tries the moves into a space instead, whatever they cost. */
static void find(Table *t, int depth, int filling, Line line, Line *best) {
    for (int from = 0; from < PILES; from++) {
        int run = run_on(t, from);
        for (int count = filling && run == t->height[from] ? run > 1 : run, spaces = 0, to = 0; count && to < PILES; to++) {
            int left = t->height[from] - count, card = t->cards[from][left], height = t->height[to];
            if (height ? filling || !builds_on(card, t->cards[to][height - 1]) : !left || spaces++) continue;
            Line next = line;
            next.worth += cost(t, card, from, left) - cost(t, card, to, height);
            next.moves[next.length++] = (Move){from, to, count};
            if (depth == 1) {
                if ((filling || next.worth > 0) && (next.worth += lot(t, WHIM), !best->length || next.worth > best->worth))
                    *best = next;
            } else if (!left || left > t->down[from]) {
                carry(t, from, to, count);
                find(t, depth - 1, 0, next, best);
                carry(t, to, from, count);
            }
        }
    }
}

static int step(Table *t, int depth, int filling) {
    Line best = {0};
    find(t, depth, filling, best, &best);
    for (int n = 0; n < best.length; n++) play(t, best.moves[n]);
    return best.length;
}

static int tidy(Table *t, int foresight) {
    for (int pile = 0; pile < PILES; pile++)
        if (run_on(t, pile) == KING) return play(t, (Move){pile, SEQUENCE, KING}), 1;
    for (int depth = 1; depth <= foresight + 1; depth++)
        if (step(t, depth, 0)) return 1;
    return 0;
}

/* How many cards a player leaves face down. The pack and the log are as for `wins` in panel.c. */
int left_down(const int *dealt, const uint8_t *pack, int size, int foresight, uint64_t seed, Move *log) {
    Table table = {.chance = seed, .log = log}, *t = &table;
    for (int pile = 0; pile < PILES; pack += dealt[pile], size -= dealt[pile++]) {
        memcpy(t->cards[pile], pack, t->height[pile] = dealt[pile]);
        t->down[pile] = dealt[pile] - 1;
    }
    for (t->stock = pack, t->in_stock = size;; play(t, (Move){STOCK, 0, 1})) {
        while (tidy(t, foresight)) {}
        while (t->in_stock && step(t, 1, 1)) {}
        if (!t->in_stock || memchr(t->height, 0, PILES)) break;
    }
    if (log) log[t->logged].count = 0;
    int left = 0;
    for (int pile = 0; pile < PILES; pile++) left += t->down[pile];
    return left;
}
