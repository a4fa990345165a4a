## The games that a site's owner defines.

other_rules = This game of { $text } was played under other rules than it has now
saves_kept = This site has changed or removed a game that you played. Your games under the old rules have not been deleted.
imported_kept = Some games in the file were played under rules that this site doesn't have. They are kept, but can't be opened here.
