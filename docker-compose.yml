services:
  game:
    build: .
    restart: unless-stopped
    ports:
      - "${PORT:-8000}:8000"
    environment:
      LIARS_DICE_REDIS_URL: redis://redis:6379/0
      LIARS_DICE_WORKERS: ${LIARS_DICE_WORKERS:-1}
      LIARS_DICE_PUBLIC_URL: ${LIARS_DICE_PUBLIC_URL:-}
      LIARS_DICE_ROOT_PATH: ${LIARS_DICE_ROOT_PATH:-}
      LIARS_DICE_TRUSTED_PROXIES: ${LIARS_DICE_TRUSTED_PROXIES:-}
      LIARS_DICE_CLUB_TTL: ${LIARS_DICE_CLUB_TTL:-}
      LIARS_DICE_MAX_CLUBS: ${LIARS_DICE_MAX_CLUBS:-}
      LIARS_DICE_NO_FAST_PATHS: ${LIARS_DICE_NO_FAST_PATHS:-false}
      LIARS_DICE_METRICS: ${LIARS_DICE_METRICS:-false}
      LIARS_DICE_NO_RATE_LIMITS: ${LIARS_DICE_NO_RATE_LIMITS:-false}
    depends_on:
      redis:
        condition: service_healthy

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    # A move is on the disk before Redis answers, so even a power cut loses none.
    command: ["redis-server", "--appendonly", "yes", "--appendfsync", "always"]
    volumes:
      - rooms:/data
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 2s
      timeout: 3s
      retries: 30

volumes:
  # Clubs last for 400 days here. `docker compose down -v` deletes them.
  rooms:
