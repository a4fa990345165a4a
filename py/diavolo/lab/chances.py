"""Fit the review's chance of winning: `python -m diavolo.lab.chances`. Needs the `lab` group."""

from __future__ import annotations

import argparse
import json
import subprocess
import sys
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.special import expit

from diavolo.coach.review.estimate import UNIT, Network, network_file
from diavolo.coach.review.features import FEATURES
from diavolo.core.games import DIAVOLO
from diavolo.lab.chance_samples import WIDTH
from diavolo.lab.playouts import PACKED, shares_won

SEED = 1
TABLES, PLAYOUTS = 900_000, 12
HIDDEN, EPOCHS, BATCH = 24, 16, 1024
RATE, DECAY = 0.006, 0.03
SAMPLE = np.dtype([("features", np.uint16, WIDTH), ("table", np.uint8, PACKED)])

Rows: TypeAlias = NDArray[np.uint16]
Numbers: TypeAlias = NDArray[np.float32]


def samples(count: int, python: str) -> tuple[Rows, Numbers]:
    """Each table's features, and the share of its playouts that were won."""
    command = [python, "-m", "diavolo.lab.chance_samples", str(count), str(SEED)]
    found = np.frombuffer(subprocess.check_output(command), SAMPLE)
    shares = shares_won(found["table"].tobytes(), PLAYOUTS, SEED)
    return found["features"], np.array(shares, np.float32)


def fit(rows: Rows, shares: Numbers) -> Network:
    """Adam on the log loss, with weight decay and a rate that falls to nothing."""
    lot = np.random.default_rng(SEED)
    first = lot.normal(0, 0.03, (FEATURES, 1 + HIDDEN)).astype(np.float32)
    outputs = np.resize(np.array([0.3, -0.3], np.float32), HIDDEN)
    layers = [(each, np.zeros_like(each), np.zeros_like(each)) for each in (first, outputs)]
    batches = [
        (_matrix(rows[part]), shares[part])
        for part in np.array_split(lot.permutation(len(rows)), max(len(rows) // BATCH, 1))
    ]
    order = np.concatenate([lot.permutation(len(batches)) for _ in range(EPOCHS)])
    for step, at in enumerate(order, 1):
        matrix, wanted = batches[at]
        sums = matrix @ first
        units = np.maximum(sums[:, 1:], 0)
        error = (expit(sums[:, 0] + units @ outputs) - wanted) / len(wanted)
        back = np.column_stack([error, np.outer(error, outputs) * (units > 0)])
        rate = RATE * min(step / 100, 1 - step / len(order))
        for (weights, mean, square), slope in zip(
            layers, (matrix.T @ back, error @ units), strict=True
        ):
            mean += 0.1 * (slope - mean)
            square += 0.002 * (slope * slope - square)
            size = np.sqrt(square / (1 - 0.998**step)) + 1e-6
            weights -= rate * (mean / size + DECAY * weights)
    first[np.bincount(rows.ravel(), minlength=FEATURES)[:FEATURES] == 0] = 0  # they pack smaller
    return Network(*(np.rint(each * UNIT).astype(int).tolist() for each in (first, outputs)))


def _matrix(rows: Rows) -> csr_array:
    held = rows < FEATURES
    starts = np.append(0, held.sum(axis=1).cumsum()).astype(np.int32)
    ones = np.ones(starts[-1], np.float32)
    return csr_array((ones, rows[held].astype(np.int32), starts), shape=(len(rows), FEATURES))


def write(network: Network) -> None:
    with open(network_file(DIAVOLO.id), "w", encoding="utf-8") as file:
        print(json.dumps(network._asdict(), separators=(",", ":")), file=file)


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the review's chance of winning.")
    parser.add_argument("--tables", type=int, default=TABLES, help="default: %(default)s")
    parser.add_argument("--python", default=sys.executable, help="plays the games; PyPy is quicker")
    args = parser.parse_args()
    if args.tables < 1:
        parser.error("--tables must be at least 1")
    write(fit(*samples(args.tables, args.python)))


if __name__ == "__main__":
    main()
