"""Reading and writing tables."""

from functools import cache

import numpy as np
import pandas as pd


def read_csv(path, options):
    return pd.read_csv(path, engine="c", **options).select_dtypes("number").iloc[-1]


@cache
def _frame(path):
    return pd.read_csv(path, float_precision="round_trip")


def write_csv(path, options):
    return np.array([_frame(path).to_csv(index=False, **options).count("\n")])
