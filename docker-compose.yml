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
      LIARS_DICE_METRICS: ${LIARS_DICE_METRICS:-false}
      LIARS_DICE_NO_RATE_LIMITS: ${LIARS_DICE_NO_RATE_LIMITS:-false}
    working_dir: /data/backups
    volumes:
      # A folder and not a volume, so that `docker compose down -v` leaves the backups.
      - ./backups:/data/backups:z
    depends_on:
      redis:
        condition: service_healthy
      backup-folder:
        condition: service_completed_successfully

  # Docker creates ./backups as root, so this gives it to the game's user and exits.
  # If it cannot, the game still starts, and logs that its backups fail.
  backup-folder:
    image: redis:7-alpine
    entrypoint: ["sh", "-c", "chown 10001 /backups || true"]
    user: root
    network_mode: none
    volumes:
      - ./backups:/backups:z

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
  # Clubs last for 400 days here. `docker compose down -v` deletes them, but not ./backups.
  rooms:
