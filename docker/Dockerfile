# From the project's root: docker build -f docker/Dockerfile -t mazechase .
ARG BASE=debian:bookworm-slim

# The page is the same for every processor, so it is built once, and never under emulation.
FROM --platform=$BUILDPLATFORM ${BASE} AS page
WORKDIR /src
COPY scripts/common.sh scripts/
RUN bash -c 'source scripts/common.sh && need server web'
COPY . .
# It runs one compiler for each 1.2 GB of memory, and at least one.
RUN scripts/package web

FROM ${BASE} AS build
WORKDIR /src
COPY scripts/common.sh scripts/
RUN bash -c 'source scripts/common.sh && need server packaging'
COPY . .
COPY --from=page /src/build-web/page build-web/page
COPY --from=page /src/build-web/LICENCES.txt build-web/
RUN WITHOUT_PAGE=1 scripts/package server

FROM ${BASE}
COPY --from=build /src/build/packages/*.deb /tmp/
RUN apt-get update -qq && apt-get install -qq -y --no-install-recommends /tmp/*.deb \
 && rm -rf /tmp/*.deb /var/lib/apt/lists/* \
 && install -d -o 10001 -g 10001 /data
COPY docker/mazechase-backup docker/mazechase-start /usr/local/bin/
USER 10001:10001
# Mount a volume there. The image declares none, since Railway refuses one that does.
ENV MAZECHASE_DATA_DIR=/data
EXPOSE 26420/udp 26420/tcp
HEALTHCHECK --interval=15s --timeout=5s CMD ["mazechase-server", "--check-health"]
ENTRYPOINT ["mazechase-start"]
