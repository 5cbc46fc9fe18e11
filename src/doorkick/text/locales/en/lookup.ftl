## Looking up cards and rules.

rules-query-too-long = A question can be at most { $limit } characters long.
