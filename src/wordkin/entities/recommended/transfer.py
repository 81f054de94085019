"""Applies what was learned on other corpora to this one's entities."""

from scipy import sparse

from wordkin.entities.recommended.coarse_types import Priors
from wordkin.entities.recommended.evidence import Evidence, Observed
from wordkin.entities.recommended.mixture import Shares, posterior
from wordkin.entities.recommended.weights import Linear, Transfer
from wordkin.entities.vectors import Vectors, unit_rows

TEXT, ANY_ENCODER, KNOWN_ENCODER = "text alone", "any encoder", "the encoder of training"

_LEAST_PRIOR = 1e-3


def tier_of(observed: Observed, transfer: Transfer) -> str:
    """An encoder's vectors all point much the same way, which tells it from any other encoder."""
    if observed.encoded is None:
        return TEXT
    mean = unit_rows(observed.encoded.mean(axis=0, keepdims=True))[0]
    is_known = mean.shape == transfer.encoder_mean.shape and mean @ transfer.encoder_mean > 0.5
    return KNOWN_ENCODER if is_known else ANY_ENCODER


def transferred(observed: Observed, transfer: Transfer, tier: str) -> tuple[Evidence, Priors]:
    vectors = {"descriptors": transfer.standardise(observed.descriptors)}
    priors = {"text classifier": _prior(transfer.text_types(text_features(observed, transfer.standardise)))}
    if observed.encoded is not None and tier != TEXT:
        vectors["encoder"] = observed.components
        if tier == KNOWN_ENCODER:
            discriminants = transfer.discriminants(observed.encoded)
            vectors["discriminants"] = unit_rows(discriminants)
            priors["encoder classifier"] = _prior(transfer.encoder_types(discriminants))
    return Evidence(observed.counts, vectors, observed.lists), priors


def text_features(observed: Observed, standardise: Linear) -> sparse.csr_array:
    return sparse.hstack([observed.hashed, sparse.csr_array(standardise(observed.descriptors))], "csr")


def _prior(logits: Vectors) -> Shares:
    return posterior(logits) + _LEAST_PRIOR
