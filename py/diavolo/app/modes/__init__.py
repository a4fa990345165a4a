"""The modes. One is on at a time, and it decides what input means and what the table shows.

Each mode is a module that is imported when it is first entered. The event `{"type": "mode", "name":
"review"}` calls `enter(session, current)` in the module `review`. If a module also has
`from_link(session, value)`, its name in the page's address enters it.
"""
