"""Spider: any suit builds, one suit moves together, and a stock dealt in rows."""

from diavolo.rows import MOST_PILES
from diavolo.solver.soundness import ANY, SoundFor

SOUND_FOR = SoundFor(
    decks=[2],
    piles=range(1, MOST_PILES + 1),
    foundations=[0],
    by_colour=[False],
    sequences=[8],
    draw=ANY,  # there is no waste
    deals_rows=[True],
    redeals=ANY,
    take_back=[False],
    suits=["S", "HS", "CDHS"],
    builds=["any"],
    runs=["suit"],
    kings_only=[False],
    deals_to_spaces=[False],
)
