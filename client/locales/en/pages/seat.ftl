### The options for one seat or one device.

people-claim = Ask to play this seat here
people-stand-in = Let a stand-in play
people-move = Move to another device
people-move-hint = The whole table is told when a seat moves.
people-make-host = Make host
people-leave-seat = Give up this seat
people-remove-seat = Remove from the table
people-remove-device = Remove their device
people-sure-seat =
    { $playing ->
        [yes] { $name } leaves the table. A stand-in finishes the game.
       *[no] { $name } leaves the table.
    }
people-sure-device = { $device } loses its seats and is shut out of this room.
people-sure-tonight = { $device } loses its seats and is shut out for tonight.
people-sure-member = { $device } loses its seats and its membership. To keep it out after tonight, lock the room as well.
