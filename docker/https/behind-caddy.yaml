# What compose.yaml changes in the server of ../compose.yaml. Paths count from that folder.
services:
  server:
    ports: !override
      - "${MAZECHASE_PORT:-26420}:${MAZECHASE_PORT:-26420}/udp" # windows take UDP where they can
    env_file:
      - path: https/.env
        required: false
    environment:
      MAZECHASE_PUBLIC_URL: https://${DOMAIN:?name your domain}/mazechase/
      MAZECHASE_HTTP_PORT: "26420"
      # Docker's own networks. The TCP port is not published, so only Caddy calls from there.
      MAZECHASE_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,fd00::/8
