"""Fit and check the network from which the review takes its chance of winning."""
