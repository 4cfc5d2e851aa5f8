# Lianlian's server, with nothing beside it. docs/server.md says how to run it.
FROM rust:1.95-alpine AS build
RUN apk add --no-cache musl-dev
WORKDIR /source
COPY . .
RUN CARGO_PROFILE_RELEASE_STRIP=symbols cargo build --locked --release && cp target/release/lianlian /lianlian

FROM scratch
COPY --from=build /lianlian /lianlian
USER 65534:65534
EXPOSE 8642
ENTRYPOINT ["/lianlian", "serve", "--no-open", "--host", "0.0.0.0", "--port", "8642"]
