# Dice Hall's server, for telnet, SSH and the web. docs/public.md says how to use it.
FROM python:3.11-slim

COPY pyproject.toml requirements.lock README.md LICENSE config.toml /opt/dicehall/source/
COPY door /opt/dicehall/source/door
COPY dropfiles /opt/dicehall/source/dropfiles
COPY engine /opt/dicehall/source/engine
WORKDIR /opt/dicehall
RUN python3 -m venv venv \
    && venv/bin/pip install --no-cache-dir --constraint source/requirements.lock ./source \
    && install -d -m 770 -o 10001 -g 10001 /var/lib/dicehall
COPY docker/config.toml /etc/dicehall/

ENV PATH=/opt/dicehall/venv/bin:$PATH
ENV DICEHALL_CONFIG=/etc/dicehall/config.toml
USER 10001:10001
VOLUME /var/lib/dicehall
EXPOSE 2323 2222 8080
HEALTHCHECK --start-period=60s --timeout=10s CMD ["python3", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8080); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["dicehall", "serve"]
