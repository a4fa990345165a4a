from diavolo import GAMES

# The games that build in alternate colours, which is all but Spider.
NON_SPIDER_GAMES = {
    game_id: rules for game_id, rules in GAMES.items() if rules.has_alternating_tableau
}
