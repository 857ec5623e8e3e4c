"""How frames and requests reach a socket."""
