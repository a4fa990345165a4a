no_such_place = { CAPITAL(NAME($place, article: "none")) } gibt es in diesem Spiel nicht
empty_source = { CAPITAL(AT($place)) } liegt keine Karte
stock_empty = Der Talon ist leer
stock_not_empty = Die Ablage wird erst gewendet, wenn der Talon leer ist
waste_empty = Es sind keine Karten zum Wenden übrig
no_redeals = Der Talon ist leer, und du hast keinen Durchgang mehr
never_redeals = In diesem Spiel gibt es nur einen Durchgang
space_before_deal = Bevor du eine Reihe gibst, braucht jede Spalte eine Karte, und { $place } ist leer
same_pile = Dort liegen die Karten schon
to_stock = { CAPITAL(TO($place)) } kannst du keine Karten legen
from_stock = Karten im Talon musst du erst ziehen
face_down = Eine verdeckte Karte wird aufgedeckt, sobald sie frei liegt
only_top = { CAPITAL(FROM($place)) } darfst du nur die oberste Karte nehmen
out_of_order = Karten lassen sich nur gemeinsam verschieben, wenn sie lückenlos absteigen, abwechselnd rot und schwarz
not_one_suit = Diese Karte ist blockiert. Karten lassen sich nur gemeinsam verschieben, wenn sie in einer Farbe lückenlos absteigen
not_descending = Karten lassen sich nur gemeinsam verschieben, wenn sie lückenlos absteigen
one_at_a_time = Auf einen Zielstapel kommen die Karten einzeln
only_king = Auf eine leere Spalte darf nur ein König
on_ace = In den Spalten passt keine Karte auf ein Ass
king_needs_space = Ein König passt auf keine andere Karte. Er braucht eine leere Spalte
misfit = { CAPITAL(KIND($card, article: "a")) } passt nicht auf { KIND($onto, article: "a", case: "acc") }, nur auf { NAME($needs, article: "a", case: "acc") }
misfit_plain = { CAPITAL(NAME($card, article: "the")) } passt nicht auf { NAME($onto, article: "the", case: "acc") }, nur auf { NAME($needs, article: "a", case: "acc") }
too_few_cells =
    Für { $count } Karten brauchst du mehr leere Freifelder oder Spalten. { $limit ->
        [one] Jetzt kann nur { $limit } Karte dorthin
       *[other] Jetzt können nur { $limit } Karten dorthin
    }
too_few_spaces =
    Für { $count } Karten brauchst du mehr leere Spalten. { $limit ->
        [one] Jetzt kann nur { $limit } Karte dorthin
       *[other] Jetzt können nur { $limit } Karten dorthin
    }
cell_holds_one = Ein Freifeld fasst nur eine Karte
between_cells = Karten wandern nie von einem Freifeld auf ein anderes
foundation_to_cell = Vom Zielstapel darf keine Karte auf ein Freifeld
misfit_up = { CAPITAL(NAME($card, article: "a")) } passt nicht auf { NAME($onto, article: "a", case: "acc") }; dieser Zielstapel braucht { NAME($needs, article: "a", case: "acc") }
only_ace = Nur ein Ass kann einen Zielstapel eröffnen
pair_taken = Dieses Paar hat schon einen { COLOUR($card) }en Zielstapel. Jedes Paar nimmt ein rotes und ein schwarzes Ass
foundation_complete = Dieser Zielstapel ist vollständig
between_foundations = Karten wandern nie von einem Zielstapel auf einen anderen
no_take_back = In diesem Spiel kommt keine Karte vom Zielstapel zurück
run_stays = Eine fertige Folge kann nicht zurück in die Spalten
only_run = Hierher darf nur eine fertige Folge vom König bis zum Ass, abwechselnd rot und schwarz
only_suit_run = Hierher darf nur eine fertige Folge vom König bis zum Ass in einer Farbe
only_whole_run = Hierher darf nur eine fertige Folge vom König bis zum Ass
sequence_taken = Auf diesem Feld liegt schon eine fertige Folge
