FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --profile production --locked --package delx && mkdir /data

# The C library and root certificates, and no shell.
FROM gcr.io/distroless/cc-debian12:nonroot
COPY --from=build /source/target/production/delx /usr/local/bin/delx
COPY LICENSE NOTICE /usr/share/doc/delx/
# A new volume takes its owner from this folder.
COPY --from=build --chown=65532:65532 /data /data
ENV DELX_ACCESS=private DELX_HOST=0.0.0.0 PORT=8005 DELX_DATA_DIR=/data
USER 65532:65532
VOLUME /data
EXPOSE 8005
HEALTHCHECK --interval=10s --timeout=10s --start-period=30s CMD ["delx", "health"]
ENTRYPOINT ["delx"]
CMD ["serve"]
