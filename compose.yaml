# `docker compose up --detach` serves Lianlian on port 8642. docs/server.md has the changes for a proxy.
services:
  lianlian:
    build:
      context: .
      dockerfile: Containerfile
    ports:
      - "8642:8642"
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
