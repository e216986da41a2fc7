# `docker compose up -d` runs the hall. Its settings are in docker/config.toml.
services:
  hall:
    build: .
    restart: unless-stopped
    init: true
    ports:
      - "2323:2323"
      - "2222:2222"
      - "127.0.0.1:8080:8080" # plain HTTP, so only for a web server on this machine
    volumes:
      - data:/var/lib/dicehall
      - ./docker:/etc/dicehall:ro
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    ulimits:
      nofile: 16384

volumes:
  data:
