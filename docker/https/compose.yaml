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
      - "${MAZECHASE_PORT:-26420}:${MAZECHASE_PORT:-26420}/udp" # windows take UDP where they can
    environment:
      MAZECHASE_PUBLIC_URL: https://${DOMAIN:?name your domain}/mazechase/
      MAZECHASE_HTTP_PORT: "26420"
      # Docker's own networks. The TCP port is not published, so only Caddy calls from there.
      MAZECHASE_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,fd00::/8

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

networks:
  default:
    enable_ipv6: true # as in ../compose.yaml
    ipam:
      config:
        - subnet: fd6d:617a:6563::/64

volumes:
  data:
  certificates:
