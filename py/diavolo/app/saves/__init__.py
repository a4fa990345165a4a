"""The stored entries: their format, reading and writing them, and joining two copies."""
