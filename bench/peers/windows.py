"""Parzen windows and nearest neighbours."""

import numpy as np
from scipy.spatial.distance import cdist
from scipy.stats import gaussian_kde
from sklearn.neighbors import KernelDensity, KNeighborsClassifier


def nearest(points, labels, queries):
    return KNeighborsClassifier(1).fit(points, labels).predict(queries)


def scipy_gaussian(points, queries, h):
    return gaussian_kde(points.T, bw_method=h)(queries.T)


def epanechnikov(points, queries, h):
    return np.exp(KernelDensity(kernel="epanechnikov", bandwidth=h).fit(points).score_samples(queries))


def leave_one_out(points, labels, widths):
    return errors_left_out(cdist(points, points, "sqeuclidean"), labels, widths)


def leave_one_out_of_distances(distances, labels, widths):
    return errors_left_out(distances**2, labels, widths)


def errors_left_out(squares, labels, widths):
    np.fill_diagonal(squares, np.inf)
    squares -= squares.min(axis=1, keepdims=True)
    members = np.eye(labels.max() + 1)[labels]
    weights = np.empty_like(squares)
    errors = []
    for h in widths:
        np.exp(np.multiply(squares, -0.5 / h**2, out=weights), out=weights)
        errors.append(np.count_nonzero((weights @ members).argmax(axis=1) != labels))
    return np.array(errors)
