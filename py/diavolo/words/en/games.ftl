diavolo = Diavolo
diavolo_about = Two decks. Half the cards go to foundations by colour, and half are built into runs from king to ace.
rouge-et-noir = Rouge et Noir
rouge-et-noir_about = Colour foundations and runs, with no waste: the stock deals a card onto every pile.
double-klondike = Double Klondike
double-klondike_about = Two decks, nine piles and eight foundations by suit.
klondike = Klondike
klondike_about = The classic, drawing one card at a time.
klondike-3 = Klondike, draw three
klondike-3_about = The classic at its hardest, drawing three cards at a time.
vegas = Vegas Klondike
vegas_about = Klondike for pretend dollars, drawing one card at a time, with only one pass.
vegas-3 = Vegas, draw three
vegas-3_about = Klondike for pretend dollars, drawing three cards at a time, with three passes.
spider-1 = Spider, one suit
spider-1_about = The gentle Spider: all spades, so every run moves.
spider-2 = Spider, two suits
spider-2_about = Spider in spades and hearts: only a run in one suit moves.
spider-4 = Spider, four suits
spider-4_about = The full Spider, with four suits to untangle.
freecell = FreeCell
freecell_about = Every card is face up, and four free cells each hold one card for you.
forty-thieves = Forty Thieves
forty-thieves_about = Two decks and ten piles built in suit, with only one pass through the stock.
yukon = Yukon
yukon_about = Like Klondike with no stock. Any face-up card can move, with all the cards on it.

## A family is shown as one game, with a short button for each choice.

klondike_family = Klondike
klondike_family_about = The classic, with one deck and seven piles.
klondike_choice = Draw one
klondike-3_choice = Draw three
vegas_choice = Vegas, draw one
vegas-3_choice = Vegas, draw three
spider_family = Spider
spider_family_about = Ten piles. Build eight runs from king to ace, each in one suit.
spider-1_choice = One suit
spider-2_choice = Two suits
spider-4_choice = Four suits

## A game that a site's owner has defined is described by a list of these parts.

table_about = { CAPITAL($parts) }.
deck_count =
    { $count ->
        [one] 1 deck
       *[other] { $count } decks
    }
pile_count =
    { $count ->
        [one] 1 pile
       *[other] { $count } piles
    }
cell_count =
    { $count ->
        [one] 1 free cell
       *[other] { $count } free cells
    }
pass_count =
    { $count ->
        [one] 1 pass through the stock
       *[other] { $count } passes through the stock
    }
no_stock = no stock
