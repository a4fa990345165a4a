"""The evaluator as a network of real numbers, which JAX and Optax fit to examples.

Most features are rare, so their weights share parameters in two ways:

- A feature's weights are a sum of one row of parameters for every subset of its facts. So what is
  learnt about "a 9 that starts a run on a lower card" also teaches "a run on a lower card".
- Most units come in *banks* of 13, one for each rank. The units of a bank share one more parameter
  for each distance from the feature's rank to their own. So what is learnt about one rank applies
  to all.

A move that is open matters greatly after a card is turned, and hardly at all when a row is about
to cover it. So a third of the units start switched off in each of those two cases.

The search finds and follows any noise in the values, so the learning is kept smooth. The weights
start very small, and Adam's epsilon is large, so that a rare feature learns slowly. With the usual
settings, most units end up negative for every table, and never learn again.
"""

from __future__ import annotations

from collections.abc import Hashable
from itertools import compress, product
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from diavolo.core.cards import KING
from diavolo.row_dealing.features import FEATURE_COUNT, FEATURE_SHAPES, FIRST_ROW

Array = Any  # of NumPy or JAX
Parameters = dict[str, Array]

FIRST_GROUP_ROW = FIRST_ROW["RUN_HIGH_CARD"]  # the features from here on concern one run group
KINDS_WITH_RANK_FIRST = ("TOP_BLOCK", "RUN_HIGH_CARD", "RUN_LOW_CARD", "BASE", "FOUNDATION")
MAX_RANK_DISTANCE = 3  # ranks that are further apart count as this far
BATCH_SIZE = 1024
SEARCH_EXAMPLE_WEIGHT = 0.3  # compared with an example of an ending
AVERAGING_STEPS = 100  # games are played with the average of about this many steps' parameters
ADAM_EPSILON = 1e-2
INITIAL_SPREAD = 1e-4
WARM_UP_STEPS = 40
BANK_RATE_FACTOR = 5
SWITCHED_OFF = -30  # a unit with this much added is never positive
# The rows of `DEALS_LEFT`, of which every table has one, and those of `ABOUT_TO_DEAL`.
DEALS_LEFT_ROWS = slice(FIRST_ROW["DEALS_LEFT"], FIRST_ROW["ABOUT_TO_DEAL"])
ABOUT_TO_DEAL_ROWS = slice(FIRST_ROW["ABOUT_TO_DEAL"], FIRST_ROW["SPACE"])


class NetworkShape(NamedTuple):
    shared_units: int
    units_per_group: int
    shared_banks: int
    banks_per_group: int

    @property
    def stored_units(self) -> int:
        return self.shared_units + self.units_per_group

    def bank_and_rank_of_units(self) -> tuple[Array, Array]:
        """The bank of each unit, or -1 if it is in none, and its rank."""
        banks = np.full(self.stored_units, -1)
        ranks = np.zeros(self.stored_units, int)
        for bank in range(self.shared_banks + self.banks_per_group):
            own = bank - self.shared_banks
            first = bank * KING if own < 0 else self.shared_units + own * KING
            banks[first : first + KING], ranks[first : first + KING] = bank, range(KING)
        return banks, ranks

    def signs(self) -> Array:
        return self._bank_or_unit_numbers() % 2 * 2 - 1

    def switching_weights(self) -> Array:
        """The weights that switch some units on only before a deal, and some off only then."""
        roles = self._bank_or_unit_numbers() % 3
        if self.banks_per_group < 3:  # too few to share out
            roles[self.shared_units :] = 0
        off_before_deal, on_before_deal = (roles == 1) * 1, (roles == 2) * 1
        weights = np.zeros((FEATURE_COUNT, self.stored_units), "f4")
        weights[DEALS_LEFT_ROWS] = SWITCHED_OFF * on_before_deal
        weights[ABOUT_TO_DEAL_ROWS] = SWITCHED_OFF * (off_before_deal - on_before_deal)
        return weights

    def _bank_or_unit_numbers(self) -> Array:
        banks, _ = self.bank_and_rank_of_units()
        return np.where(banks < 0, np.arange(self.stored_units), banks)


class TrainingState(NamedTuple):
    parameters: Parameters
    averaged: Parameters
    optimiser_state: Any
    mean_counts: Array  # subtracted from each example's counts, which makes learning much faster


def example_type(group_count: int) -> Any:
    """The layout of an `Example` in self_play.h."""
    by_group = group_count, FEATURE_COUNT - FIRST_GROUP_ROW
    fields = [("chance", "f4"), ("is_ending", "u1"), ("counts", "u1", FEATURE_COUNT)]
    return np.dtype([*fields, ("counts_by_group", "u1", by_group)])


class Network:
    def __init__(self, shape: NetworkShape, group_count: int, weight_decay: float) -> None:
        self.shape, self.group_count = shape, group_count
        self._rows_of_feature, self._bank_rows_of_feature = _shared_parameter_rows()
        self._optimiser = optax.chain(
            optax.scale_by_adam(b2=0.995, eps=ADAM_EPSILON),
            optax.add_decayed_weights(weight_decay, {"rows": True, "banks": True, "bias": False}),
            optax.scale_by_schedule(optax.linear_schedule(0, 1, WARM_UP_STEPS)),
        )
        self._step = jax.jit(self._after_step)
        self._learnt_weights = jax.jit(self._learnt_weights_of)
        self._weights = jax.jit(self._weights_of)

    def initial_state(self, random: Any) -> TrainingState:
        banks = self.shape.shared_banks + self.shape.banks_per_group
        sizes = {
            "rows": (self._rows_of_feature.max() + 1, self.shape.stored_units),
            "banks": (self._bank_rows_of_feature.max() + 1, banks),
        }
        parameters = {
            "rows": random.normal(0, INITIAL_SPREAD, sizes["rows"]).astype("f4"),
            "banks": random.normal(0, 3 * INITIAL_SPREAD, sizes["banks"]).astype("f4"),
            "bias": np.zeros(self.shape.stored_units, "f4"),
        }
        mean = np.zeros(FEATURE_COUNT, "f4")
        return TrainingState(parameters, parameters, self._optimiser.init(parameters), mean)

    def weights(self, state: TrainingState) -> Array:
        """A row for each feature."""
        return np.array(self._weights(state.averaged, state.mean_counts))

    def fit(self, state: TrainingState, examples: Array, rate: float, random: Any) -> TrainingState:
        """Learn from each example once."""
        order = random.permutation(len(examples))
        mean = examples["counts"][order[:4096]].mean(0, dtype="f4")
        state = self._with_mean(state, mean)
        for batch in order[: len(order) // BATCH_SIZE * BATCH_SIZE].reshape(-1, BATCH_SIZE):
            columns = {name: examples[name][batch] for name in examples.dtype.names}
            state = self._step(state, columns, rate)
        return state

    def _with_mean(self, state: TrainingState, mean: Array) -> TrainingState:
        """Change the mean counts, and change the biases so that no value changes."""
        change = mean - state.mean_counts
        parameters, averaged = (
            each | {"bias": each["bias"] + self._layer_of(change, self._learnt_weights(each))}
            for each in (state.parameters, state.averaged)
        )
        return TrainingState(parameters, averaged, state.optimiser_state, mean)

    def _layer_of(self, counts: Array, weights: Array) -> Array:
        """The stored units of a table whose features are spread evenly over the run groups."""
        share = np.ones(weights.shape, "f4")
        share[FIRST_GROUP_ROW:, self.shape.shared_units :] /= self.group_count
        return counts @ (weights * share)

    def _learnt_weights_of(self, parameters: Parameters) -> Array:
        banks, ranks = self.shape.bank_and_rank_of_units()
        # Row 0 of each array of parameters is padding.
        rows, bank_rows = (parameters[name].at[0].set(0) for name in ("rows", "banks"))
        weights = rows[self._rows_of_feature].sum(1)
        by_rank = bank_rows[self._bank_rows_of_feature].sum(2).reshape(FEATURE_COUNT, -1)
        columns = np.arange(by_rank.shape[1]).reshape(KING, -1)[ranks, banks]
        selection = (np.arange(by_rank.shape[1])[:, None] == columns) & (banks >= 0)
        return weights + by_rank @ selection.astype("f4")

    def _weights_of(self, parameters: Parameters, mean: Array) -> Array:
        """The weights as they are stored. The bias goes into rows that every table has one of."""
        weights = self._learnt_weights_of(parameters)
        weights = weights.at[DEALS_LEFT_ROWS].add(
            parameters["bias"] - self._layer_of(mean, weights)
        )
        return weights + self.shape.switching_weights()

    def _loss(self, parameters: Parameters, mean: Array, batch: dict[str, Array]) -> Array:
        weights, signs = self._weights_of(parameters, mean), self.shape.signs()
        shared, first = self.shape.shared_units, FIRST_GROUP_ROW
        counts, by_group = batch["counts"].astype("f4"), batch["counts_by_group"].astype("f4")
        shared_layer = counts @ weights[:, :shared]
        for_all_groups = counts[:, :first] @ weights[:first, shared:]
        group_layers = by_group @ weights[first:, shared:] + for_all_groups[:, None]
        log_odds = jax.nn.relu(shared_layer) @ signs[:shared].astype("f4")
        log_odds += jax.nn.relu(group_layers).sum(1) @ signs[shared:].astype("f4")
        losses = optax.sigmoid_binary_cross_entropy(log_odds, batch["chance"])
        return jnp.mean(losses * jnp.where(batch["is_ending"], 1, SEARCH_EXAMPLE_WEIGHT))

    def _rate_factors(self, mean: Array) -> Parameters:
        """A parameter that a table uses many times must learn slowly, or it swamps the rest."""

        def factors(rows_of_feature: Array, copies: int) -> Array:
            used = rows_of_feature.reshape(FEATURE_COUNT, -1)
            uses = jnp.zeros(used.max() + 1).at[used].add(mean[:, None] / copies)
            return (uses[:, None] + 0.1) ** -0.5

        banks = BANK_RATE_FACTOR * factors(self._bank_rows_of_feature, KING)
        return {"rows": factors(self._rows_of_feature, 1), "banks": banks, "bias": 1}

    def _after_step(
        self, state: TrainingState, batch: dict[str, Array], rate: float
    ) -> TrainingState:
        parameters, averaged, optimiser_state, mean = state
        gradient = jax.grad(self._loss)(parameters, mean, batch)
        steps, optimiser_state = self._optimiser.update(gradient, optimiser_state, parameters)
        factors = self._rate_factors(mean)
        parameters = {
            name: parameters[name] - rate * factors[name] * steps[name] for name in parameters
        }
        averaged = optax.incremental_update(parameters, averaged, 1 / AVERAGING_STEPS)
        return TrainingState(parameters, averaged, optimiser_state, mean)


def _shared_parameter_rows() -> tuple[Array, Array]:
    """Which rows of parameters add up to each feature's weights: for any unit, and for the unit of
    each rank in a bank."""
    row_numbers: dict[Hashable, int] = {None: 0}
    bank_row_numbers: dict[Hashable, int] = {None: 0}
    rows = np.zeros((FEATURE_COUNT, 8), "i4")
    bank_rows = np.zeros((FEATURE_COUNT, KING, 4), "i4")
    for kind, shape in FEATURE_SHAPES.items():
        for feature, facts in enumerate(np.ndindex(shape), FIRST_ROW[kind]):
            for at, subset in enumerate(_subsets(facts)):
                rows[feature, at] = row_numbers.setdefault((kind, subset), len(row_numbers))
            has_rank = kind in KINDS_WITH_RANK_FIRST
            for rank in range(KING):
                distance = max(-MAX_RANK_DISTANCE, min(facts[0] - rank, MAX_RANK_DISTANCE))
                for at, subset in enumerate(_subsets(facts[1:]) if has_rank else [facts]):
                    key = kind, subset, has_rank and distance
                    number = bank_row_numbers.setdefault(key, len(bank_row_numbers))
                    bank_rows[feature, rank, at] = number
    return rows, bank_rows


def _subsets(facts: tuple[int, ...]) -> list[Hashable]:
    choices = product((False, True), repeat=len(facts))
    return [tuple(compress(enumerate(facts), chosen)) for chosen in choices]
