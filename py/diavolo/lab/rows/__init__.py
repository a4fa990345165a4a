"""For the games that deal in rows: a twin in C, and the judges and lists that it makes."""
