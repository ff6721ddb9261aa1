"""k-means and EM."""

import numpy as np
from scipy.special import gammaln
from sklearn.cluster import KMeans
from sklearn.mixture import GaussianMixture


COVARIANCES = {"gaussian": "full", "diagonal": "diag", "spherical": "spherical", "shared": "tied"}


def kmeans(points, means, iterations, algorithm):
    model = KMeans(len(means), init=means, n_init=1, max_iter=iterations, tol=0, algorithm=algorithm)
    return model.fit(points).cluster_centers_


def least_squared_error(points, k, algorithm):
    """With its own tolerance, which stops a run sooner than ours does."""
    return KMeans(k, n_init=10, random_state=1, algorithm=algorithm).fit(points).inertia_


def em(points, means, iterations, family="gaussian", ridge=0):
    k, d = means.shape
    identities = {
        "gaussian": np.tile(np.eye(d), (k, 1, 1)),
        "diagonal": np.ones((k, d)),
        "spherical": np.ones(k),
        "shared": np.eye(d),
    }
    model = GaussianMixture(
        k,
        covariance_type=COVARIANCES[family],
        weights_init=np.full(k, 1 / k),
        means_init=means,
        precisions_init=identities[family],
        init_params="random_from_data",
        max_iter=iterations,
        tol=0,
        reg_covar=ridge,
    )
    return model.fit(points).means_


def shares(logs):
    """The responsibilities, a row for each component, and the log-likelihood."""
    top = logs.max(axis=0)
    g = np.exp(logs - top)
    totals = g.sum(axis=0)
    g /= totals
    return g, (top + np.log(totals)).sum()


def laplace_em(points, means, scales, iterations):
    """Each feature is sorted once, for its weighted medians."""
    x = np.ascontiguousarray(points.T)
    orders = x.argsort(axis=1)
    weights = np.full(len(means), 1 / len(means))
    before, history = 0, []
    for _ in range(iterations):
        logs = np.array([-(1 / b) @ np.abs(x - mu[:, None]) for mu, b in zip(means, scales)])
        g, likelihood = shares(logs + (np.log(weights) - np.log(2 * scales).sum(axis=1))[:, None])
        history.append((likelihood, np.abs(g - before).max()))
        before, masses = g, g.sum(axis=1)
        weights = masses / len(points)
        means = np.array(
            [
                [values[order[own[order].cumsum().searchsorted(mass / 2)]] for values, order in zip(x, orders)]
                for own, mass in zip(g, masses)
            ]
        )
        scales = np.array([np.abs(x - mu[:, None]) @ own for mu, own in zip(means, g)]) / masses[:, None]
    return means


def least_bic(points):
    """With its own tolerance, which stops a run far sooner than ours does."""
    return min(GaussianMixture(k, n_init=10, random_state=1).fit(points).bic(points) for k in range(1, 10))


def count_em(points, means, iterations, family):
    """With the log-likelihood and the change in g, which a run needs in order to stop."""
    x = points.astype(float)
    weights = np.full(len(means), 1 / len(means))
    base = -gammaln(x + 1).sum() if family == "poisson" else 0
    before, history = 0, []
    for _ in range(iterations):
        if family == "poisson":
            slopes, constants = np.log(means), -means.sum(axis=1)
        else:
            slopes, constants = np.log(means / (1 - means)), np.log1p(-means).sum(axis=1)
        g, likelihood = shares(slopes @ x.T + (constants + np.log(weights))[:, None])
        history.append((base + likelihood, np.abs(g - before).max()))
        before, masses = g, g.sum(axis=1)
        weights, means = masses / len(x), g @ x / masses[:, None]
    return means
