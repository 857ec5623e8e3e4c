learn-you = Tú
learn-skip = Ir a jugar
learn-next = Seguir
learn-coach = Tu guía
learn-progress = Por dónde vas
learn-play-hint = Verás la probabilidad de cada jugada y un botón de Pista.

learn-cups = Tienes tres dados y { $name } otros tres, pero solo ves los tuyos.
learn-bids = Apostar es adivinar cuántos de los seis dados muestran una cara.
learn-bid = Tienes un 3, así que apostar a treses es seguro: elige el 3 en «Qué cara».
learn-thinking = Le toca a { $name }…
learn-counting = «¡Dudo!» es «no te creo»: se levantan los cubiletes y se cuenta.
learn-doubted = { $name } dudó, pero hay tres cincos: leíste bien la apuesta.
learn-raises = { $name } subió: hay que decir más dados, o los mismos de una cara más alta.
learn-raise = Supera «un cuatro» con una cara más alta que tienes: elige el 5.
learn-reads = Una apuesta es una pista: { $name } subió en cincos, así que seguramente tiene alguno.
learn-read = Tus dos cincos y uno de { $name } serían tres cincos: apuéstalos.
learn-wilds = El 1, o as, es comodín: tu 1 rojo vale por la cara que se apueste.
learn-wild = Con tu comodín tienes tres cincos, que superan a dos seises: elige el 5.
learn-calls = Si no te crees una apuesta, di «¡Dudo!»: quien se equivoca pierde un dado.
learn-call = Tu as y los dos dados de { $name } no dan cuatro seises: pulsa ¡Dudo!
learn-caught = ¡Bien! Solo había dos seises, así que a { $name } le queda un dado.
learn-bluffs = También puedes ir de farol: apuesta a una cara que no tienes, para despistar.
learn-bluff = No tienes cincos, así que finge que sí: elige el 5.
learn-alone = { $name } te creyó y dice dos cincos con un solo dado: ¿qué haces?
learn-won = Tu farol funcionó, y gana la última persona con dados: ¡tú!

learn-press =
    { $press ->
        [more] Ahora pulsa + para llegar a { bid }.
        [fewer] Ahora pulsa − para bajar a { bid }.
       *[bid] Pulsa «Digo» para apostar que hay al menos { bid } en la mesa.
    }
learn-bid-instead =
    Buen intento, pero esta vez di { bid }: { $press ->
        [face] elige el { $face }.
        [more] pulsa +.
        [fewer] pulsa −.
       *[bid] pulsa «Digo».
    }
learn-call-instead = Buen intento, pero { $name } dijo { bid }, y es imposible: pulsa ¡Dudo!
