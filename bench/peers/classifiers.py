"""The Gaussian classifiers, and the axes of a projection."""

from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.naive_bayes import GaussianNB


def naive_bayes(points, labels):
    model = GaussianNB(var_smoothing=0).fit(points, labels)
    model.var_ *= (model.class_count_ / (model.class_count_ - 1))[:, None]
    return model.predict(points)


def principal_places(points):
    return PCA(2).fit_transform(points)


def fisher_shares(points, labels, solver):
    model = LinearDiscriminantAnalysis(solver=solver, n_components=2).fit(points, labels)
    model.transform(points)
    return model.explained_variance_ratio_
