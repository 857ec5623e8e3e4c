### The daily five. $own is a bid's chance on the player's dice alone, and $chance is its read.
### It needs $needed more among the $unseen hidden dice. $names are the rivals who bid its $face.

daily-loading = Setting up today’s five…
error-bad_date = There is no daily five for this date. Check this device’s date and time.
daily-place = Bid { $number } of { $of }
daily-outcome =
    { $right ->
        [yes] Right!
       *[no] Not this time.
    } { $lie ->
        [yes] It was a lie.
       *[no] It was true.
    }
daily-by-dice = Your dice gave it away: it needed { $needed } of the { $unseen } hidden dice. Even after the bids, that was only { $chance } likely.
daily-by-bids = The bids gave it away. On your dice alone it was only { $own } likely, but with { $names } bidding { face } it was { $chance }.
daily-by-both = It needed { $needed } of the { $unseen } hidden dice, which is { $own } likely. With { $names } bidding { face }, it was { $chance }.
daily-next = Next
daily-see-score = See your score
daily-score = { $right } of { $of } right
daily-look-again =
    Bid { $number }: { $right ->
        [yes] right
       *[no] wrong
    }. Look again
daily-streak = { $days } days in a row
daily-tomorrow = There are five more tomorrow.
daily-share = Share
daily-copied = Copied. It gives no answers away.
daily-copy-by-hand = The line is selected. Copy it from there.
daily-not-kept = This browser is not letting the game save anything, so it cannot keep a streak.
daily-today = Play today’s five
