"""Reads one job as JSON, and prints its best time in milliseconds and its answer."""

import importlib
import json
import sys
import time
import warnings

import numpy as np

warnings.simplefilter("ignore")

job = json.load(sys.stdin)
module, name = job["name"].split(".")
peer = getattr(importlib.import_module(module), name)
arguments = [np.array(value) if isinstance(value, list) else value for value in job["arguments"]]
times = []
for _ in range(job["repeats"]):
    began = time.perf_counter()
    answer = peer(*arguments)
    times.append(1000 * (time.perf_counter() - began))
print(json.dumps({"ms": min(times), "answer": np.ravel(answer).tolist()}))
