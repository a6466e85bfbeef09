# Two workers on PostgreSQL and Redis, for a proxy on this machine: see docs/hosting.md.
name: cosmopolis

x-worker: &worker
  build: .
  restart: unless-stopped
  environment:
    COSMOPOLIS_DATABASE_URL: postgresql://cosmopolis@postgres/cosmopolis
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    COSMOPOLIS_REDIS_URL: redis://redis
    COSMOPOLIS_PUBLIC_URL: ${COSMOPOLIS_PUBLIC_URL:-}
    COSMOPOLIS_PASSWORD: ${COSMOPOLIS_PASSWORD:-}
    # What comes through a published port seems to come from the network's gateway.
    COSMOPOLIS_TRUSTED_PROXIES: 172.29.84.1
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

services:
  worker-1:
    <<: *worker
    ports: ["127.0.0.1:8001:8000"]

  worker-2:
    <<: *worker
    ports: ["127.0.0.1:8002:8000"]

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: cosmopolis
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes: ["games:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "cosmopolis"]
      interval: 5s
      retries: 12

  redis:
    image: redis:7
    restart: unless-stopped
    command: ["redis-server", "--save", ""] # it only carries announcements
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 5s

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.84.0/24
          gateway: 172.29.84.1

volumes:
  games:
