# Puts Caddy, with HTTPS, in front of docker-compose.yml's game:
#   DOMAIN=dice.example.org docker compose -f docker-compose.yml -f deploy/https.yml up -d
services:
  game:
    # Only Caddy can reach the game, so whatever connects to it may be believed.
    ports: !reset []
    environment:
      LIARS_DICE_PUBLIC_URL: https://${DOMAIN:?Set DOMAIN to the name that points to this machine}
      LIARS_DICE_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,fc00::/7

  caddy:
    image: caddy:2-alpine
    restart: unless-stopped
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    environment:
      DOMAIN: ${DOMAIN}
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro,z
      - certificates:/data
    depends_on:
      - game

volumes:
  # Authorities issue only a few certificates a week for one name, so these outlive the container.
  certificates:
