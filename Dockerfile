# Only this stage needs Node and the internet: building the wheel builds the pages.
FROM python:3.12-slim AS wheel
WORKDIR /source
COPY . .
RUN pip wheel --no-cache-dir --no-deps --wheel-dir /wheels .

FROM python:3.12-slim AS installed
COPY --from=wheel /wheels /wheels
RUN python -m venv /opt/cosmopolis && /opt/cosmopolis/bin/pip install --no-cache-dir /wheels/*.whl

FROM python:3.12-slim
RUN useradd --uid 10001 --no-log-init cosmopolis && install -d -m 700 -o cosmopolis /data
COPY --from=installed /opt/cosmopolis /opt/cosmopolis
ENV PATH=/opt/cosmopolis/bin:$PATH \
    COSMOPOLIS_HOST=0.0.0.0 \
    COSMOPOLIS_PORT=8000 \
    COSMOPOLIS_DATA_DIR=/data
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=10s --start-period=30s \
    CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['COSMOPOLIS_PORT'])); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["cosmopolis", "serve"]
