# What compose.yaml changes in the server of ../compose.yaml. Its ports stay open, so guests at home come directly.
services:
  server:
    networks: [default, tunnel]
    environment:
      # Only the tunnel may say who a visitor is.
      MAZECHASE_TRUSTED_PROXIES: 172.26.42.2
      MAZECHASE_VISITOR_HEADER: CF-Connecting-IP

networks:
  tunnel:
    ipam:
      config:
        - subnet: 172.26.42.0/29
          ip_range: 172.26.42.4/30 # so that the server never takes the tunnel's address
