story-flawless =
    { $you ->
        [yes] No perdiste ni un dado.
       *[no] { $name } no perdió ni un dado.
    }
story-no_points =
    { $you ->
        [yes] No sumaste ni un punto.
       *[no] { $name } no sumó ni un punto.
    }
story-comeback =
    { $you ->
        [yes] Remontaste con un dado contra { $dice }.
       *[no] { $name } remontó con un dado contra { $dice }.
    }
story-brink =
    { $you ->
        [yes] Remontaste a un punto de perder.
       *[no] { $name } remontó a un punto de perder.
    }
story-overtook =
    { $you ->
        [yes] Remontaste { points-count }.
       *[no] { $name } remontó { points-count }.
    }
story-streak =
    { $you ->
        [yes] Acertaste { $calls } veces seguidas.
       *[no] { $name } acertó { $calls } veces seguidas.
    }
story-duel = El duelo final duró { $rounds } rondas.
story-last_dice = Se decidió a un dado por cabeza.
story-length =
    { $rounds ->
        [one] Bastó una ronda.
       *[other] Duró { $rounds } rondas.
    }

story-bluff_caught =
    { $you ->
        [yes] Remataste cazando un farol de { bid }.
       *[no] { $name } remató cazando un farol de { bid }.
    }
story-bluff_true =
    { $you ->
        [yes] Tu farol de { bid } resultó cierto y lo decidió.
       *[no] El farol de { $name }, { bid }, resultó cierto y lo decidió.
    }
story-call_right =
    { $you ->
        [yes] Remataste dudando de { bid }, con razón.
       *[no] { $name } remató dudando de { bid }, con razón.
    }
story-bid_held =
    { $you ->
        [yes] Dijiste { bid }, era verdad, y ahí acabó.
       *[no] { $name } dijo { bid }, era verdad, y ahí acabó.
    }
story-exact_right =
    { $you ->
        [yes] Remataste cantando justo { bid }.
       *[no] { $name } remató cantando justo { bid }.
    }
story-exact_wrong =
    { $you ->
        [yes] Acabó cuando cantaste exacto y fallaste.
       *[no] Acabó cuando { $name } cantó exacto y falló.
    }
story-guess_right =
    { $you ->
        [yes] Ganaste al adivinar la última.
       *[no] { $name } ganó al adivinar la última.
    }
