# The server behind Caddy, which gets a certificate for it and keeps it fresh.
# Point a domain at this machine, open TCP ports 80 and 443 and UDP port 26420, and then in this folder:
#   DOMAIN=games.example.org docker compose up -d
name: mazechase

# Included and not extended, because only that brings ../.env along, and with it the password.
include:
  - path: [../compose.yaml, behind-caddy.yaml]

services:
  caddy:
    image: caddy:2
    restart: unless-stopped
    ports:
      - "80:80"
      - "443:443"
    environment:
      DOMAIN: ${DOMAIN:?name your domain}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  certificates:
