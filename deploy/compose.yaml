# Postgres, two replicas of delx, and Caddy for TLS. docs/operating.md has the steps.
name: delx

x-replica: &replica
  build: ..
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://delx@postgres/delx
    PGPASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    PUBLIC_BASE_URL: ${PUBLIC_BASE_URL:?set it in deploy/.env, such as https://delx.example}
    DELX_TRUSTED_PROXIES: 172.29.80.2
  # Whichever replica starts first makes the signing key here, and both use it.
  volumes: ["signing-key:/data"]
  networks: [front, database]
  depends_on:
    postgres: { condition: service_healthy }
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # Calls in flight get 25 seconds.
  stop_grace_period: 30s

services:
  delx-1: *replica
  delx-2: *replica

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: delx
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    networks: [database]
    healthcheck:
      # Over TCP, which the image's set-up server does not listen on.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, delx]
      interval: 2s
      retries: 30

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      PUBLIC_BASE_URL: ${PUBLIC_BASE_URL}
      DELX_REPLICAS: delx-1:8005 delx-2:8005
    ports: ["80:80", "443:443"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "caddy:/data"]
    networks:
      front: { ipv4_address: 172.29.80.2 }
    depends_on: [delx-1, delx-2]

networks:
  front:
    ipam:
      # Other containers draw from the upper half, so only Caddy can have the trusted address.
      config: [{ subnet: 172.29.80.0/24, ip_range: 172.29.80.128/25 }]
  database:
    internal: true

volumes:
  signing-key:
  postgres:
  caddy:
