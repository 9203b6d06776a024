FROM docker.io/library/rust:1.95-trixie AS build
WORKDIR /source
COPY . .
RUN cargo build --profile production --locked --package delx \
 && scripts/image-files.sh target/production/delx /image

# The binary, the C library and root certificates, and no shell.
FROM scratch
COPY --from=build /image/root /
# A new volume takes its owner from this folder.
COPY --from=build --chown=65532:65532 /image/data /data
ENV PATH=/usr/local/bin
ENV DELX_ACCESS=private DELX_HOST=0.0.0.0 PORT=8005 DELX_DATA_DIR=/data
USER 65532:65532
VOLUME /data
EXPOSE 8005
HEALTHCHECK --interval=10s --timeout=10s --start-period=30s CMD ["delx", "health"]
ENTRYPOINT ["delx"]
CMD ["serve"]
