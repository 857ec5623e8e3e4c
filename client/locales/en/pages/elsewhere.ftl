### The steps that bring in friends who are somewhere else.

elsewhere-about = A tunnel gives this server an address on the internet. Anyone who has that address can reach it until you stop the tunnel.
elsewhere-run = On the computer that runs the game, open another terminal and run this:
elsewhere-copy = Copy command
elsewhere-copied = Command copied.
elsewhere-cloudflared = It is free and needs no account. Its address changes each time that it starts.
elsewhere-tailscale = It needs a Tailscale account. The address stays the same, so the link works next time too.
elsewhere-install = Install { $tool }
elsewhere-paste = Paste the address that it prints
elsewhere-again = Use the last address again
elsewhere-stop = Stop using this address
