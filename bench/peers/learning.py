"""Bayesian learning of the means of two Gaussian classes, on an even grid."""

import numpy as np


def _moments(nodes, masses):
    mean = masses @ nodes / masses.sum()
    return [mean, np.sqrt(masses @ (nodes - mean) ** 2 / masses.sum())]


def _terms(points, weight, sigma, first, second):
    """Each class's term of p(x|θ) but for a constant, a row for each point and a column for each node."""
    return [w * np.exp(-0.5 * ((points[:, None] - nodes) / sigma) ** 2) for w, nodes in [(weight, first), (1 - weight, second)]]


def frames(points, weight, sigma, first, second):
    """The second mean's posterior mean and deviation after each point. A known first mean is a single node."""
    belief = np.ones((len(first), len(second)))
    found = []
    for u, v in zip(*_terms(points, weight, sigma, first, second)):
        belief *= u[:, None] + v
        masses = belief.sum(axis=0)
        belief /= masses.sum()
        found.append(_moments(second, masses))
    return np.array(found)
