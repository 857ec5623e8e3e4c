### The sheet in which a player chooses their cup. The attributes name each choice.

cup-colour = Colour
    .red = Red
    .blue = Blue
    .yellow = Yellow
    .purple = Purple
    .turquoise = Turquoise
    .orange = Orange
    .pink = Pink
    .silver = Silver
    .green = Green
    .brown = Brown
    .indigo = Indigo
    .magenta = Magenta
cup-emblem = Emblem
    .star = Star
    .diamond = Diamond
    .heart = Heart
    .moon = Moon
    .triangle = Triangle
    .lightning = Lightning
    .cross = Cross
    .square = Square
    .ring = Ring
    .hourglass = Hourglass
    .clover = Clover
    .drop = Drop
# $choice is the name of a colour or an emblem, and $name is the player who has it.
cup-taken = { $choice }: { $name } has it
cup-hint = This device remembers the cup for your next table.
cup-done = Done
