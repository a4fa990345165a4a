## Why the solver has no verdict.

unpaired_foundation = Foundations by colour stand in pairs, and these rules leave one without a partner
