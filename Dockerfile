# The class server, for a school. docs/server.md says how to run it.

FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
# The pages in dist/ are built already, so this needs no wasm toolchain.
RUN MEMORY_MATCH_DIST=as-is cargo build --release --locked

FROM debian:bookworm-slim
RUN useradd --system --uid 10001 memory-match && install --directory --owner memory-match /data
COPY --from=build /source/target/release/memory-match /usr/local/bin/
USER memory-match
# Each command then finds its data in /data/memory-match with no flag.
ENV XDG_DATA_HOME=/data
VOLUME /data
EXPOSE 7070
HEALTHCHECK CMD ["bash", "-c", "exec 3<>/dev/tcp/127.0.0.1/7070 && printf 'GET /health HTTP/1.0\\r\\n\\r\\n' >&3 && head -1 <&3 | grep -q ' 200 '"]
# A container's output is its log, which must hold no key.
ENTRYPOINT ["memory-match", "serve", "--listen", "0.0.0.0:7070", "--no-links"]
