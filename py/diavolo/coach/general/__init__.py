"""The coach for rules that have no coach of their own. It plays any rules, by their policies.

`search` finds the best line, `explain` says what the line gains, and `hints` joins the two.
"""
