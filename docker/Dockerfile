# From the project's root: docker build -f docker/Dockerfile -t mazechase .
ARG BASE=debian:bookworm-slim

FROM ${BASE} AS build
WORKDIR /src
COPY scripts/common.sh scripts/
RUN bash -c 'source scripts/common.sh && need server packaging web'
COPY . .
# It runs one compiler for each 1.2 GB of memory, and at least one.
RUN scripts/package server && test -f build-web/mazechase.html

FROM ${BASE}
COPY --from=build /src/build/packages/*.deb /tmp/
RUN apt-get update -qq && apt-get install -qq -y --no-install-recommends /tmp/*.deb \
 && rm -rf /tmp/*.deb /var/lib/apt/lists/* \
 && install -d -o 10001 -g 10001 /data
COPY docker/mazechase-backup /usr/local/bin/
USER 10001:10001
ENV MAZECHASE_DATA_DIR=/data
VOLUME /data
EXPOSE 26420/udp 26420/tcp
HEALTHCHECK --interval=15s --timeout=5s CMD ["mazechase-server", "--check-health"]
ENTRYPOINT ["mazechase-server"]
