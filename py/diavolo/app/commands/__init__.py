"""The things that an event can do to the session, whichever mode is on."""
