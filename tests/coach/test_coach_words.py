"""The coach's sentences. An untranslated one is said wholly in English, so Polish must differ."""

from itertools import product

import pytest

from coached_games import WASTE_GAMES, hints_for_deal
from diavolo.coach import Advice, Knowledge, PlannedHint, hint, plans, purposes, reasons
from diavolo.coach import advice as actions
from diavolo.core import Card
from diavolo.core.cards import BLACK, RED, RankAndColour
from diavolo.core.moves import TABLEAU, WASTE, Place
from diavolo.words import ENGLISH, Voice, catalogue

POLISH = Voice("pl")
PILE, SIX, JACK = Place(TABLEAU, 2), Card.parse("6H"), Card.parse("JS")
STEP = plans.PlayPileBase(RankAndColour(RED, 6), False, TABLEAU, PILE, PILE)
LEADING_MOVE_TYPES = (
    purposes.TakingCardsBack,
    purposes.SendingCardsUp,
    purposes.EmptyingPile,
    purposes.MovingCards,
    purposes.MovingCardThenFoundationMoves,
)
SAMPLES = {
    **dict.fromkeys(["place", "other", "space", "target", "source", "turns"], (PILE,)),
    **dict.fromkeys(["count", "fewer", "draws"], (1, 2, 5)),
    **dict.fromkeys(["more", "redeals"], (0, 1, 2, 5)),
    **dict.fromkeys(["card_is_ambiguous", "unique", "up", "last_pass", "runs"], (True, False)),
    "card": (SIX, JACK),
    "card_kind": (SIX.kind, JACK.kind),
    "to": (TABLEAU,),
}


def every_fact(base, **more):
    """Each kind of fact, with every mixture of sample values."""
    samples = SAMPLES | more
    return [
        kind(*values)
        for kind in base.__subclasses__()
        for values in product(*(samples[field] for field in kind.__match_args__))
    ]


def every_sentence():
    """Each reason on its own, and each action with each way of passing over another."""
    steps = every_fact(plans.PlanStep)
    aims = [plans.ToTurnCard(step, PILE) for step in steps if hasattr(step, "place")]
    aims += [plans.ToEmptyPile(step) for step in steps]
    linked = [
        step
        for step in steps
        if not isinstance(step, (plans.SendUpCardFromRun, plans.SendFinishedRun))
    ]
    trips = [kind(count, SIX) for kind in LEADING_MOVE_TYPES[:2] for count in (1, 2, 5)]
    leading_moves, gains = (
        every_fact(purposes.PreparingMoves, then=trips),
        every_fact(purposes.LastMoveGain),
    )
    ways = [each for each in leading_moves if isinstance(each, LEADING_MOVE_TYPES)]
    done, reason = every_fact(actions.Action), reasons.StockHasUnseenCards(2)

    def passing_over(action, *kinds, put_off=False):
        others = (other for other in done if isinstance(other, kinds))
        return [Advice(reason, action=action, passed_over=each, put_off=put_off) for each in others]

    draw, send_up = actions.Draw(), actions.SendUp(SIX, PILE, card_is_ambiguous=False)
    return [
        *steps,
        *aims,
        *every_fact(reasons.Reason, step=linked, aim=steps + aims),
        *leading_moves,
        *gains,
        *every_fact(
            purposes.Purpose,
            leading_moves=leading_moves[:1],
            gain=gains[:1],
            reason=[reason],
            then=ways,
        ),
        *(
            PlannedHint(purposes.FinishGame(2), change=change)
            for change in every_fact(purposes.ReasonAdviceChanged)
        ),
        *(Advice(reason, action=action) for action in done),
        *passing_over(draw, actions.SendUp, actions.MoveCard, actions.SendRun),
        *passing_over(draw, actions.SendUp, put_off=True),
        *passing_over(send_up, actions.PutDown),
        *passing_over(actions.PutDown(SIX, PILE), actions.SendUp),
    ]


class KeyRecordingVoice(Voice):
    """Records which of the coach's catalogue entries it reads."""

    def __init__(self, language):
        super().__init__(language)
        self.read = set()

    def _format_entry(self, key, values):
        if key.startswith("coach."):
            self.read.add(key.removeprefix("coach."))
        return super()._format_entry(key, values)


def test_every_fact_can_be_said_in_both_languages():
    assert [fact for fact in every_sentence() if POLISH.say(fact) == ENGLISH.say(fact)] == []


@pytest.mark.parametrize("language", ["en", "pl"])
def test_every_entry_is_read_by_some_fact(language):
    voice = KeyRecordingVoice(language)
    for fact in every_sentence():
        voice.say(fact)
    assert voice.read == set(catalogue.topic(language, "coach"))


@pytest.mark.parametrize("game_id", WASTE_GAMES)
def test_a_game_is_coached_wholly_in_polish(game_id):
    played = hints_for_deal(game_id, 1)
    assert [advice for _, advice in played if POLISH.say(advice) == ENGLISH.say(advice)] == []
    game, advice = played[0]
    assert hint(Knowledge.of(game), POLISH) == (advice.move, POLISH.say(advice), advice.alternative)


@pytest.mark.parametrize("game_id", WASTE_GAMES)
def test_few_sentences_are_too_long_for_a_phone(game_id):
    hinted = hints_for_deal(game_id, 1) + hints_for_deal(game_id, 3)
    lengths = [len(ENGLISH.say(advice)) for _, advice in hinted]
    assert max(lengths) <= 140
    assert sum(length > 100 for length in lengths) < len(lengths) / 10


@pytest.mark.parametrize(
    ("advice", "english", "polish"),
    [
        (
            Advice(
                reasons.TakingBackMakesWay(5, plans.ToTurnCard(STEP, PILE)),
                action=actions.TakeFromFoundation(JACK, PILE),
            ),
            "Take the jack of spades back to pile 3: "
            "taking back 5 cards frees the red 6 to turn a card in pile 3.",
            "Cofnij waleta pik z bazy do kolumny 3: "
            "cofnięcie 5 kart umożliwi zagranie czerwonej szóstki z kolumny 3 "
            "i odkrycie tam karty.",
        ),
        (
            Advice(
                reasons.LowerCardMayNeedPlace(2, RankAndColour(BLACK, 5)),
                action=actions.PutDown(SIX, PILE),
                passed_over=actions.SendUp(SIX, WASTE, card_is_ambiguous=True),
            ),
            "Put the 6 of hearts on pile 3, not a foundation: a black 5 may need to go on it.",
            "Połóż szóstkę kier w kolumnie 3, zamiast odkładać ją na bazę: "
            "czarne piątki mogą potrzebować miejsca na tej karcie.",
        ),
        (
            Advice(
                reasons.PlayableCardComing(JACK, draws=12),
                action=actions.Draw(),
                passed_over=actions.MoveCard(SIX, WASTE, card_is_ambiguous=True, target=PILE),
            ),
            "Draw a card rather than move the 6 of hearts from the waste: "
            "the jack of spades is 12 draws away, and could be played.",
            "Dobierz kartę, zamiast przenosić szóstkę kier ze stosu odrzuconych: "
            "za 12 dobrań pojawi się walet pik, którego da się zagrać.",
        ),
        (
            Advice(
                reasons.StockHasUnseenCards(22),
                action=actions.Draw(),
                passed_over=actions.SendUp(JACK, PILE, card_is_ambiguous=False),
                put_off=True,
            ),
            "Draw a card, and don't send up the jack of spades yet: "
            "22 cards in the stock are still to be seen.",
            "Dobierz kartę, a waleta pik na razie zostaw w kolumnie: "
            "w talii zostały 22 nieznane karty.",
        ),
    ],
    ids=["plain", "either-or", "rather", "put off"],
)
def test_each_shape_of_sentence(advice, english, polish):
    assert (ENGLISH.say(advice), POLISH.say(advice)) == (english, polish)
