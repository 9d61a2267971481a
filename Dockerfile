# Untested: this image has not been built. docs/hosting.md says how to use it.
FROM python:3.12-slim AS build
WORKDIR /source
COPY pyproject.toml README.md ./
COPY bot bot
COPY cogs cogs
COPY engine engine
RUN python -m venv /opt/tablejudge && /opt/tablejudge/bin/pip install --no-cache-dir .

FROM python:3.12-slim
RUN useradd --uid 10001 --no-create-home tablejudge && install -d -o tablejudge /data
COPY --from=build /opt/tablejudge /opt/tablejudge
ENV PATH=/opt/tablejudge/bin:$PATH TABLEJUDGE_DATA_DIR=/data
USER tablejudge
WORKDIR /data
VOLUME /data
HEALTHCHECK --start-period=2m CMD ["tablejudge", "health"]
ENTRYPOINT ["tablejudge"]
CMD ["run"]
