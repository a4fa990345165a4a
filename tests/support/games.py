from diavolo import GAMES

# Diavolo, Rouge et Noir and the Klondikes that are played for points. All build in alternating
# colours, move any run, and take only a king in a space.
NON_SPIDER_GAMES = {
    game_id: rules
    for game_id, rules in GAMES.items()
    if rules.has_alternating_tableau and rules.carries == "run" and rules.score != "vegas"
}
# The games with free cells, another way of carrying cards, or dollars.
POLICY_GAMES = {
    game_id: rules
    for game_id, rules in GAMES.items()
    if rules.cells or rules.carries != "run" or rules.score == "vegas"
}
