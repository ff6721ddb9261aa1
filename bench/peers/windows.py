"""Parzen windows and nearest neighbours."""

import numpy as np
from scipy.spatial import KDTree
from scipy.spatial.distance import cdist
from scipy.stats import gaussian_kde
from sklearn.neighbors import KernelDensity, KNeighborsClassifier


def nearest(points, labels, queries, k=1):
    return KNeighborsClassifier(k).fit(points, labels).predict(queries)


def running_vote(points, labels, most):
    """Leave-one-out errors for each k up to `most`. A tie goes to the class that appears first."""
    _, first = np.unique(labels, return_index=True)
    labels = np.argsort(np.argsort(first))[labels]
    neighbours = labels[KDTree(points).query(points, most + 1)[1][:, 1:]]
    rows = np.arange(len(points))
    votes = np.zeros((len(points), len(first)), dtype=np.int32)
    errors = []
    for column in neighbours.T:
        votes[rows, column] += 1
        errors.append(np.count_nonzero(votes.argmax(axis=1) != labels))
    return np.array(errors)


def gaussian(points, queries, h):
    """The exponents come from one product of matrices, which is the quickest way, though it loses digits."""
    m, d = points.shape
    points, queries = points / h, queries / h
    halves = 0.5 * (points**2).sum(axis=1)
    sums = []
    for block in np.array_split(queries, 1 + len(queries) // 32):
        terms = block @ points.T
        terms -= halves
        terms -= 0.5 * (block**2).sum(axis=1, keepdims=True)
        sums.append(np.exp(terms, out=terms).sum(axis=1))
    return np.concatenate(sums) / (m * (2 * np.pi * h * h) ** (d / 2))


def variable_window(points, queries, k):
    distances = KDTree(points).query(queries, k + 1)[0]
    h = distances[:, -1:]
    return (1 - (distances / h) ** 2).sum(axis=1) * 2 / (np.pi * h[:, 0] ** 2 * len(points))


def default_widths(points):
    m, d = points.shape
    lower, upper = np.percentile(points, [25, 75], axis=0)
    return 0.9 * np.minimum(points.std(axis=0, ddof=1), (upper - lower) / 1.34) * m ** (-1 / (d + 4))


def likelihoods(points, widths):
    m, d = points.shape
    squares = cdist(points, points, "sqeuclidean")
    np.fill_diagonal(squares, np.inf)
    nearest = squares.min(axis=1)
    squares -= nearest[:, None]
    weights = np.empty_like(squares)
    scores = []
    for h in widths:
        np.exp(np.multiply(squares, -0.5 / h**2, out=weights), out=weights)
        logs = np.log(weights.sum(axis=1)) - nearest / (2 * h * h)
        scores.append(logs.sum() - m * np.log((m - 1) * (2 * np.pi * h * h) ** (d / 2)))
    return np.array(scores)


def edit_distances(strings):
    """Levenshtein's table, filled for all the pairs at once."""
    lengths = np.char.str_len(strings)
    letters = strings.view(np.uint32).reshape(len(strings), -1).T
    result = np.empty((len(strings), len(strings)))
    row = [np.full(result.shape, j, dtype=np.int16) for j in range(len(letters) + 1)]
    for i, letter in enumerate(letters, 1):
        above, row = row, [row[0] + 1]
        for j, other in enumerate(letters):
            row.append(np.minimum(above[j] + (letter[:, None] != other), np.minimum(above[j + 1], row[j]) + 1))
        for j in np.unique(lengths):
            ends = np.ix_(lengths == i, lengths == j)
            result[ends] = row[j][ends]
    return result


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
