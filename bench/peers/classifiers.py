"""The Gaussian classifiers, and the axes of a projection."""

import numpy as np
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis, QuadraticDiscriminantAnalysis
from sklearn.naive_bayes import GaussianNB

# Each classifier has its fastest solver. Those divide a covariance by the count of points, so it is rescaled.


def fisher(points, labels):
    model = LinearDiscriminantAnalysis(solver="lsqr").fit(points, labels)
    scale, log_priors = 1 - len(model.classes_) / len(labels), np.log(model.priors_)
    model.coef_ *= scale
    model.intercept_ = scale * (model.intercept_ - log_priors) + log_priors
    return model


def gaussian(points, labels):
    model = QuadraticDiscriminantAnalysis(solver="eigen").fit(points, labels)
    model.scalings_ = [s * n / (n - 1) for s, n in zip(model.scalings_, model.priors_ * len(labels))]
    return model


def naive(points, labels):
    model = GaussianNB(var_smoothing=0).fit(points, labels)
    model.var_ *= (model.class_count_ / (model.class_count_ - 1))[:, None]
    return model


METHODS = {"fisher": fisher, "gaussian": gaussian, "naive": naive}


def answers(method, points, labels):
    return METHODS[method](points, labels).predict(points)


def posteriors(method, points, labels):
    return METHODS[method](points, labels).predict_proba(points)


def principal_places(points):
    return PCA(2).fit_transform(points)


def fisher_shares(points, labels, solver):
    model = LinearDiscriminantAnalysis(solver=solver, n_components=2).fit(points, labels)
    model.transform(points)
    return model.explained_variance_ratio_
