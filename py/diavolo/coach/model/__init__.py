"""How the coach chooses a move in the games with a waste: Diavolo and the Klondikes.

Most legal moves can be reversed, so searching them all would mostly revisit the same position in
other arrangements. The coach searches only the moves that can't be reversed, called *steps*. Read
the modules in this order:

- `card_numbers` and `counts` reduce the table to counts of cards;
- `steps` lists the steps that are possible on such a table;
- `features` and `tuning` give a table a score;
- `search` finds the sequence of steps with the best score;
- `preparation` and `visible_table` turn the first step into real moves;
- `decision` puts these together to choose one move;
- `lookahead` groups the next few moves into a plan, and `avoiding_moves` finds a second choice.
"""
