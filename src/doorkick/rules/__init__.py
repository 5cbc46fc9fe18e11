"""The game's logic: plain functions over the records of `model`.

A move's handler checks first and raises `Refused` before it changes anything. The checks are functions
named `*_refusal`, which the listing of legal actions shares.
"""
