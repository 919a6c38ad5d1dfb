# See docs/hosting.md. .ci/check_dockerfile.py replays these steps, and knows only these forms.
FROM python:3.11-slim
ARG EXTRAS=expert,postgres

WORKDIR /app
COPY pyproject.toml README.md ./
COPY scorekeeper scorekeeper
COPY static static
COPY templates templates
RUN python -m venv /venv && /venv/bin/pip install --quiet --no-cache-dir ".[$EXTRAS]"
RUN install -d -o 10001 /data

WORKDIR /data
VOLUME /data
USER 10001
ENV PATH=/venv/bin:$PATH SCOREKEEPER_DATA=/data NUMBA_CACHE_DIR=/data/cache
ENV SCOREKEEPER_HOST=0.0.0.0 PORT=8000
EXPOSE 8000
CMD ["sh", "-c", "exec scorekeeper serve --port $PORT"]
