"""The deals of the day never change: a failure here means that a release would break them."""

from datetime import date, timedelta

import pytest

from diavolo import GAMES, BadNotation
from diavolo.core.daily import FIRST_CHECKED_DAY, candidate_deal_number, daily_choices, daily_deal

FIRST, LAST = date(2026, 12, 1), date(2037, 1, 31)
DAYS = [FIRST + timedelta(days) for days in range((LAST - FIRST).days + 1)]
# Of the deal numbers from FIRST to LAST. Checking later days leaves these as they are.
CHECKSUMS = {
    "diavolo": 14981683225302879,
    "rouge-et-noir": 14774649347315283,
    "double-klondike": 14742398295797546,
    "klondike": 14813699212924621,
    "klondike-3": 14473044699167993,
    "spider-1": 14669470424280456,
    "spider-2": 14870327982633227,
    "spider-4": 14755438474372469,
}
# The same for the games whose first `SHORTER_DAY_COUNT` days are checked.
SHORTER_DAY_COUNT = 436
SHORTER_CHECKSUMS = {
    "vegas": 213953159439691,
    "vegas-3": 206629879174163,
    "freecell": 211943264513608,
    "forty-thieves": 212177572920361,
    "yukon": 210201194113305,
}


def test_known_days():
    assert daily_deal("diavolo", date(2026, 12, 25)) == (1294795101, True)
    assert daily_deal("rouge-et-noir", date(2028, 2, 29)) == (3718209016, True)
    assert daily_deal("diavolo", date(2000, 1, 1)) == (3810346993, False)


@pytest.mark.parametrize("game", GAMES)
def test_the_checked_days_are_pinned(game):
    days = DAYS if game in CHECKSUMS else DAYS[:SHORTER_DAY_COUNT]
    dailies = [daily_deal(game, day) for day in days]
    assert all(daily.proven for daily in dailies)
    checksum = sum(nth * daily.deal for nth, daily in enumerate(dailies, 1))
    assert checksum == (CHECKSUMS | SHORTER_CHECKSUMS)[game]


@pytest.mark.parametrize("game", GAMES)
def test_no_claim_is_made_for_a_day_that_was_not_checked(game):
    rules = GAMES[game]
    beyond = date.fromordinal(FIRST_CHECKED_DAY + len(daily_choices(rules)))
    for day in (date.min, FIRST - timedelta(1), beyond, date.max):
        assert daily_deal(game, day) == (candidate_deal_number(rules, day.toordinal(), 0), False)


def test_each_game_has_its_own_deal():
    assert len({daily_deal(game, FIRST).deal for game in GAMES}) == len(GAMES)


def test_an_unknown_game_is_refused():
    with pytest.raises(BadNotation) as caught:
        daily_deal("poker", FIRST)
    assert caught.value.cause.key == "input.unknown_game"
