"""An owner's own games, for tests."""

import random
import re
import tomllib
from contextlib import suppress
from pathlib import Path

from diavolo.core.rules import GAMES
from diavolo.site.errors import BuildError
from diavolo.site.own_games import parse_own_games
from diavolo.site.own_games.values import policy_values

OWNERS_GUIDE = (Path(__file__).resolve().parents[2] / "docs" / "hosting.md").read_text("utf-8")
WORKED_EXAMPLES = "\n".join(re.findall(r"(?s)```toml\n(\[rules\..*?)```", OWNERS_GUIDE))


def own_games(toml):
    return parse_own_games(Path("site.toml"), tomllib.loads(toml)["rules"])


def random_own_games(count, seed=1):
    """Games that the checks accept, with their policies mixed at random."""
    chance, games = random.Random(seed), []
    while len(games) < count:
        decks, piles = (
            chance.randint(1, 2),
            [chance.randint(0, 9) for _ in range(chance.randint(1, 13))],
        )
        sequences = chance.choice([0, 0, 4 * decks, chance.randint(0, 4 * decks)])
        table = {policy: chance.choice(values) for policy, values in policy_values().items()}
        table |= {"like": chance.choice(list(GAMES)), "decks": decks, "piles": piles}
        table |= {"foundations": 4 * decks - sequences, "sequences": sequences}
        table["face_down"] = [chance.randrange(max(size, 1)) for size in piles]
        table["cells"] = chance.choice([0, chance.randint(1, 8)])
        table["suits"] = chance.choice(["CDHS", "CDHS", "CDHS", "HS", "CD", "DH", "S", "H"])
        if chance.random() < 0.2:
            table["piles"], table["face_down"] = [4 * decks] * 13, [0] * 13
        elif not table["deals_rows"]:
            table |= {"draw": chance.randint(1, 5), "redeals": chance.choice([0, 1, "unlimited"])}
        with suppress(BuildError):
            games += parse_own_games(Path("random.toml"), {f"game-{len(games)}": table})
    return games
