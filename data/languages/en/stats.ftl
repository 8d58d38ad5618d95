### Statistics, and moving progress.

nothing-yet = Nothing here yet. Finish a round and your record begins.
in-language = { $game } ({ $language })
streak = Streak
best = Best
played = Played
won = Won
misses = Misses
rows = Rows
wins = Wins
at-level = { $level }: won { $won } of { $played }.
at-level-with-streak = { $level }: won { $won } of { $played }, best streak { $best }.
under-par = { $rounds ->
    [one] Under par in { $under_par } of { $rounds } round.
   *[other] Under par in { $under_par } of { $rounds } rounds.
}
unrated = { $earlier ->
    [one] Par and skill were not kept for { $earlier } earlier round.
   *[other] Par and skill were not kept for { $earlier } earlier rounds.
}
unrated-by-level = { $earlier ->
    [one] Par, skill and streaks by level were not kept for { $earlier } earlier round.
   *[other] Par, skill and streaks by level were not kept for { $earlier } earlier rounds.
}
mean-skill = { $rounds ->
    [one] Skill { $mean } in the last round.
   *[other] Skill { $mean } on average in the last { $rounds } rounds.
}
each-skill = Oldest first: { $skills }.

your-progress = Your progress
where-kept = It is kept in this browser only. Export it, with your lists and class results, as a backup, or to carry it to another browser or the terminal.
export = Export
import = Import
reset = Reset
replace = Replace
erase = Erase
nothing-to-export = Nothing was exported, because your save could not be read.
imported = Progress imported.
lists-added = { $count ->
    [one] It adds { $count } list to yours.
   *[other] It adds { $count } lists to yours.
}
lists-updated = { $count ->
    [one] It brings changes to { $count } of your lists.
   *[other] It brings changes to { $count } of your lists.
}
results-added = { $count ->
    [one] It adds { $count } result.
   *[other] It adds { $count } results.
}
nothing-added = You have all its lists and results already.
settings-added = Its settings are used where you have chosen none.
lists-only = Add lists and results only
lists-imported = Lists and results imported. Your progress is as it was.
no-room = There is no room here for that file's lists and results, or storage is blocked. Nothing was changed. Delete some old lists or results, then try again.
ask-reset = Erase every score, statistic and open round? This cannot be undone. Your settings, lists and results stay.
erased = Progress erased.
not-kept = It could not be saved, so it lasts until you leave.
file-failed = That file could not be opened.
not-a-save = That file is not a Decrypt save. Nothing was changed.
too-large = That file is over { $megabytes } MB, which is more than Decrypt can open. Nothing was changed.
damaged = That save is damaged or cut off. Nothing was changed.
newer = That save is from a newer version of Decrypt. Nothing was changed.
ask-import =
    Here now:
    { $here }

    In the file:
    { $theirs }

    Replace the progress here with the file's?
overview = { $rounds ->
    [one] { $game }: score { $score }, best { $best }, { $rounds } round.
   *[other] { $game }: score { $score }, best { $best }, { $rounds } rounds.
}
part-damaged = { $game }: damaged, and cannot be read.
under-way = Under way: { $games }.
links = { $count ->
    [one] { $count } link
   *[other] { $count } links
}
challenges = { $count ->
    [one] { $count } challenge
   *[other] { $count } challenges
}
no-rounds = No rounds played.
moved = Decrypt has moved to a new address. This copy still plays, but gets no updates.
take-progress = Take my progress there
