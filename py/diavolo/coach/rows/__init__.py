"""The coach of the games that deal in rows: `lines` chooses, and `explain` finds the reason."""
