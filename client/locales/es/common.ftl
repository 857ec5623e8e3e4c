### Spanish. The translation is model-made, and no native speaker has checked it.
###
### It says "tú", never "vosotros" or "ustedes", and uses words known in both Spain and America.
### bid: apuesta (the button says Digo) · raise: subir · call: cantar · Liar: Dudo · Spot on: Exacto
### Calza: Calzo · 1s: ases · wild: comodín · face: cara · cup: cubilete · bluff: farol
### game: partida · round: ronda · room: sala · seat: asiento · host: anfitrión · stand-in: suplente
### hint: pista · review: análisis · standings: ranking

face =
    { $face ->
        [1] ases
        [2] doses
        [3] treses
        [4] cuatros
        [5] cincos
        [6] seises
       *[other] { $face }
    }
percent = { $percent }%
percent-almost-none = <1%
percent-almost-all = >99%
page-title = { $page } · { title }
tab-title-on-turn = 🎲 ¡{ play-turn }! · { title }
title = El Mentiroso
back = Volver
cancel = Cancelar
close = Cerrar
dismiss = OK
language = Idioma
retry = Reintentar
connecting = Buscando tu mesa…
manual-title = Cómo se juega
# A masculine noun always follows. Past thirty, digits are shorter and as clear.
spelled-count =
    { $count ->
        [0] ningún
        [1] un
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
        [11] once
        [12] doce
        [13] trece
        [14] catorce
        [15] quince
        [16] dieciséis
        [17] diecisiete
        [18] dieciocho
        [19] diecinueve
        [20] veinte
        [21] veintiún
        [22] veintidós
        [23] veintitrés
        [24] veinticuatro
        [25] veinticinco
        [26] veintiséis
        [27] veintisiete
        [28] veintiocho
        [29] veintinueve
        [30] treinta
       *[other] { $count }
    }
zhai = zhai
zhai-suffix =
    { $zhai ->
        [yes] { " " }{ zhai }
       *[no] { "" }
    }
bid = { dice-of-face }{ zhai-suffix }
dice-of-face =
    { $count ->
        [one] { spelled-count } { $face ->
            [1] as
            [2] dos
            [3] tres
            [4] cuatro
            [5] cinco
            [6] seis
           *[other] { $face }
        }
        [0] cero { face }
       *[other] { spelled-count } { face }
    }
group-you =
    { $opening ->
        [yes] Tú
       *[no] tú
    }
group-counted =
    { $you ->
        [yes] { $count } más
       *[no] { $count } jugadores
    }
points-count =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
dice-count =
    { $dice ->
        [one] { $dice }{ "\u00A0" }dado
       *[other] { $dice }{ "\u00A0" }dados
    }

# These follow "del" or "un", so they start with the figure.
coach-almost-none = 1% o menos
coach-almost-all = 99% o más
