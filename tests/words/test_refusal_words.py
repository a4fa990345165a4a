"""The one place that pins the words of each kind of refusal. Other tests assert on the values."""

import pytest

from diavolo.core import refusals as no
from diavolo.core.cards import Rank
from diavolo.words import ENGLISH, Voice
from support.refusals import card, place, wrong_card, wrong_foundation_card

SAID = {
    no.StockEmpty(): ("The stock is empty", "Talia jest pusta"),
    no.StockNotEmpty(): (
        "The stock must run out before a redeal",
        "Stos odrzuconych można odwrócić dopiero wtedy, gdy skończy się talia",
    ),
    no.WasteEmpty(): ("There are no cards left to redeal", "Nie ma już kart do odwrócenia"),
    no.NoRedealsLeft(): (
        "The stock is empty, and you have no passes left",
        "Talia jest pusta i nie masz już żadnego przejścia",
    ),
    no.TooFewCellsAndSpaces(5, 2): (
        "You need more free cells or empty piles to move 5 cards. Only 2 cards can move there now",
        "Na 5 kart trzeba więcej pustych komórek lub kolumn. Teraz przeniesiesz tam tylko 2 karty",
    ),
    no.TooFewSpaces(3, 1): (
        "You need more empty piles to move 3 cards. Only 1 card can move there now",
        "Na 3 karty trzeba więcej pustych kolumn. Teraz przeniesiesz tam tylko 1 kartę",
    ),
    no.CellHoldsOneCard(): ("A free cell holds only one card", "Komórka mieści tylko jedną kartę"),
    no.BetweenCells(): (
        "Cards never move from one free cell to another",
        "Kart nie przenosi się z komórki do komórki",
    ),
    no.FoundationToCell(): (
        "A card can't go from a foundation to a free cell",
        "Karty z bazy nie można przenieść do komórki",
    ),
    no.NeverRedeals(): ("This game has no redeal", "W tej grze talię przechodzi się tylko raz"),
    no.NoSuchPlace(place("t11")): ("This game has no pile 11", "W tej grze nie ma kolumny 11"),
    no.NoSuchPlace(place("w")): ("This game has no waste", "W tej grze nie ma stosu odrzuconych"),
    no.SourceIsEmpty(place("f2")): (
        "There is no card on foundation 2",
        "Na bazie 2 nie ma żadnej karty",
    ),
    no.OnlyTopCardMoves(place("w")): (
        "Only the top card of the waste can move",
        "Ze stosu odrzuconych można wziąć tylko wierzchnią kartę",
    ),
    no.StockCardNotDrawn(): (
        "Cards in the stock must be drawn first",
        "Karty z talii trzeba najpierw dobrać",
    ),
    no.FaceDown(): (
        "A face-down card turns up when it is uncovered",
        "Zakryta karta odwraca się, gdy nic na niej nie leży",
    ),
    no.NotAlternatingRun(): (
        "Cards move together only if they go down one by one in alternating colours",
        "Karty można przenieść razem tylko wtedy, "
        "gdy leżą po kolei malejąco, na przemian czerwone i czarne",
    ),
    no.NoTakingBack(): (
        "In this game a card never comes back from a foundation",
        "W tej grze karta nigdy nie wraca z bazy",
    ),
    no.SentRunCannotReturn(): (
        "A finished run can't be moved back to the piles",
        "Pełnego sekwensu nie można cofnąć do kolumn",
    ),
    no.SamePile(): ("The cards are already on that pile", "Te karty już tam leżą"),
    no.TakesNoCards(place("stock")): (
        "Cards can't be put on the stock",
        "Nie można kłaść kart na talię",
    ),
    no.OnlyKingFillsSpace(): (
        "Only a king can go on an empty pile",
        "Pustą kolumnę może zająć tylko król",
    ),
    no.KingNeedsSpace(): (
        "A king can't go on another card. It needs an empty pile",
        "Króla nie można położyć na inną kartę. Potrzebuje pustej kolumny",
    ),
    no.NothingOnAce(): (
        "No card can go on an ace in the piles",
        "W kolumnach nie można położyć żadnej karty na asa",
    ),
    wrong_card("QS", "KC", "red 13"): (
        "A black queen can't go on a black king; it needs a red king",
        "Czarnej damy nie można położyć na czarnego króla; pasuje tylko na czerwonego króla",
    ),
    wrong_foundation_card("black 2", "red 1", "red 2"): (
        "A black 2 can't go on a red ace; this foundation needs a red 2",
        "Czarnej dwójki nie można położyć na czerwonego asa; ta baza czeka na czerwoną dwójkę",
    ),
    wrong_foundation_card("8D", "AH", "2H"): (
        "An 8 of diamonds can't go on an ace of hearts; this foundation needs a 2 of hearts",
        "Ósemki karo nie można położyć na asa kier; ta baza czeka na dwójkę kier",
    ),
    no.FoundationPairAlreadyHasColour(card("AD")): (
        "This pair already has a red foundation. Each pair takes one red ace and one black",
        "W tej parze jest już czerwony as. "
        "Każda para baz przyjmuje jednego asa czerwonego i jednego czarnego",
    ),
    no.OneAtATime(): (
        "Cards go up to a foundation one at a time",
        "Na bazę karty kładzie się pojedynczo",
    ),
    no.OnlyAceStartsFoundation(): (
        "Only an ace can start a foundation",
        "Bazę może rozpocząć tylko as",
    ),
    no.FoundationComplete(): ("This foundation is complete", "Ta baza jest już pełna"),
    no.BetweenFoundations(): (
        "Cards never move from one foundation to another",
        "Kart nie przenosi się z bazy na bazę",
    ),
    no.OnlyFinishedAlternatingRun(): (
        "Only a finished run, king to ace in alternating colours, goes here",
        "Tu trafia tylko pełny sekwens od króla do asa, z kartami na przemian czerwonymi "
        "i czarnymi",
    ),
    no.SpaceBeforeDeal(place("t4")): (
        "Every pile needs a card before you deal a row, and pile 4 is empty",
        "Zanim rozdasz rząd, w każdej kolumnie musi leżeć karta, a kolumna 4 jest pusta",
    ),
    no.NotOneSuit(): (
        "This card is covered. "
        "Cards move together only if they go down one by one in the same suit",
        "Ta karta jest przykryta. Karty można przenieść razem tylko wtedy, "
        "gdy leżą po kolei malejąco w jednym kolorze",
    ),
    no.NotDescending(): (
        "Cards move together only if they go down one by one",
        "Karty można przenieść razem tylko wtedy, gdy leżą po kolei malejąco",
    ),
    no.WrongRankOrSuit(card("7H"), card("JS"), Rank(8)): (
        "The 7 of hearts can't go on the jack of spades; it needs an 8",
        "Siódemki kier nie można położyć na waleta pik; pasuje tylko na ósemkę",
    ),
    no.OnlyFinishedSuitRun(): (
        "Only a finished run, king to ace in one suit, goes here",
        "Tu trafia tylko pełny sekwens od króla do asa w jednym kolorze",
    ),
    no.OnlyFinishedRun(): (
        "Only a finished run, king to ace, goes here",
        "Tu trafia tylko pełny sekwens od króla do asa",
    ),
    no.SequenceFoundationOccupied(): (
        "This place already holds a finished run",
        "Na tym polu leży już pełny sekwens",
    ),
}


@pytest.mark.parametrize("refusal", SAID, ids=lambda refusal: type(refusal).__name__)
def test_a_refusal_in_english_and_polish(refusal):
    assert (ENGLISH.say(refusal), Voice("pl").say(refusal)) == SAID[refusal]


def test_every_kind_of_refusal_is_here():
    assert set(map(type, SAID)) == set(no.Refusal.__subclasses__())
