# The server behind Caddy, which gets a certificate for it and keeps it fresh.
# Point a domain at this machine, open TCP ports 80 and 443 and UDP port 26420, and then in this folder:
#   DOMAIN=games.example.org docker compose up -d
name: mazechase

services:
  server:
    extends:
      file: ../compose.yaml
      service: server
    ports: !override
      - "26420:26420/udp" # windows take UDP where they can
    environment:
      MAZECHASE_PUBLIC_URL: https://${DOMAIN:?name your domain}/mazechase/
      # To the server, every browser now comes from the one address of the proxy.
      MAZECHASE_MAX_CLIENTS_PER_IP: "1024"

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports:
      - "80:80"
      - "443:443"
    environment:
      DOMAIN: ${DOMAIN}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  certificates:
