## The aids that stay open beside the cards.

seen = Seen cards
this_pass = This pass
stock = Stock
next_pass = Next pass
buried = Buried
none_seen = The cards that you turn line up here, in the order in which they will come again.
# $of is a colour or a suit.
column =
    { $of ->
        [red] red
        [black] black
        [C] ♣
        [D] ♦
        [H] ♥
       *[S] ♠
    }
rank = { LETTER($rank) }
# Where a card is. The small counter has one sign for each card.
up = Up
    .sign = ▲
in_runs = In runs
    .sign = ■
on_table = Table
    .sign = ●
in_stock = Stock, waste
    .sign = ○
unseen = Not seen
    .sign = ?
counter_cells = A card in a free cell counts as “Table”.
