"""Fit the review's chance of winning to the ordinary player's playouts."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.special import expit

from diavolo.coach.review.features import FEATURE_COUNT
from diavolo.coach.review.win_chance import WEIGHT_SCALE, Network
from diavolo.lab.win_chance.samples import FEATURES_PER_SAMPLE, generate_samples

SEED = 1
TABLE_COUNT, PLAYOUTS_PER_TABLE = 900_000, 12
HIDDEN_UNITS, EPOCHS, BATCH_SIZE = 24, 16, 1024
LEARNING_RATE, WEIGHT_DECAY = 0.006, 0.03

FeatureRows: TypeAlias = NDArray[np.uint16]
WinRates: TypeAlias = NDArray[np.float32]


def make_network(work_folder: Path) -> bytes:
    samples = generate_samples(TABLE_COUNT, PLAYOUTS_PER_TABLE, SEED, work_folder)
    rows = np.frombuffer(samples.features, np.uint16).reshape(-1, FEATURES_PER_SAMPLE)
    network = fit(rows, np.array(samples.win_rates, np.float32))
    return f"{json.dumps(network._asdict(), separators=(',', ':'))}\n".encode()


def fit(rows: FeatureRows, win_rates: WinRates) -> Network:
    """Minimise the log loss with Adam, using weight decay and a rate that falls to zero."""
    rng = np.random.default_rng(SEED)
    first = rng.normal(0, 0.03, (FEATURE_COUNT, 1 + HIDDEN_UNITS)).astype(np.float32)
    outputs = np.resize(np.array([0.3, -0.3], np.float32), HIDDEN_UNITS)
    layers = [(each, np.zeros_like(each), np.zeros_like(each)) for each in (first, outputs)]
    batches = [
        (_sparse_matrix(rows[part]), win_rates[part])
        for part in np.array_split(rng.permutation(len(rows)), max(len(rows) // BATCH_SIZE, 1))
    ]
    order = np.concatenate([rng.permutation(len(batches)) for _ in range(EPOCHS)])
    for step, at in enumerate(order, 1):
        matrix, wanted = batches[at]
        sums = matrix @ first
        units = np.maximum(sums[:, 1:], 0)
        error = (expit(sums[:, 0] + units @ outputs) - wanted) / len(wanted)
        back = np.column_stack([error, np.outer(error, outputs) * (units > 0)])
        rate = LEARNING_RATE * min(step / 100, 1 - step / len(order))
        for (weights, mean, square), gradient in zip(
            layers, (matrix.T @ back, error @ units), strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.002 * (gradient * gradient - square)
            size = np.sqrt(square / (1 - 0.998**step)) + 1e-6
            weights -= rate * (mean / size + WEIGHT_DECAY * weights)
    # Zero the weights of features that never occur, so that the file compresses better.
    first[np.bincount(rows.ravel(), minlength=FEATURE_COUNT)[:FEATURE_COUNT] == 0] = 0
    return Network(
        *(np.rint(each * WEIGHT_SCALE).astype(int).tolist() for each in (first, outputs))
    )


def _sparse_matrix(rows: FeatureRows) -> csr_array:
    present = rows < FEATURE_COUNT
    starts = np.append(0, present.sum(axis=1).cumsum()).astype(np.int32)
    ones = np.ones(starts[-1], np.float32)
    return csr_array(
        (ones, rows[present].astype(np.int32), starts), shape=(len(rows), FEATURE_COUNT)
    )
