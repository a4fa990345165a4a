"""What the general solver and the general coach share. It plays any rules, by their policies.

- `states` writes a position as bytes, and `foundations` and `piles` say what each part allows.
- `short_cuts` says which moves a search may leave out under these rules.
- `steps` lists the ways on from a state, and `lines` turns them into real moves.
- `keys` and `deadlocks` let the solver skip states.
- `evaluator` says how bad a state is, with the numbers in `weights`.
"""
